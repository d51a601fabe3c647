//! `make bench`: each solution beside its brute force and an empty program.
//! valgrind, hyperfine and GNU time do all the measuring.

use crate::judge::build::{self, Built, Options};
use crate::judge::data::problems;
use crate::judge::files::{absolute, cannot, read_text, write, Result};
use crate::judge::report::{progress, to_stderr, to_stdout};
use crate::judge::run::job::{Job, STDIN};
use crate::judge::run::limits::Limits;
use crate::judge::run::process::{self, Run};
use crate::judge::run::scratch::Scratch;
use crate::judge::shell;
use crate::problems::{knowledge, Workload};
use crate::settings::Settings;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The three programs that are compared. Their files have names of one length, since
/// even that shows in a start-up's instructions.
const EMPTY: &str = "./0";
const SOLUTION: &str = "./1";
const BRUTE: &str = "./2";

pub fn bench(settings: &Settings) -> Result<bool> {
    let mut measurable = Vec::new();
    for problem in settings.chosen_problems()? {
        match workloads_of(&problem) {
            Ok(workloads) => measurable.push((problem, workloads)),
            Err(lack) if problem == settings.problem => return Err(lack),
            Err(lack) => to_stderr(lack),
        }
    }
    let bench = Bench::new()?;
    let empty = bench.folder.join("empty.rs");
    write(&empty, "fn main() {}\n")?;
    bench.compile(&empty, EMPTY)?;

    let version = process::version_of("rustc".as_ref())?;
    to_stdout(format!("{} -C opt-level=2\n", version.trim()));
    row([
        "work",
        "program",
        "instructions",
        "× empty",
        "a case",
        "time × empty",
        "peak KiB",
    ]);
    row(["---", "---", "---:", "---:", "---:", "---:", "---:"]);
    for (problem, workloads) in measurable {
        bench.compile(&problems::source_of(&problem), SOLUTION)?;
        bench.compile(&brute_of(&problem), BRUTE)?;
        for workload in workloads {
            bench.compare(&format!("{problem}, {}", workload.name), &workload.input)?;
        }
    }
    Ok(true)
}

fn brute_of(problem: &str) -> PathBuf {
    format!("tests/problems/{}/brute.rs", problem.replace('-', "_")).into()
}

/// The error names all that the problem lacks.
fn workloads_of(problem: &str) -> Result<Vec<Workload>> {
    let mut lacks = Vec::new();
    for file in [problems::source_of(problem), brute_of(problem)] {
        if !file.exists() {
            lacks.push(file.display().to_string());
        }
    }
    let workloads = knowledge(problem)
        .workloads
        .map(|make| make())
        .unwrap_or_default();
    if workloads.is_empty() {
        lacks.push("`workloads` in a module of tests/problems/".into());
    }
    if lacks.is_empty() {
        return Ok(workloads);
    }
    Err(format!(
        "{problem} cannot be measured. It lacks {} (see docs/stress.md)",
        lacks.join(", and ")
    ))
}

fn row([work, program, count, ratio, each, time, peak]: [&str; 7]) {
    progress("");
    to_stdout(format!(
        "| {work:<24} | {program:<11} | {count:>13} | {ratio:>7} | {each:>9} | {time:>12} | {peak:>8} |"
    ));
}

struct Bench {
    /// Full paths, since the tools run without a `PATH`.
    valgrind: PathBuf,
    hyperfine: PathBuf,
    time: PathBuf,
    folder: Scratch,
}

