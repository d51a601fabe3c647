//! The core of the tests: assert_cmd feeds each case in `testdata/` to its solution.
//! Finding cases and comparing answers is shared with `make practice`, so the two agree.

#[clippy::msrv = "1.85"]
#[path = "practice/judge/mod.rs"]
pub mod judge;
#[clippy::msrv = "1.85"]
#[path = "practice/settings/mod.rs"]
pub mod settings;

use assert_cmd::assert::{Assert, AssertError};
use assert_cmd::prelude::{CommandCargoExt, OutputAssertExt};
use judge::cases::{self, Case, Test};
use judge::workplace::{Io, Workplace};
use judge::{checker, compare::compare, explain, limits::MB, report::tell, sys, Result};
use predicates::function::function;
use settings::Settings;
use std::{env, path::Path, process::Command};

/// In seconds. It ends a hang, and is no test of speed.
const TIME_OUT: u32 = 60;

#[test]
fn every_solution_passes_its_cases() {
    let typed = Settings::from_command_line("test").unwrap();
    let mut faults = Vec::new();
    for problem in typed.chosen_problems().unwrap() {
        if !cases::source_of(&problem).exists() {
            tell(format!("SKIPPED {problem}: it has no file in src/bin/"));
            assert!(env::var_os("NO_SKIPS").is_none(), "NO_SKIPS is set");
            continue;
        }
        let settings = typed.for_problem(&problem).unwrap();
        let all = cases::in_tree(&cases::folder_of(&problem)).unwrap();
        if all.is_empty() {
            faults.push(format!("{problem} has no cases in testdata/{problem}/"));
        }
        for case in &all {
            faults.extend(check(&settings, case).err());
        }
    }
    let report = faults.join("\n");
    assert!(faults.is_empty(), "{} failed:\n\n{report}", faults.len());
}

fn check(settings: &Settings, case: &Case) -> Result<()> {
    let test = case.load()?;
    // The Clocks promises each way by itself: stdin, and clocks.in with clocks.out.
    if settings.problem == "clocks" && settings.io.is_none() && !test.is_refusal {
        feed(settings, case, &test, Io::Stdin)?;
        return feed(settings, case, &test, Io::File);
    }
    let io = settings.io.unwrap_or(Io::Both);
    feed(settings, case, &test, test.io(io))
}

/// Runs the solution in a fresh folder. `make test` names the very binary that
/// `make practice` judges; plain `cargo test` uses cargo's.
fn feed(settings: &Settings, case: &Case, test: &Test, io: Io) -> Result<()> {
    let problem = &settings.problem;
    let place = Workplace::new(problem, &test.input, io)?;
    let mut command = match env::var_os("JUDGE_SOLUTIONS") {
        Some(folder) => Command::new(Path::new(&folder).join(problem)),
        None => Command::cargo_bin(problem).unwrap(),
    };
    command.current_dir(&place.folder).env("ONLINE_JUDGE", "1");
    command.stdin(judge::open(&place.stdin)?);
    sys::allow_stack(&mut command, settings.memory.unwrap_or(256 * MB));
    sys::time_out(&mut command, TIME_OUT);
    let mut output = command.output().unwrap();
    output.stdout = place.answer(&output.stdout)?;

    if settings.checker.is_some() && !test.is_refusal && output.status.success() {
        return checker::ask_from_a_test(problem, case, test, &output.stdout);
    }
    if expect(output.clone().assert(), test, settings).is_err() {
        place.scratch.check_room()?;
        return Err(explain::test_failure(case, test, &output));
    }
    Ok(())
}

type Checked = std::result::Result<Assert, Box<AssertError>>;

/// The exact exit code, and the whole answer or the whole message.
fn expect(run: Assert, test: &Test, settings: &Settings) -> Checked {
    let strict = settings.strict.unwrap_or(true);
    let expected = &test.expected;
    if test.is_refusal {
        let is_the_message = function(|stderr: &[u8]| stderr == expected || !strict);
        return Ok(run
            .try_code(1)?
            .try_stdout("")?
            .try_stderr(is_the_message)?);
    }
    let is_right = |answer: &[u8]| compare(expected, answer, settings.eps).is_accepted(strict);
    Ok(run.try_code(0)?.try_stdout(function(is_right))?)
}
