//! `CHECKER`: asks a program whether an answer is right, by testlib's convention.

use super::cases::{Case, Test};
use super::helper::Helper;
use super::report::harmless;
use super::scratch::Scratch;
use super::workplace::{Io, Workplace};
use super::{sys, write, Result};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Python and Java exit with 1 when they crash, which must not be taken for WA.
const CRASHES: [&str; 3] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "Error: Could not find or load main class",
];

/// Runs `checker input output answer`. Gives its message if it rejects the output.
pub fn objection(
    checker: &Helper,
    input: &[u8],
    output: &[u8],
    answer: &[u8],
) -> Result<Option<String>> {
    let place = Workplace::new("checker", b"", Io::Stdin)?;
    let arguments = as_files(&place.folder, input, output, answer)?;
    let run = checker.run(&arguments, &place)?;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let tells_of_a_crash = |line: &str| CRASHES.iter().any(|start| line.starts_with(start));
    let crashed = run.exceeded.is_some() || stderr.lines().any(tells_of_a_crash);
    match run.status.code() {
        _ if run.succeeded() => Ok(None),
        Some(1 | 2) if !crashed => Ok(Some(run.said())),
        _ => Err(checker.fault("", &run)),
    }
}

/// The same for `tests/cases.rs`, which leaves building and limiting to `target/practice`.
pub fn ask_from_a_test(problem: &str, case: &Case, test: &Test, output: &[u8]) -> Result<()> {
    let folder = Scratch::temporary()?;
    let mut command = Command::new("target/practice");
    command.arg("check").env("JUDGE_P", problem);
    command.args(as_files(&folder, &test.input, output, &test.expected)?);
    sys::time_out(&mut command, 600);
    let reply = command
        .output()
        .map_err(|_| "a CHECKER needs `make test`, not `cargo test`")?;
    if reply.status.success() {
        return Ok(());
    }
    let message = String::from_utf8_lossy(&reply.stderr);
    Err(harmless(&format!("{}: {message}", case.input.display())))
}

fn as_files(folder: &Path, input: &[u8], output: &[u8], answer: &[u8]) -> Result<Vec<OsString>> {
    let mut paths = Vec::new();
    for (name, contents) in [("input", input), ("output", output), ("answer", answer)] {
        let path = folder.join(name);
        write(&path, contents)?;
        paths.push(path.into());
    }
    Ok(paths)
}
