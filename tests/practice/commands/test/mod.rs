//! `make test` and `make test-all`. The judge runs every solution on its cases, each by itself.
//! Then cargo runs the package's tests.

mod cargo;
mod named;
mod problem;
mod results;
pub mod slow;
mod solution;

use crate::judge::data::problems;
use crate::judge::files::Result;
use crate::judge::report::{listed, marked_to_stdout, to_stdout};
use crate::settings::Settings;
use results::Failures;

/// This test in `tests/cases.rs` would take the judge's step again.
const SKIP_THE_JUDGE: [&str; 3] = ["--", "--skip", "the_judge_passes_every_solution"];

/// The first step.
pub fn judge(typed: &Settings) -> Result<Failures> {
    let other_shapes = problems::solutions_in_other_shapes()?;
    let mut judged = Vec::new();
    for problem in typed.chosen_problems()? {
        judged.push(problem::judge(typed, &problem, &other_shapes)?);
    }
    if typed.problem.is_empty() {
        judged.extend(problem::cases_of_no_problem()?);
    }
    Ok(results::print(&judged))
}

pub fn test(typed: &Settings) -> Result<bool> {
    take_both_steps("make test", typed, owners_tests)
}

pub fn test_all(typed: &Settings) -> Result<bool> {
    take_both_steps("make test-all", typed, all_tests)
}

fn take_both_steps(
    title: &str,
    typed: &Settings,
    cargos_step: fn(&str) -> Result<bool>,
) -> Result<bool> {
    let failures = judge(typed)?;
    let mut failed = Vec::new();
    if !failures.problems.is_empty() {
        failed.push(listed(&failures.problems));
    }
    if let Some(obstacle) = failures.obstacle_to_cargo {
        to_stdout(format!("cargo's step was left out, since {obstacle}"));
    } else if !cargos_step(&typed.problem)? {
        failed.push("cargo's tests".into());
    }
    if failed.is_empty() {
        marked_to_stdout(&format!("{title}: passed"), true, "");
    } else {
        marked_to_stdout(&format!("{title}: failed: "), false, &failed.join(", and "));
    }
    Ok(failed.is_empty())
}

fn owners_tests(problem: &str) -> Result<bool> {
    if !problem.is_empty() {
        return named::run(problem);
    }
    Ok(cargo::run(&mut cargo::test(&SKIP_THE_JUDGE))?.succeeded)
}

fn all_tests(problem: &str) -> Result<bool> {
    let owners_pass = owners_tests(problem)?;
    let solutions = cargo::run(&mut cargo::test(&["--test", "solutions", "--", "--quiet"]))?;
    let mut suite = cargo::test(&["--test", "suite", "--", "--quiet"]);
    // Only the exhaustive checks repay the wait for an optimised build.
    let suite = cargo::run(suite.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0"))?;
    Ok(owners_pass && solutions.succeeded && suite.succeeded)
}
