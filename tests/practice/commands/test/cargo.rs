//! Runs `cargo test` in the package, and shows what it says.

use crate::judge::data::problems::source_of;
use crate::judge::files::Result;
use crate::judge::report::{harmless, progress, to_stdout};
use crate::judge::run::watch;
use crate::settings::file;
use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ChildStdout, Command};

const BUILT: &str = "    Finished ";
/// The package's edition is 2021.
const OTHER_EDITIONS: [&str; 3] = ["2015", "2018", "2024"];
/// How each line begins that cargo prints for a binary with no test to run.
const NO_TESTS: [&str; 6] = [
    "     Running ",
    "",
    "running 0 tests",
    "",
    "test result: ok. 0 passed",
    "",
];

pub struct Report {
    pub succeeded: bool,
    pub text: String,
}

pub fn test(arguments: &[&str]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--color=never", "--no-fail-fast"]);
    cargo.args(arguments).env("CARGO_TERM_QUIET", "false"); // so that it names each binary
    cargo.env("CARGO_TERM_PROGRESS_WHEN", "never"); // a bar would share the lines that we read
    cargo
}

pub fn run(cargo: &mut Command) -> Result<Report> {
    let report = run_with(cargo, show_as_it_comes)?;
    report.advise_on_editions()?;
    Ok(report)
}

/// Nothing is shown.
pub fn run_unseen(cargo: &mut Command) -> Result<Report> {
    progress("cargo is building the tests");
    let ended = watch::in_own_group(cargo, |mut output| {
        let mut bytes = Vec::new();
        let _ = output.read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    });
    progress("");
    let (succeeded, text) = ended?;
    Ok(Report { succeeded, text })
}

/// A build that succeeds is not shown, since its warnings may be about any solution.
pub fn run_showing_only_tests(cargo: &mut Command) -> Result<Report> {
    run_with(cargo, |output| {
        let mut output = BufReader::new(output);
        let mut building = String::new();
        for line in output.by_ref().lines().map_while(io::Result::ok) {
            if line.starts_with(BUILT) {
                return show_as_it_comes(output);
            }
            building += &format!("{line}\n");
        }
        show(&building);
        building
    })
}

fn run_with(cargo: &mut Command, read: fn(ChildStdout) -> String) -> Result<Report> {
    let (succeeded, text) = watch::in_own_group(cargo, read)?;
    let unfinished = binaries_without_a_result(&text);
    for binary in &unfinished {
        to_stdout(format!(
            "\nerror: {binary} ended before its tests gave a result. \
             A test may have crashed, or called `process::exit`."
        ));
    }
    let succeeded = succeeded && unfinished.is_empty();
    Ok(Report { succeeded, text })
}

/// Gives all that was shown.
fn show_as_it_comes(output: impl Read) -> String {
    let mut shown = String::new();
    let mut held = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(io::Result::ok) {
        held.push(byte);
        // On one core, a test is named before it runs, and its line is ended afterwards.
        if byte != b'\n' && !held.ends_with(b" ... ") {
            continue;
        }
        let text = String::from_utf8_lossy(&held);
        let mut pairs = text.lines().zip(NO_TESTS);
        if !pairs.all(|(line, start)| line.starts_with(start)) {
            show(&text);
            shown += &text;
            held.clear();
        } else if text.lines().count() == NO_TESTS.len() {
            held.clear();
        }
    }
    show(&String::from_utf8_lossy(&held));
    shown
}

fn show(text: &str) {
    let _ = write!(io::stdout(), "{}", harmless(text));
    let _ = io::stdout().flush();
}

/// cargo goes by the exit code alone. A test may run cargo too, so these reports may nest.
fn binaries_without_a_result(text: &str) -> Vec<&str> {
    let mut begun = Vec::new();
    for lines in Vec::from_iter(text.lines()).windows(3) {
        match lines[2].split(' ').collect::<Vec<_>>()[..] {
            ["running", _, "test" | "tests"] if lines[1].is_empty() => {
                let heading = lines[0].rsplit("Running ").next().unwrap_or_default();
                begun.extend(heading.split(" (").next());
            }
            ["test", "result:", ..] => _ = begun.pop(),
            _ => {}
        }
    }
    begun
}

impl Report {
    /// The names that `--list` gave. None unless it also counted them, and found as many.
    pub fn listed_tests(&self) -> Option<Vec<&str>> {
        let mut names = Vec::new();
        let mut counts = Vec::new();
        for line in self
            .text
            .lines()
            .skip_while(|line| !line.starts_with(BUILT))
        {
            names.extend(line.strip_suffix(": test"));
            if let [count, "test," | "tests,", _, _] = Vec::from_iter(line.split(' '))[..] {
                counts.push(count.parse::<usize>().ok()?);
            }
        }
        let is_whole = !counts.is_empty() && counts.iter().sum::<usize>() == names.len();
        is_whole.then_some(names)
    }

    /// Lines such as: error: could not compile `package` (bin "sum" test)
    pub fn failures_to_compile(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines();
        lines.filter(|line| line.starts_with("error: could not compile "))
    }

    /// The files in `src/bin/` that those lines are about, by cargo's names for them.
    pub fn solutions_not_built(&self) -> BTreeMap<&str, PathBuf> {
        let mut files = BTreeMap::new();
        for line in self.failures_to_compile() {
            if let [_, "bin ", name, ..] = Vec::from_iter(line.split(['(', '"']))[..] {
                let shapes = [source_of(name), format!("src/bin/{name}/main.rs").into()];
                if let Some(file) = shapes.into_iter().find(|file| file.is_file()) {
                    files.insert(name, file);
                }
            }
        }
        files
    }

    pub fn advise_on_editions(&self) -> Result<()> {
        for (name, source) in self.solutions_not_built() {
            let flags = file::stored_value(name, "FLAGS")?;
            let flags = flags.map(|flags| flags.shown()).unwrap_or_default();
            if let Some(edition) = OTHER_EDITIONS.iter().find(|year| flags.contains(*year)) {
                to_stdout(format!(
                    "cargo does not read FLAGS. If {} needs edition {edition}, add this to Cargo.toml:\n\
                     [[bin]]\nname = \"{name}\"\nedition = \"{edition}\"",
                    source.display()
                ));
            }
        }
        Ok(())
    }
}
