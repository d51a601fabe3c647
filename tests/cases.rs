//! assert_cmd feeds each case in `testdata/` to the real binary of our two solutions.
//!
//! To test another problem in this way, copy a test and change the name. Tests of your own
//! may also go in a new file beside this one.

pub mod harness;

use assert_cmd::Command;
use harness::*;
use predicates::prelude::*;
use std::fs;

#[test]
fn clocks_on_stdin() -> TestResult {
    for case in cases_to_answer("clocks")? {
        Command::cargo_bin("clocks")?
            .current_dir(&case.folder)
            .write_stdin(case.input)
            .assert()
            .append_context("case", case.name)
            .code(0)
            .stdout(predicate::in_iter(case.answers));
    }
    Ok(())
}

/// As at USACO: nothing comes on stdin, and nothing goes to stdout.
#[test]
fn clocks_from_clocks_in_to_clocks_out() -> TestResult {
    for case in cases_to_answer("clocks")? {
        fs::write(case.folder.join("clocks.in"), case.input)?;

        Command::cargo_bin("clocks")?
            .current_dir(&case.folder)
            .assert()
            .append_context("case", case.name.clone())
            .code(0)
            .stdout(predicate::str::is_empty());

        let written = fs::read_to_string(case.folder.join("clocks.out"))
            .map_err(|error| format!("{}: clocks.out: {error}", case.name))?;
        assert!(
            case.answers.contains(&written),
            "{}: clocks.out holds {written:?}",
            case.name
        );
    }
    Ok(())
}

#[test]
fn slide_unlock_on_stdin() -> TestResult {
    for case in cases_to_answer("slide_unlock")? {
        Command::cargo_bin("slide_unlock")?
            .current_dir(&case.folder)
            .write_stdin(case.input)
            .assert()
            .append_context("case", case.name)
            .code(0)
            .stdout(predicate::in_iter(case.answers));
    }
    Ok(())
}

#[test]
fn clocks_and_slide_unlock_refuse_bad_input() -> TestResult {
    for problem in ["clocks", "slide_unlock"] {
        for case in cases_to_refuse(problem)? {
            Command::cargo_bin(problem)?
                .current_dir(&case.folder)
                .write_stdin(case.input)
                .assert()
                .append_context("case", case.name)
                .code(1)
                .stdout(predicate::str::is_empty())
                .stderr(predicate::str::diff(case.message));
        }
    }
    Ok(())
}

/// Every other problem too, with its limits, its checker and its settings.
#[test]
fn the_judge_passes_every_solution() -> TestResult {
    hand_over_to_the_judge()
}