impl Bench {
    fn new() -> Result<Bench> {
        let mut missing = Vec::new();
        let mut find = |tool: &'static str| match shell::find_program(tool.as_ref()) {
            Some(path) => absolute(&path),
            None => {
                missing.push(tool);
                Ok(PathBuf::new())
            }
        };
        let bench = Bench {
            valgrind: find("valgrind")?,
            hyperfine: find("hyperfine")?,
            time: find("time")?,
            folder: Scratch::for_building()?,
        };
        if missing.is_empty() {
            return Ok(bench);
        }
        let names = missing.join(" ");
        Err(format!(
            "not installed: {names} (on Debian: apt-get install {names})"
        ))
    }

    fn compile(&self, source: &Path, name: &str) -> Result<()> {
        let announce = |command: &str| progress(command);
        let program = match build::build(source, &Options::default(), announce)? {
            Built::Ready(program) => program,
            Built::Failed(why) => {
                return Err(format!("{} does not compile:\n{why}", source.display()))
            }
        };
        let copy = self.folder.join(name);
        fs::copy(&program.executable, &copy).map_err(cannot("create", &copy))?;
        Ok(())
    }

    /// In the scratch folder, with an empty environment.
    fn command(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let mut command = Command::new("/usr/bin/env");
        command.arg("-i").arg(program.as_ref()).args(arguments);
        command.current_dir(&*self.folder);
        command
    }

    /// Runs with the workload on stdin.
    fn succeed(&self, command: Command) -> Result<Run> {
        let shown = shell::show(&command);
        let run = process::capture(Job::new(command, &self.folder, Limits::NONE))?;
        if !run.succeeded() {
            return Err(format!("{shown} failed:\n{}", run.said()));
        }
        Ok(run)
    }

    fn compare(&self, work: &str, input: &str) -> Result<()> {
        progress(format!("measuring {work}"));
        write(&self.folder.join(STDIN), input)?;
        let answer = self.succeed(self.command(SOLUTION, &[]))?.stdout;
        if answer != self.succeed(self.command(BRUTE, &[]))?.stdout {
            return Err(format!("{work}: the solution and the brute force disagree"));
        }
        let cases = String::from_utf8_lossy(&answer).lines().count() as u64;
        let times = self.seconds([EMPTY, SOLUTION, BRUTE])?;
        let empty_count = self.instructions(EMPTY)?;
        let programs = [
            (EMPTY, "empty"),
            (SOLUTION, "solution"),
            (BRUTE, "brute force"),
        ];
        for (index, (program, name)) in programs.into_iter().enumerate() {
            let count = self.instructions(program)?;
            let ratio = count as f64 / empty_count as f64;
            let decimals = if ratio < 10.0 { 3 } else { 0 };
            let is_batch = cases > 1 && program != EMPTY;
            row([
                if program == EMPTY { work } else { "" },
                name,
                &grouped(count),
                &format!("{ratio:.decimals$}"),
                &if is_batch {
                    grouped(count / cases)
                } else {
                    String::new()
                },
                &format!("{:.1}", times[index] / times[0]),
                &grouped(self.peak_kib(program)?),
            ]);
        }
        Ok(())
    }

    fn instructions(&self, program: &str) -> Result<u64> {
        let arguments = [
            "--tool=callgrind",
            "--callgrind-out-file=/dev/null",
            program,
        ];
        self.figure(self.command(&self.valgrind, &arguments), "Collected :")
    }

    /// The median of nine runs: address randomisation moves a single one by some pages.
    fn peak_kib(&self, program: &str) -> Result<u64> {
        let mut peaks = Vec::new();
        for _ in 0..9 {
            let time = self.command(&self.time, &["-f", "peak %M", program]);
            peaks.push(self.figure(time, "peak")?);
        }
        peaks.sort();
        Ok(peaks[4])
    }

    /// Each program's median wall time, all from one run of hyperfine.
    fn seconds(&self, programs: [&str; 3]) -> Result<Vec<f64>> {
        let help = self.succeed(self.command(&self.hyperfine, &["--help"]))?;
        let options = ["--warmup", "5", "--export-csv", "times.csv"];
        let mut hyperfine = self.command(&self.hyperfine, &options);
        if help.said().contains("--input") {
            hyperfine
                .args(["--shell=none", "--input", STDIN])
                .args(programs);
        } else {
            // An older hyperfine needs a shell to give input, and subtracts the shell's time.
            hyperfine.arg("--shell=/bin/sh");
            hyperfine.args(programs.map(|program| format!("{program} < {STDIN}")));
        }
        self.succeed(hyperfine)?;

        let table = read_text(&self.folder.join("times.csv"))?;
        let mut medians = Vec::new();
        for line in table.lines().skip(1) {
            // The columns end: median, user, system, min, max.
            let median = line.rsplit(',').nth(4).and_then(|cell| cell.parse().ok());
            medians.push(median.ok_or(format!("cannot read hyperfine's table:\n{table}"))?);
        }
        Ok(medians)
    }

    /// The number that follows `label` at the end of what the command prints.
    fn figure(&self, command: Command, label: &str) -> Result<u64> {
        let report = self.succeed(command)?.said();
        let (_, rest) = report.rsplit_once(label).unwrap_or_default();
        let word = rest.split_whitespace().next().unwrap_or_default();
        word.parse()
            .map_err(|_| format!("no {label:?} in this report:\n{report}"))
    }
}

fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
