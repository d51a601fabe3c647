//! `make bench`: each solution beside its brute force and an empty program.
//! valgrind, hyperfine and GNU time do all the measuring.

use super::settings;
use crate::judge::report::{progress, say};
use crate::judge::{
    absolute, cannot, cases, open, read, scratch::Scratch, shell, sys, write, Result,
};
use crate::problems::knowledge;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn bench() -> Result<bool> {
    let problems = settings::problems()?;
    let [valgrind, hyperfine, time] = installed(["valgrind", "hyperfine", "time"])?;
    sys::become_host();
    let bench = Bench {
        valgrind,
        hyperfine,
        time,
        folder: Scratch::for_building()?,
    };
    write(&bench.folder.join("empty.rs"), "fn main() {}\n")?;
    let empty = bench.compile(&bench.folder.join("empty.rs"), "0")?;

    let version = succeed(Command::new("rustc").arg("-V"))?.stdout;
    say(format!(
        "{} -C opt-level=2\n",
        String::from_utf8_lossy(&version).trim()
    ));
    row([
        "work",
        "program",
        "instructions",
        "× empty",
        "time × empty",
        "peak KiB",
    ]);
    row(["---", "---", "---:", "---:", "---:", "---:"]);
    for problem in &problems {
        let Some(workloads) = knowledge(problem).workloads else {
            eprintln!("{problem} is left out: it has no workloads in tests/problems/");
            continue;
        };
        let brute = format!("tests/problems/{}/brute.rs", problem.replace('-', "_"));
        let solution = bench.compile(&cases::source_of(problem), "1")?;
        let programs = [empty.clone(), solution, bench.compile(brute.as_ref(), "2")?];
        for workload in workloads() {
            bench.compare(
                &format!("{problem}, {}", workload.name),
                &workload.input,
                &programs,
            )?;
        }
    }
    let cost = bench.runner_cost(&empty)?;
    say(format!(
        "\nmake practice adds {cost:.2} ms a case to the program's own time."
    ));
    Ok(true)
}

fn row([work, program, count, ratio, time, peak]: [&str; 6]) {
    progress("");
    say(format!(
        "| {work:<24} | {program:<11} | {count:>13} | {ratio:>8} | {time:>12} | {peak:>8} |"
    ));
}

struct Bench {
    valgrind: PathBuf,
    hyperfine: PathBuf,
    time: PathBuf,
    folder: Scratch,
}

impl Bench {
    /// Names are of one length, since even that shows in a start-up's instructions.
    fn compile(&self, source: &Path, name: &str) -> Result<PathBuf> {
        let mut rustc = Command::new("rustc");
        rustc
            .args(["--edition", "2021", "-C", "opt-level=2"])
            .arg(source);
        succeed(rustc.arg("-o").arg(self.folder.join(name)))?;
        Ok(Path::new(".").join(name))
    }

    /// In the scratch folder, with `input` on stdin and an empty environment.
    fn command(&self, program: &Path) -> Result<Command> {
        let mut command = Command::new(program);
        command.stdin(open(&self.folder.join("input"))?);
        command.current_dir(&*self.folder).env_clear();
        Ok(command)
    }

    fn compare(&self, work: &str, input: &str, programs: &[PathBuf; 3]) -> Result<()> {
        progress(format!("measuring {work}"));
        write(&self.folder.join("input"), input)?;
        let answer = |at: usize| succeed(&mut self.command(&self.folder.join(&programs[at]))?);
        if answer(1)?.stdout != answer(2)?.stdout {
            return Err(format!("{work}: the solution and the brute force disagree"));
        }
        let times = self.seconds(&programs.each_ref().map(shell::quote))?;
        let mut empty = None;
        for (at, name) in ["empty", "solution", "brute force"].into_iter().enumerate() {
            let count = self.instructions(&programs[at])?;
            let ratio = count as f64 / *empty.get_or_insert(count) as f64;
            let ratio = format!("{ratio:.*}", if ratio < 10.0 { 3 } else { 0 });
            let time = format!("{:.1}", times[at] / times[0]);
            let peak = grouped(self.peak_kib(&programs[at])?);
            row([
                if at == 0 { work } else { "" },
                name,
                &grouped(count),
                &ratio,
                &time,
                &peak,
            ]);
        }
        Ok(())
    }

