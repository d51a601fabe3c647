//! `make test`, `make prove` and `make portable`: each runs a part of the tests.

use super::{cargo, practice, submission};
use crate::judge::build::Program;
use crate::judge::data::problems;
use crate::judge::data::sets::Sets;
use crate::judge::report::{marked_to_stdout, to_stderr, to_stdout};
use crate::judge::run::limits::MB;
use crate::judge::run::{process, sys};
use crate::judge::Result;
use crate::settings::Settings;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What became of one part of the tests.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    Failed,
    DoesNotCompile,
    Skipped,
}

impl Outcome {
    fn of(passed: bool) -> Outcome {
        if passed {
            Outcome::Passed
        } else {
            Outcome::Failed
        }
    }
}

/// Whatever is wrong with one problem, the others are still tested.
pub fn test(typed: &Settings) -> Result<bool> {
    let mut solutions = Vec::new();
    let mut outcomes = Vec::new();
    for problem in typed.chosen_problems()? {
        let outcome = match test_problem(typed, &problem, &mut solutions) {
            Ok(outcome) => outcome,
            Err(error) if sys::interruption().is_some() => return Err(error),
            Err(error) => {
                to_stderr(format!("{problem}: {error}"));
                Outcome::Failed
            }
        };
        outcomes.push((problem, outcome));
    }
    if let Some(passed) = run_suite(&typed.problem, &solutions)? {
        outcomes.insert(0, ("the suite".into(), Outcome::of(passed)));
    }

    let mut all_is_well = true;
    for (part, outcome) in outcomes {
        let (words, is_well) = match outcome {
            Outcome::Passed => ("passed", true),
            Outcome::Failed => ("failed", false),
            Outcome::DoesNotCompile => ("does not compile", false),
            Outcome::Skipped => ("skipped", true),
        };
        marked_to_stdout(&format!("{part}: {words}"), is_well, "");
        all_is_well &= is_well;
    }
    Ok(all_is_well)
}

/// The solution is built as `make practice` builds it, so that the two agree.
fn test_problem(typed: &Settings, problem: &str, built: &mut Vec<Program>) -> Result<Outcome> {
    if !problems::source_of(problem).exists() {
        to_stderr(format!("SKIPPED {problem}: it has no file in src/bin/"));
        if std::env::var_os("NO_SKIPS").is_some() {
            return Err("NO_SKIPS is set".into());
        }
        return Ok(Outcome::Skipped);
    }
    let Some(solution) = submission::compile(&typed.for_problem(problem)?)? else {
        return Ok(Outcome::DoesNotCompile);
    };
    built.push(solution);
    if let Some(note) = Sets::of(problem)?.note_on_odd_files() {
        to_stdout(note);
    }
    let mut cases = cargo::test_crate("cases", built);
    cases.env("JUDGE_P", problem);
    cases.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0"); // it has little to compute
    cases.args(["--", "every_solution", &format!("cases::{problem}::")]);
    Ok(Outcome::of(cargo::run(&mut cases)?))
}

/// All of it, or a problem's own part. None if it has none.
fn run_suite(problem: &str, solutions: &[Program]) -> Result<Option<bool>> {
    let mut suite = cargo::test_crate("suite", solutions);
    if !problem.is_empty() {
        if solutions.is_empty() || !Path::new("tests/suite").join(problem).is_dir() {
            return Ok(None);
        }
        suite.args(["--", "every_problem::", &format!("suite::{problem}::")]);
    }
    cargo::run(&mut suite).map(Some)
}

/// `target/practice judge`: takes over a whole problem from `tests/cases.rs`.
/// Time and memory are generous unless stated: the usual limit would make this a timed test.
pub fn judge(mut settings: Settings) -> Result<bool> {
    settings.set = Some(".".into());
    settings.strict.get_or_insert(true);
    settings.time.get_or_insert(Duration::from_secs(60));
    settings.memory.get_or_insert(2048 * MB);
    practice::practice(&settings)
}

pub fn prove(settings: &Settings) -> Result<bool> {
    let mut settings = settings.clone();
    settings.problem = "slide_unlock".into();
    let Some(solution) = submission::compile(&settings)? else {
        return Ok(false);
    };
    let solutions = [solution];
    cargo::run_ignored(
        cargo::test_crate("suite", &solutions),
        &["suite::slide_unlock::exhaustive::every_set_of_segments",
"suite::slide_unlock::exhaustive::the_textbook_solution_on_every_set_that_a_pattern_contains"],
    )
}

pub fn portable(settings: &Settings) -> Result<bool> {
    for problem in settings.chosen_problems()? {
        let source = problems::source_of(&problem);
        if problem == settings.problem && !source.exists() {
            return Err(format!(
                "no test would run: there is no {}",
                source.display()
            ));
        }
    }
    let debians = PathBuf::from("/usr/bin/rustc");
    let compiler = settings.old_rustc.clone().unwrap_or(debians);
    let version = process::version_of(&compiler);
    let is_old = version
        .as_ref()
        .is_ok_and(|text| text.starts_with("rustc 1.63."));
    if settings.old_rustc.is_none() && !is_old {
        return Err(
            "give the path of rustc 1.63 with RUSTC_OLD=. It is Debian 12's `rustc` \
                    package; with rustup, install 1.63 and see \
                    `rustup which --toolchain 1.63 rustc`"
                .into(),
        );
    }
    to_stderr(format!("with {}", version?.trim_end()));
    let mut cargo = cargo::test_crate("suite", &[]);
    cargo.env("JUDGE_RUSTC_OLD", compiler);
    cargo::run_ignored(
        cargo,
        &["suite::every_problem::compiles_alone_with_the_old_compiler"],
    )
}
