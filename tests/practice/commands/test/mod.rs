//! `make test` and `make test-all`. The judge runs every solution on its cases, each by itself.
//! Then cargo runs the package's tests.

mod cargo;
mod holders;
mod named;
mod problem;
mod results;
pub mod slow;
mod solution;
mod taken_names;
mod tokens;

use crate::judge::data::problems;
use crate::judge::files::{stem_of, Result};
use crate::judge::report::{listed, marked_to_stdout, to_stdout};
use crate::settings::{Settings, Target};
use results::{Ended, Findings, Judged};
use std::collections::BTreeSet;

/// This test in `tests/cases.rs` would take the judge's step again.
const THE_JUDGES_STEP: &str = "the_judge_passes_every_solution";

/// What came of the second step.
#[derive(Default)]
struct CargosStep {
    has_failed: bool,
    /// Why some of a problem's tests could not be run.
    left_out_since: BTreeSet<String>,
}

/// The first step.
pub fn judge(typed: &Settings) -> Result<Findings> {
    let other_shapes = problems::solutions_in_other_shapes()?;
    let mut judged = Vec::new();
    for problem in typed.chosen_problems()? {
        judged.push(problem::judge(typed, &problem, &other_shapes)?);
    }
    if typed.problem.is_empty() {
        judged.extend(problem::cases_of_no_problem()?);
    }
    for (file, how) in taken_names::dropped_files() {
        if typed.problem.is_empty()
            || holders::in_tests(stem_of(&file), &file, &typed.problem)?.is_some()
        {
            judged.push(Judged {
                problem: file.display().to_string(),
                ended: Ended::Failed(how),
            });
        }
    }
    results::print(&judged);
    Ok(Findings::of(&judged))
}

pub fn test(typed: &Settings, title: &str) -> Result<bool> {
    let findings = judge(typed)?;
    let step = match &findings.obstacle_to_cargo {
        None => cargos_step(typed)?,
        Some(obstacle) => {
            to_stdout(format!("cargo's step was left out, since {obstacle}"));
            CargosStep::default()
        }
    };

    let mut failed = Vec::new();
    if !findings.failed.is_empty() {
        failed.push(listed(&findings.failed));
    }
    if step.has_failed {
        failed.push("cargo's tests".into());
    }
    let mut ending = findings.reservations();
    if !step.left_out_since.is_empty() {
        let reasons = Vec::from_iter(step.left_out_since).join(", and ");
        ending += &format!("; tests were left out, since {reasons}");
    }
    if failed.is_empty() {
        marked_to_stdout(&format!("{title}: passed"), true, &ending);
    } else {
        let rest = failed.join(", and ") + &ending;
        marked_to_stdout(&format!("{title}: failed: "), false, &rest);
    }
    Ok(failed.is_empty())
}

fn cargos_step(typed: &Settings) -> Result<CargosStep> {
    let mut step = CargosStep::default();
    if typed.problem.is_empty() {
        let mut all_tests = cargo::test(&["--", "--skip", THE_JUDGES_STEP]);
        step.has_failed = !cargo::run(&mut all_tests)?.succeeded;
    } else {
        step = named::run(&typed.problem)?;
    }
    if typed.target == Target::TestAll {
        let tests_in = |name| cargo::test(&["--test", name, "--", "--quiet"]);
        step.has_failed |= !cargo::run(&mut tests_in("solutions"))?.succeeded;
        // Only the exhaustive checks repay the wait for an optimised build.
        let mut suite = tests_in("suite");
        suite.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0");
        step.has_failed |= !cargo::run(&mut suite)?.succeeded;
    }
    Ok(step)
}
