//! `make test` and `make test-all`: they run the crates of tests one after another.

mod cargo;
pub mod slow;

use super::submission;
use crate::judge::files::{read, Result};
use crate::judge::report::{marked_to_stdout, progress, to_stdout};
use crate::judge::run::scratch;
use crate::settings::Settings;
use cargo::{Crate, Tests};
use std::path::Path;

pub fn test(typed: &Settings) -> Result<bool> {
    let mut ours = typed.chosen_problems()?;
    ours.retain(|problem| Path::new("tests/solutions").join(problem).is_dir());
    let (cases_pass, passed) = run_cases()?;
    if ours.is_empty() {
        return Ok(cases_pass);
    }
    // A solution that fails its cases would only fail, or hang, many times more.
    let title = format!("{}, exhaustively", ours.join(" and "));
    if !ours
        .iter()
        .all(|problem| passed.lines().any(|name| name == problem))
    {
        to_stdout(format!("{title}: not run until the cases pass"));
        return Ok(cases_pass);
    }
    let checks_pass = run_checks(typed, &ours, &passed)?;
    print_result(&title, checks_pass);
    Ok(cases_pass && checks_pass)
}

pub fn test_all(typed: &Settings) -> Result<bool> {
    let solutions_pass = test(typed)?;
    let mut suite = Tests::build(Crate::Suite)?;
    suite.command.arg("--quiet");
    let judge_passes = suite.run()?;
    print_result("the solutions", solutions_pass);
    print_result("the judge", judge_passes);
    Ok(solutions_pass && judge_passes)
}

fn print_result(title: &str, passed: bool) {
    let word = if passed { "passed" } else { "failed" };
    marked_to_stdout(&format!("{title}: {word}"), passed, "");
}

/// Runs `tests/cases.rs`, which reports on its stderr. Gives whether all is well, and a line
/// with the name of each problem that passed.
fn run_cases() -> Result<(bool, String)> {
    let mut cases = Tests::build(Crate::Cases)?;
    cases
        .command
        .arg("--test-threads=1")
        .stderr(std::io::stdout());
    let (all_is_well, output) = cases.run_captured()?;
    // No failure of a solution's is a panic, but a fault in a user's module may be.
    if output.contains(" panicked at ") {
        to_stdout(output);
    }
    let passed = read(&cases.scratch.join(scratch::PASSED)).unwrap_or_default();
    Ok((all_is_well, String::from_utf8_lossy(&passed).into_owned()))
}

/// Runs `tests/solutions/`, on the builds that `make practice` uses.
fn run_checks(typed: &Settings, ours: &[String], passed: &str) -> Result<bool> {
    let mut solutions = Vec::new();
    for problem in ours {
        solutions.extend(submission::compile(&typed.for_problem(problem)?)?);
    }
    let mut checks = Tests::build(Crate::Solutions)?;
    for solution in &solutions {
        checks.use_solution(solution);
    }
    checks
        .command
        .env("JUDGE_PASSED", passed)
        .env("RUST_BACKTRACE", "0");
    if !typed.problem.is_empty() {
        checks.command.args([
            "every_problem::",
            &format!("solutions::{}::", typed.problem),
        ]);
    }
    progress("checking every input");
    let (all_pass, output) = checks.run_captured()?;
    progress("");
    if !all_pass {
        to_stdout(failures_in(&output));
    }
    Ok(all_pass)
}

/// The messages of the tests that failed, without the test runner's own lines.
fn failures_in(output: &str) -> String {
    let Some(failures) = output.split("\nfailures:\n").nth(1) else {
        return output.to_string();
    };
    let mut messages = String::new();
    for line in failures.lines() {
        let names_the_test = line.contains(" panicked at tests/") && !line.contains("src/bin/");
        if !names_the_test && !line.starts_with("note: run with `RUST_BACKTRACE") {
            messages += &format!("{line}\n");
        }
    }
    messages
}
