//! What `tests/cases.rs` stands on. It goes through the problems, and reports on stderr.

// Finding cases, reading settings, grading and explaining are those of `make practice`.
#[path = "../practice/judge/mod.rs"]
pub mod judge;
#[path = "../problems/mod.rs"]
pub mod problems;
#[path = "../practice/settings/mod.rs"]
pub mod settings;
#[path = "../practice/commands"]
pub mod commands {
    pub mod doubts;
    pub mod submission;
    pub mod summary;
    pub mod table;
    pub mod warnings;
}

mod case;
mod problem;
mod results;
mod solution;

pub use judge::data::channels::Io;

use case::Feed;
use judge::data::problems::source_of;
use judge::files::{write, Result};
use judge::run::{process, scratch, sys};
use problem::Part;
use results::Ended;
use settings::{Settings, Target};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

/// An error names the problems that failed. The report has the rest.
pub type TestResult = Result<()>;

pub fn each_case_of_every_problem(feed: Feed) -> TestResult {
    let typed = Settings::from_command_line(Target::Test)?;
    let mut parts = Vec::new();
    for problem in typed.chosen_problems()? {
        parts.push(Part::whole(&problem));
    }
    run(&typed, &parts, feed)
}

/// The cases that have an answer, through one channel and under the usual file names.
pub fn each_case_of(problem: &str, io: Io, feed: Feed) -> TestResult {
    let typed = Settings::from_command_line(Target::Test)?;
    let is_chosen = typed.chosen_problems()?.iter().any(|name| name == problem);
    if !is_chosen || !source_of(problem).exists() {
        return Ok(());
    }
    run(&typed, &[Part::through(problem, io)], feed)
}

fn run(typed: &Settings, parts: &[Part], feed: Feed) -> TestResult {
    let mut so_far = take_turn()?;
    let mut results = Vec::new();
    for part in parts {
        // One report of a fault is enough, and a hang must be sat out only once.
        let ended = if so_far.failed.contains(&part.problem) {
            Ended::FailedBefore
        } else {
            part.test(typed, feed)
        };
        if sys::interruption().is_some() {
            break;
        }
        so_far.add(&part.problem, &ended);
        results.push((part.title.clone(), ended));
    }
    process::dismiss_supervisor();
    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    if let Some(folder) = folder_from_make() {
        write(&folder.join(scratch::PASSED), so_far.passed.join("\n"))?;
    }
    results::print(&results)
}

/// The problems' results in all the tests that have run.
struct SoFar {
    passed: Vec<String>,
    failed: Vec<String>,
}

impl SoFar {
    fn add(&mut self, problem: &str, ended: &Ended) {
        self.passed.retain(|name| name != problem);
        match ended {
            Ended::Passed { .. } => self.passed.push(problem.to_string()),
            Ended::Skipped(_) => {}
            _ => self.failed.push(problem.to_string()),
        }
    }
}

/// The tests run one at a time, so that their reports do not mix.
fn take_turn() -> Result<MutexGuard<'static, SoFar>> {
    static SO_FAR: Mutex<SoFar> = Mutex::new(SoFar {
        passed: Vec::new(),
        failed: Vec::new(),
    });
    let turn = SO_FAR.lock().map_err(|_| "an earlier test broke off")?;
    sys::catch_signals();
    if folder_from_make().is_none() {
        build_the_tool()?;
    }
    Ok(turn)
}

/// None under plain `cargo test`.
fn folder_from_make() -> Option<PathBuf> {
    std::env::var_os(scratch::OF_THE_TESTS).map(PathBuf::from)
}

/// It holds each solution to its limits.
fn build_the_tool() -> Result<()> {
    let mut make = std::process::Command::new("make");
    make.args(["--silent", "target/practice"]);
    if !judge::run::watch::in_own_group(&mut make)? {
        return Err("`make target/practice` failed".into());
    }
    Ok(())
}