    fn instructions(&self, program: &Path) -> Result<u64> {
        let mut valgrind = self.command(&self.valgrind)?;
        valgrind
            .args(["--tool=callgrind", "--callgrind-out-file=/dev/null"])
            .arg(program);
        figure(&mut valgrind, "Collected :")
    }

    /// The median of nine runs: address randomisation moves a single one by some pages.
    fn peak_kib(&self, program: &Path) -> Result<u64> {
        let once = |_| {
            figure(
                self.command(&self.time)?
                    .args(["-f", "peak %M"])
                    .arg(program),
                "peak",
            )
        };
        let mut peaks = (0..9).map(once).collect::<Result<Vec<_>>>()?;
        peaks.sort();
        Ok(peaks[4])
    }

    /// Each command's median wall time, all from one run of hyperfine.
    fn seconds(&self, commands: &[String]) -> Result<Vec<f64>> {
        let help = succeed(Command::new(&self.hyperfine).arg("--help"))?.stdout;
        let mut hyperfine = self.command(&self.hyperfine)?;
        hyperfine.args(["--warmup", "5", "--export-csv", "times.csv"]);
        if String::from_utf8_lossy(&help).contains("--input") {
            hyperfine
                .args(["--shell=none", "--input", "input"])
                .args(commands);
        } else {
            // An older hyperfine needs a shell to give input, and subtracts the shell's time.
            hyperfine
                .arg("--shell=/bin/sh")
                .args(commands.iter().map(|c| format!("{c} < input")));
        }
        succeed(&mut hyperfine)?;
        let table = String::from_utf8_lossy(&read(&self.folder.join("times.csv"))?).into_owned();
        // The columns end: median, user, system, min, max.
        let medians = table
            .lines()
            .skip(1)
            .map(|line| line.rsplit(',').nth(4)?.parse().ok());
        medians
            .collect::<Option<_>>()
            .ok_or(format!("cannot read hyperfine's table:\n{table}"))
    }

    /// Milliseconds a case: practice on many cases of an empty program, less the program.
    fn runner_cost(&self, empty: &Path) -> Result<f64> {
        const CASES: u32 = 200;
        progress("measuring the runner");
        let (sources, cases) = (
            self.folder.join("src/bin"),
            self.folder.join("testdata/empty"),
        );
        for folder in [&sources, &cases] {
            fs::create_dir_all(folder).map_err(cannot("create", folder))?;
        }
        write(&sources.join("empty.rs"), "")?;
        write(&self.folder.join("input"), "")?;
        for case in 0..CASES {
            write(&cases.join(format!("{case}.in")), "0\n")?;
            write(&cases.join(format!("{case}.out")), "")?;
        }
        let tool = std::env::current_exe().map_err(|error| error.to_string())?;
        let (empty, tool) = (shell::quote(empty), shell::quote(tool));
        let practice = format!("/usr/bin/env JUDGE_P=empty JUDGE_SRC={empty} {tool} practice");
        let times = self.seconds(&[empty, practice])?;
        Ok((times[1] / f64::from(CASES) - times[0]) * 1000.0)
    }
}

/// Full paths, since the tools run without a `PATH`.
fn installed<const N: usize>(tools: [&str; N]) -> Result<[PathBuf; N]> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let places = |tool| std::env::split_paths(&path).map(move |folder| folder.join(tool));
    let found = tools.map(|tool| absolute(&places(tool).find(|file| file.is_file())?).ok());
    let missing: Vec<_> = (0..N)
        .filter(|&at| found[at].is_none())
        .map(|at| tools[at])
        .collect();
    match missing.join(" ") {
        names if names.is_empty() => Ok(found.map(Option::unwrap_or_default)),
        names => Err(format!(
            "not installed: {names} (on Debian: apt-get install {names})"
        )),
    }
}

fn succeed(command: &mut Command) -> Result<Output> {
    let output = command
        .output()
        .map_err(|error| shell::not_started(command, &error))?;
    let failure = format!(
        "{} failed:\n{}",
        shell::show(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Some(output)
        .filter(|output| output.status.success())
        .ok_or(failure)
}

/// The number that follows `label` on the command's stderr.
fn figure(command: &mut Command, label: &str) -> Result<u64> {
    let report = String::from_utf8_lossy(&succeed(command)?.stderr).into_owned();
    let number = report
        .rsplit_once(label)
        .and_then(|(_, rest)| rest.split_whitespace().next());
    number
        .and_then(|n| n.parse().ok())
        .ok_or(format!("no {label:?} in this report:\n{report}"))
}

fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
