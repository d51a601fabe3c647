//! Runs `cargo test` in the package, and shows what it says.

use crate::judge::data::problems::source_of;
use crate::judge::files::{stem_of, Result};
use crate::judge::report::{harmless, progress, to_stdout};
use crate::judge::run::watch;
use crate::settings::file;
use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdout, Command};

const BUILT: &str = "    Finished ";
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
    cargo
}

pub fn run(cargo: &mut Command) -> Result<Report> {
    let report = run_with(cargo, show_as_it_comes)?;
    report.advise_on_editions()?;
    Ok(report)
}

/// The build's messages are kept but not shown, since they may be about any solution.
pub fn run_showing_only_tests(cargo: &mut Command) -> Result<Report> {
    run_with(cargo, |output| {
        progress("cargo is building the tests");
        let mut output = BufReader::new(output);
        let mut building = String::new();
        for line in output.by_ref().lines().map_while(io::Result::ok) {
            building += &format!("{line}\n");
            if line.starts_with(BUILT) {
                break;
            }
        }
        progress("");
        building + &show_as_it_comes(output)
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
    pub fn was_built(&self) -> bool {
        self.succeeded || self.text.contains(BUILT)
    }

    /// From lines such as: error: could not compile `package` (bin "sum" test)
    pub fn files_not_built(&self) -> BTreeSet<String> {
        let mut files = BTreeSet::new();
        for line in self.text.lines() {
            if line.starts_with("error: could not compile ") {
                files.insert(match line.split(['(', '"']).collect::<Vec<_>>()[..] {
                    [_, "bin ", name, ..] => source_of(name).display().to_string(),
                    [_, kind, name, ..] => format!("{}s/{name}.rs", kind.trim()),
                    _ => "src/lib.rs".into(),
                });
            }
        }
        files
    }

    pub fn advise_on_editions(&self) -> Result<()> {
        for source in self.files_not_built() {
            let name = stem_of(source.as_ref());
            let flags = file::stored_value(&name, "FLAGS")?;
            if source.starts_with("src/bin/") && flags.is_some_and(|f| f.shown().contains("2024")) {
                to_stdout(format!(
                    "cargo does not read FLAGS. If {source} needs edition 2024, add this to Cargo.toml:\n\
                     [[bin]]\nname = \"{name}\"\nedition = \"2024\""
                ));
            }
        }
        Ok(())
    }
}
