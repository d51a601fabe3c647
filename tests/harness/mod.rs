//! Finds the cases for `tests/cases.rs`. Another file of tests can begin as that one does:
//! with `pub mod harness;` and `use harness::*;`.

// The parts of the judge that find cases, in any naming. The rest would take seconds to compile.
#[path = "../practice/judge"]
pub mod judge {
    pub mod data;
    pub mod files;
    pub mod report;
    pub mod shell;
    pub mod grade {
        pub mod compare;
        pub mod tokens;
    }
    pub mod run {
        pub mod scratch;
        pub mod sys;
    }
}
#[path = "../practice/settings/mod.rs"]
pub mod settings;
#[path = "../support/mod.rs"]
pub mod support;

use judge::data::{listing, problems};
use judge::grade::compare::tidy;
use judge::run::scratch::Scratch;
use settings::{Settings, Target};
use std::env;
use std::error::Error;
use std::process::Command;
use support::skip;

pub type TestResult<T = ()> = Result<T, Box<dyn Error>>;

pub struct Case {
    /// The path of its input.
    pub name: String,
    pub input: Vec<u8>,
    /// The right answer as it was saved, and as a tidy program prints it: with no blanks at
    /// the end of a line, and one final newline. Both have LF line ends.
    pub answers: [String; 2],
    /// For an input that must be refused: its `.err` file.
    pub message: String,
    /// An empty folder to run in.
    pub folder: Scratch,
}

pub fn cases_to_answer(problem: &str) -> TestResult<Vec<Case>> {
    cases(problem, false)
}

pub fn cases_to_refuse(problem: &str) -> TestResult<Vec<Case>> {
    let cases = cases(problem, true)?;
    let typed = Settings::from_command_line(Target::Test)?;
    if !cases.is_empty() && typed.for_problem(problem)?.strict == Some(false) {
        return skipped(&format!("under STRICT=0, {problem} may give any message"));
    }
    Ok(cases)
}

fn cases(problem: &str, are_refusals: bool) -> TestResult<Vec<Case>> {
    // make names the problems whose cases it has run. Only those are known not to hang.
    let asked_for = env::var("JUDGE_P").unwrap_or_default();
    if !asked_for.is_empty() && asked_for != problem {
        return Ok(Vec::new());
    }
    let source = problems::source_of(problem);
    if !source.exists() {
        return skipped(&format!("there is no {}", source.display()));
    }
    if let Ok(passed) = env::var("JUDGE_PASSED") {
        if !passed.lines().any(|name| name == problem) {
            return skipped(&format!("{problem} has failed above"));
        }
    }

    let stored = listing::of_problem(problem)?;
    if stored.is_empty() {
        return Err(format!("{problem} has no cases in testdata/{problem}/").into());
    }
    let mut cases = Vec::new();
    for files in stored {
        let contents = files.load()?;
        if contents.is_refusal == are_refusals {
            let expected = text(&contents.expected);
            cases.push(Case {
                name: files.input.display().to_string(),
                input: contents.input,
                answers: [expected.clone(), text(&tidy(&contents.expected))],
                message: expected,
                folder: Scratch::temporary()?,
            });
        }
    }
    Ok(cases)
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn skipped(why: &str) -> TestResult<Vec<Case>> {
    skip(why);
    Ok(Vec::new())
}

/// The first step of `make test`, for plain `cargo test`. The judge prints its own report.
pub fn hand_over_to_the_judge() -> TestResult {
    if env::var_os("JUDGE_PASSED").is_some() {
        return Ok(()); // make has taken that step
    }
    let built = Command::new("make")
        .args(["--silent", "target/practice"])
        .status()
        .map_err(|error| format!("cannot start make: {error}"))?;
    if !built.success() {
        return Err("`make target/practice` failed".into());
    }
    let judged = Command::new("target/practice").arg("judge").status()?;
    if !judged.success() {
        return Err("see the judge's report above".into());
    }
    Ok(())
}
