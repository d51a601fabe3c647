//! Runs the real binaries, each time in a fresh directory.

use super::child::start;
use super::Outcome;
use crate::judge::run::scratch::Scratch;
use assert_cmd::cargo::CommandCargoExt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn binary(problem: &str) -> PathBuf {
    Command::cargo_bin(problem).unwrap().get_program().into()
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

pub fn output_in(folder: &Path, binary: &Path, arguments: &[&str], input: &[u8]) -> Outcome {
    let mut command = Command::new(binary);
    feed(
        command.args(arguments).current_dir(folder),
        input,
        Stdio::piped(),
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

/// The input comes from a file, so that a program need not read it.
fn feed(command: &mut Command, input: &[u8], stdout: Stdio) -> Outcome {
    let elsewhere = Scratch::temporary().unwrap();
    let path = elsewhere.join("stdin");
    fs::write(&path, input).unwrap();
    command.stdin(File::open(path).unwrap());
    start(command, stdout).unwrap().finish()
}
