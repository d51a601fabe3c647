//! Runs `cargo test` in the package, and shows what it says.

use crate::judge::data::problems::source_of;
use crate::judge::files::Result;
use crate::judge::report::{harmless, to_stdout};
use crate::judge::run::watch;
use crate::settings::file;
use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdout, Command};

/// How each line begins that cargo prints for a solution with no unit tests.
const NO_UNIT_TESTS: [&str; 6] = [
    "     Running unittests src/bin/",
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
    cargo
}

pub fn run(cargo: &mut Command) -> Result<Report> {
    let (succeeded, text) = watch::in_own_group(cargo, show_as_it_comes)?;
    let unfinished = binaries_without_a_result(&text);
    for binary in &unfinished {
        to_stdout(format!(
            "\nerror: {binary} ended before its tests gave a result. \
             A test may have crashed, or called `process::exit`."
        ));
    }
    let succeeded = succeeded && unfinished.is_empty();
    let report = Report { succeeded, text };
    for solution in report.solutions_not_built() {
        advise_on_the_edition(solution)?;
    }
    Ok(report)
}

pub fn run_in_silence(cargo: &mut Command) -> Result<Report> {
    let keep = |output| io::read_to_string(output).unwrap_or_default();
    let (succeeded, text) = watch::in_own_group(cargo, keep)?;
    Ok(Report { succeeded, text })
}

/// Gives all that was shown.
fn show_as_it_comes(output: ChildStdout) -> String {
    let mut shown = String::new();
    let mut held = Vec::new();
    for byte in BufReader::new(output).bytes().map_while(io::Result::ok) {
        held.push(byte);
        // On one core, a test is named before it runs, and its line is ended afterwards.
        if byte != b'\n' && !held.ends_with(b" ... ") {
            continue;
        }
        let text = String::from_utf8_lossy(&held);
        let mut pairs = text.lines().zip(NO_UNIT_TESTS);
        if !pairs.all(|(line, start)| line.starts_with(start)) {
            show(&text);
            shown += &text;
            held.clear();
        } else if text.lines().count() == NO_UNIT_TESTS.len() {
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
    /// By their names, from lines such as: error: could not compile `package` (bin "sum" test)
    pub fn solutions_not_built(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for line in self.text.lines() {
            if line.starts_with("error: could not compile ") && line.contains(" (bin \"") {
                names.extend(line.split('"').nth(1));
            }
        }
        names.sort();
        names.dedup();
        names
    }
}

fn advise_on_the_edition(solution: &str) -> Result<()> {
    let flags = file::stored_value(solution, "FLAGS")?;
    if flags.is_some_and(|flags| flags.shown().contains("2024")) {
        to_stdout(format!(
            "cargo does not read FLAGS. If {} needs edition 2024, add this to Cargo.toml:\n\
             [[bin]]\nname = \"{solution}\"\nedition = \"2024\"",
            source_of(solution).display()
        ));
    }
    Ok(())
}
