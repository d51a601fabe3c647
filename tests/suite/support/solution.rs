//! Runs the real binaries, each time in a fresh directory.

use super::Outcome;
use crate::judge::cases::{Case, Expected};
use crate::judge::compare::first_difference;
use crate::judge::explain::section;
use crate::judge::report::{excerpt, indent, position, tail};
use crate::judge::{scratch::Scratch, sys, Result};
use assert_cmd::{assert::OutputAssertExt, cargo::CommandCargoExt, Command};
use predicates::ord::eq;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Output};
use std::time::Duration;

/// Ends a hang. It is no test of speed.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn binary(problem: &str) -> PathBuf {
    process::Command::cargo_bin(problem)
        .unwrap()
        .get_program()
        .into()
}

/// Runs in `folder`. The input comes from a file, since assert_cmd's timeout does not
/// cover a program that hangs before it has read its pipe.
pub fn output_in(folder: &Path, binary: &Path, arguments: &[&str], input: &[u8]) -> Output {
    let elsewhere = Scratch::temporary().unwrap();
    fs::write(elsewhere.join("stdin"), input).unwrap();
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", r#"exec "$@" < "$0""#])
        .arg(elsewhere.join("stdin"))
        .arg(binary);
    shell
        .args(arguments)
        .current_dir(folder)
        .timeout(PATIENCE)
        .output()
        .unwrap()
}

pub fn run_with(problem: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    output_in(
        &Scratch::temporary().unwrap(),
        &binary(problem),
        arguments,
        input.as_ref(),
    )
    .into()
}

pub fn run(problem: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(problem, &[], input)
}

/// For tests that choose what stdout is.
pub fn run_into(problem: &str, input: &str, stdout: impl Into<process::Stdio>) -> Outcome {
    let folder = Scratch::temporary().unwrap();
    fs::write(folder.join("input"), input).unwrap();
    let mut command = process::Command::new(binary(problem));
    command
        .current_dir(&*folder)
        .stdin(File::open(folder.join("input")).unwrap());
    command.stdout(stdout).output().unwrap().into()
}

pub fn check_on_stdin(binary: &Path, case: &Case) -> Result<()> {
    let (input, expected) = case.load()?;
    check(
        case,
        &expected,
        output_in(&Scratch::temporary()?, binary, &[], &input),
    )
}

/// Compares the bytes and the exit code.
pub fn check(case: &Case, expected: &Expected, output: Output) -> Result<()> {
    let assert = output.clone().assert();
    let (passed, wanted, got) = match expected {
        Expected::Answer(answer) => {
            let answered = assert
                .try_code(0)
                .ok()
                .map(|a| a.try_stdout(eq(&answer[..])).is_ok());
            (answered, answer, &output.stdout)
        }
        Expected::Refusal(message) => {
            let silent = assert.try_code(1).ok().and_then(|a| a.try_stdout("").ok());
            (
                silent.map(|a| a.try_stderr(eq(&message[..])).is_ok()),
                message,
                &output.stderr,
            )
        }
    };
    if passed == Some(true) {
        return Ok(());
    }
    let place = position(wanted, first_difference(wanted, got));
    let mut details = section("expected", &excerpt(wanted, place));
    details += &section("actual", &excerpt(got, place));
    if !output.stderr.is_empty() && got != &output.stderr {
        details += &section("stderr", &tail(&output.stderr));
    }
    Err(format!(
        "{} ({})\n{}",
        case.input.display(),
        sys::describe(output.status),
        indent(&details)
    ))
}
