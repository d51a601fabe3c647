//! `make test` and `make test-all`. The judge runs every solution on its cases, and then the
//! crates of tests run one after another, on the judge's builds.

mod cargo;
mod problem;
mod results;
pub mod slow;
mod solution;

use crate::judge::data::problems::source_of;
use crate::judge::files::Result;
use crate::judge::report::{marked_to_stdout, progress, to_stdout};
use crate::settings::Settings;
use cargo::{Crate, Tests};
use problem::Judged;
use std::path::Path;

/// `target/practice judge`: the first step alone, to which plain `cargo test` hands over.
pub fn judge_only(typed: &Settings) -> Result<bool> {
    Ok(results::print(&judge(typed)?))
}

fn judge(typed: &Settings) -> Result<Vec<Judged>> {
    let problems = typed.chosen_problems()?;
    problems
        .iter()
        .map(|problem| problem::judge(typed, problem))
        .collect()
}

pub fn test(typed: &Settings) -> Result<bool> {
    let judged = judge(typed)?;
    let mut all_pass = results::print(&judged);
    let ours: Vec<&Judged> = judged.iter().filter(|one| is_ours(&one.problem)).collect();
    if ours.is_empty() {
        return Ok(all_pass);
    }
    all_pass &= run("tests/cases.rs", Crate::Cases, &judged, &[])?;

    // A solution that fails its cases would only fail, or hang, many times more.
    let names: Vec<&str> = ours.iter().map(|one| one.problem.as_str()).collect();
    let title = format!("{}, exhaustively", names.join(" and "));
    if !ours.iter().all(|one| one.passed()) {
        to_stdout(format!("{title}: not run until the cases pass"));
        return Ok(all_pass);
    }
    let own = format!("solutions::{}", typed.problem);
    Ok(run(
        &title,
        Crate::Solutions,
        &judged,
        &["every_problem::", &own],
    )? && all_pass)
}

fn is_ours(problem: &str) -> bool {
    Path::new("tests/solutions").join(problem).is_dir()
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

fn run(title: &str, which: Crate, judged: &[Judged], filters: &[&str]) -> Result<bool> {
    let mut tests = Tests::build(which)?;
    let mut passed = Vec::new();
    for one in judged {
        match &one.program {
            Some(program) if source_of(&one.problem).exists() => tests.use_solution(program),
            _ => {}
        }
        if one.passed() {
            passed.push(one.problem.as_str());
        }
    }
    tests
        .command
        .args(filters)
        .env("JUDGE_PASSED", passed.join("\n"))
        .env("RUST_BACKTRACE", "0");
    let (all_pass, output) = tests.run_captured()?;
    progress("");
    if !all_pass {
        to_stdout(failures_in(&output));
    }
    print_result(title, all_pass);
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
