//! `CHECKER`: asks a program whether an answer is right, by testlib's convention.

use super::helper::Helper;
use crate::judge::data::cases::Contents;
use crate::judge::data::channels::Channels;
use crate::judge::files::{write, Result};
use crate::judge::run::workplace::Workplace;

/// Python and Java exit with 1 when they crash, which must not be taken for WA.
const CRASHES: [&str; 3] = [
    "Traceback (most recent call last)",
    "Exception in thread \"",
    "Error: Could not find or load main class",
];

/// Runs `checker input output answer`. Gives its message if it rejects the output.
pub fn rejection(checker: &Helper, case: &Contents, output: &[u8]) -> Result<Option<String>> {
    let place = Workplace::new(Channels::STREAMS, b"")?;
    let files = ["input", "output", "answer"].map(|name| place.folder.join(name));
    for (file, bytes) in files.iter().zip([&case.input, output, &case.expected]) {
        write(file, bytes)?;
    }
    let run = checker.run(&files.map(Into::into), &place)?;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let tells_of_a_crash = |line: &str| CRASHES.iter().any(|start| line.starts_with(start));
    let crashed = run.ending.exceeded.is_some() || stderr.lines().any(tells_of_a_crash);
    match run.ending.status.code() {
        _ if run.succeeded() => Ok(None),
        Some(1 | 2) if !crashed => Ok(Some(run.said())),
        _ => Err(checker.fault("", &run)),
    }
}
