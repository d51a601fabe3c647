//! Runs the real binaries, each time in a fresh directory.

use crate::judge::grade::compare::difference;
use crate::judge::report::{excerpt, section};
use crate::judge::run::scratch::Scratch;
use crate::support::child::{feed, output_in};
use crate::support::Outcome;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Not from `Command::cargo_bin`, whose program is cargo's runner if one is set.
pub fn binary(problem: &str) -> PathBuf {
    assert_cmd::cargo::cargo_bin(problem)
}

pub fn run(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(problem, &[], input)
}

pub fn run_with(problem: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    output_in(
        &Scratch::temporary().unwrap(),
        &binary(problem),
        arguments,
        input.as_ref(),
    )
}

/// For tests that choose what stdout is.
pub fn run_into(problem: &str, input: &str, stdout: impl Into<Stdio>) -> Outcome {
    let folder = Scratch::temporary().unwrap();
    let mut command = Command::new(binary(problem));
    feed(
        command.current_dir(&*folder),
        input.as_bytes(),
        stdout.into(),
    )
}

/// Fails as `make practice` would, with a command that tries the input again.
#[track_caller]
pub fn assert_answer(problem: &str, input: &str, expected: &str, actual: &str) {
    if actual == expected {
        return;
    }
    let case = format!("target/failed/{problem}");
    fs::create_dir_all("target/failed").unwrap();
    fs::write(format!("{case}.in"), input).unwrap();
    fs::write(format!("{case}.out"), expected).unwrap();
    panic!(
        "{}{}To run it again: make practice P={problem} STRICT=1 CASE={case}.in",
        section("input", &excerpt(input.as_bytes(), (1, 1))),
        difference(expected.as_bytes(), actual.as_bytes()),
    );
}
