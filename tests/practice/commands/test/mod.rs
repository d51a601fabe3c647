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
use crate::settings::{Settings, Target};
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

pub fn test(typed: &Settings, title: &str) -> Result<bool> {
    let failures = judge(typed)?;
    let mut failed = Vec::new();
    if !failures.problems.is_empty() {
        failed.push(listed(&failures.problems));
    }
    if let Some(obstacle) = failures.obstacle_to_cargo {
        to_stdout(format!("cargo's step was left out, since {obstacle}"));
    } else if !cargos_step(typed)? {
        failed.push("cargo's tests".into());
    }
    if failed.is_empty() {
        marked_to_stdout(&format!("{title}: passed"), true, "");
    } else {
        marked_to_stdout(&format!("{title}: failed: "), false, &failed.join(", and "));
    }
    Ok(failed.is_empty())
}

fn cargos_step(typed: &Settings) -> Result<bool> {
    let mut all_pass = match &*typed.problem {
        "" => cargo::run(&mut cargo::test(&SKIP_THE_JUDGE))?.succeeded,
        problem => named::run(problem)?,
    };
    if typed.target == Target::TestAll {
        let tests_in = |name| cargo::test(&["--test", name, "--", "--quiet"]);
        all_pass &= cargo::run(&mut tests_in("solutions"))?.succeeded;
        // Only the exhaustive checks repay the wait for an optimised build.
        let mut suite = tests_in("suite");
        all_pass &= cargo::run(suite.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0"))?.succeeded;
    }
    Ok(all_pass)
}
