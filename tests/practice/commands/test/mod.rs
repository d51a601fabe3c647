//! `make test` and `make test-all`. The judge runs every solution on its cases, and then the
//! crates of tests run one after another, on the judge's builds.

mod cargo;
mod copy;
mod problem;
mod results;
pub mod slow;
mod solution;

use crate::judge::data::problems::{self, source_of};
use crate::judge::files::Result;
use crate::judge::report::{marked_to_stdout, progress, to_stdout};
use crate::settings::Settings;
use cargo::{Package, Tests, CASES, SOLUTIONS, SUITE};
use problem::Judged;
use std::path::Path;

const NOT_BUILT: &str = "cargo could not build the tests; its message is above";

/// `target/practice judge`: the first step alone, to which plain `cargo test` hands over.
pub fn judge_only(typed: &Settings) -> Result<bool> {
    Ok(results::print(&judge(typed)?))
}

fn judge(typed: &Settings) -> Result<Vec<Judged>> {
    let mut judged = Vec::new();
    for problem in typed.chosen_problems()? {
        judged.push(problem::judge(typed, &problem)?);
    }
    if typed.problem.is_empty() {
        judged.extend(problem::cases_of_no_problem()?);
    }
    Ok(judged)
}

pub fn test(typed: &Settings) -> Result<bool> {
    let judged = judge(typed)?;
    let mut all_pass = results::print(&judged);
    if !typed.problem.is_empty() && !has_checks(&typed.problem) {
        return Ok(all_pass);
    }

    let package = with_solutions(&judged)?;
    all_pass &= run_cases_and_owners_tests(&package, &judged, &typed.problem)?;
    all_pass &= check_ours(&package, &judged)?;
    Ok(all_pass)
}

pub fn test_all(typed: &Settings) -> Result<bool> {
    let solutions_pass = test(typed)?;
    let mut suite = Package::new()?.build(SUITE)?.ok_or(NOT_BUILT)?;
    suite.command.arg("--quiet");
    let judge_passes = suite.run()?;
    print_result("the solutions", solutions_pass);
    print_result("the judge", judge_passes);
    Ok(solutions_pass && judge_passes)
}

fn with_solutions(judged: &[Judged]) -> Result<Package> {
    let mut package = Package::new()?;
    for problem in problems::solutions()? {
        let one = judged.iter().find(|one| one.problem == problem);
        // A test that starts a missing build fails, and shows these words as its path.
        let executable = match one.map(|one| &one.program) {
            Some(Some(program)) => program.executable.clone(),
            Some(None) => format!("({problem} is unfinished: see its line above)").into(),
            None => format!("({problem} is not built when P names another problem)").into(),
        };
        package.use_solution(&problem, &executable);
    }
    Ok(package)
}

/// Runs `tests/cases.rs` and, unless one problem is `chosen`, the owner's crates.
fn run_cases_and_owners_tests(package: &Package, judged: &[Judged], chosen: &str) -> Result<bool> {
    let passed: Vec<&str> = judged
        .iter()
        .filter(|one| one.passed())
        .map(|one| &*one.problem)
        .collect();
    let mut all_pass = true;
    for tests in package.crates_of_tests()? {
        let is_wanted = match &*tests.name {
            CASES => true,
            SOLUTIONS | SUITE => false,
            _ => chosen.is_empty(),
        };
        if !is_wanted {
            continue;
        }
        let mut built = package.build(&tests.name)?;
        if let Some(Tests { command, .. }) = &mut built {
            command.env("JUDGE_PASSED", passed.join("\n")); // for tests/harness/
            if !chosen.is_empty() {
                command.arg(chosen); // the tests with that in their names
            }
        }
        all_pass &= run(&tests.file, built)?;
    }
    Ok(all_pass)
}

fn has_checks(problem: &str) -> bool {
    Path::new("tests/solutions").join(problem).is_dir()
}

/// Runs `tests/solutions/`.
fn check_ours(package: &Package, judged: &[Judged]) -> Result<bool> {
    let mut ready = Vec::new();
    for one in judged.iter().filter(|one| has_checks(&one.problem)) {
        let (problem, source) = (&one.problem, source_of(&one.problem));
        if !source.exists() {
            let source = source.display();
            to_stdout(format!(
                "{problem}, exhaustively: skipped, since there is no {source}"
            ));
        } else if !one.passed() {
            // It would only fail, or hang, many times more.
            to_stdout(format!("{problem}, exhaustively: not run until it passes"));
        } else {
            ready.push(problem.as_str());
        }
    }
    if ready.is_empty() {
        return Ok(true);
    }
    let title = format!("{}, exhaustively", ready.join(" and "));
    run(&title, package.build_checks_of(&ready)?)
}

/// Prints the result of a crate of tests.
fn run(title: &str, tests: Option<Tests>) -> Result<bool> {
    let Some(mut tests) = tests else {
        marked_to_stdout(&format!("{title}: does not compile"), false, "");
        return Ok(false);
    };
    tests.command.env("RUST_BACKTRACE", "0");
    progress(format!("running the tests: {title}"));
    let (all_pass, report, remarks) = tests.run_captured()?;
    progress("");
    if !remarks.trim().is_empty() {
        to_stdout(remarks.trim());
    }
    if !all_pass {
        to_stdout(failures_in(&report).trim());
    }
    if all_pass && remarks.contains("SKIPPED ") {
        let rest = ", apart from what is skipped above";
        marked_to_stdout(&format!("{title}: passed"), true, rest);
    } else {
        print_result(title, all_pass);
    }
    Ok(all_pass)
}

fn print_result(title: &str, passed: bool) {
    let word = if passed { "passed" } else { "failed" };
    marked_to_stdout(&format!("{title}: {word}"), passed, "");
}

/// The names and messages of the tests that failed, without the test runner's own lines.
fn failures_in(output: &str) -> String {
    // The runner prints this twice: above the messages, and above a list of the names.
    const HEADING: &str = "\nfailures:\n";
    let rest = output.split_once(HEADING).unwrap_or_default().1;
    let failures = rest.rsplit_once(HEADING).unwrap_or_default().0;
    if failures.trim().is_empty() {
        return output.to_string();
    }
    let mut messages = String::new();
    for line in failures.lines() {
        // A line of our checks, or of std, is no help in mending a solution.
        let is_in_checks =
            line.contains(" panicked at tests/solutions/") && !line.contains("src/bin/");
        let is_noise = is_in_checks
            || line.contains(" panicked at /rustc/")
            || line.starts_with("note: run with `RUST_BACKTRACE");
        if !is_noise {
            messages += &format!("{line}\n");
        }
    }
    messages
}
