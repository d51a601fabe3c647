//! `make test` and `make test-all`. The judge runs every solution on its cases, each by itself.
//! If nothing fails there, cargo runs the package's tests.

mod cargo;
mod named;
mod problem;
mod results;
pub mod slow;
mod solution;

use crate::judge::data::problems;
use crate::judge::files::Result;
use crate::judge::report::{marked_to_stdout, to_stdout};
use crate::settings::Settings;

/// This test in `tests/cases.rs` would take the judge's step again.
const SKIP_THE_JUDGE: [&str; 2] = ["--skip", "the_judge_passes_every_solution"];

/// The first step. Says whether nothing failed.
pub fn judge(typed: &Settings) -> Result<bool> {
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
    let mut all_pass = judge(typed)?;
    let mut named = None;
    if !typed.problem.is_empty() {
        named = named::Tests::of(&typed.problem);
        if named.is_none() {
            return Ok(all_pass); // the problem's line is the result
        }
    }

    if !all_pass {
        to_stdout("cargo's step was left out, since the judge's step failed");
    } else if let Some(tests) = named {
        all_pass = tests.run()?;
    } else {
        all_pass = cargo::run(cargo::test(&["--"]).args(SKIP_THE_JUDGE))?.succeeded;
    }
    print_result("make test", all_pass);
    Ok(all_pass)
}

pub fn test_all(typed: &Settings) -> Result<bool> {
    if !test(typed)? {
        to_stdout("tests/solutions/ and tests/suite/ were left out, since `make test` failed");
        print_result("make test-all", false);
        return Ok(false);
    }
    let solutions = cargo::run(&mut cargo::test(&["--test", "solutions", "--", "--quiet"]))?;
    let mut suite = cargo::test(&["--test", "suite", "--", "--quiet"]);
    // Only the exhaustive checks repay the wait for an optimised build.
    let suite = cargo::run(suite.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0"))?;
    let all_pass = solutions.succeeded && suite.succeeded;
    print_result("make test-all", all_pass);
    Ok(all_pass)
}

fn print_result(title: &str, passed: bool) {
    let word = if passed { "passed" } else { "failed" };
    marked_to_stdout(&format!("{title}: {word}"), passed, "");
}
