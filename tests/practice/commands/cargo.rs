//! Runs a part of the tests through cargo.
//!
//! Before a `[[test]]`, cargo builds every file in `src/bin/`, and stops at an unfinished one.
//! Before an example it builds none. So the tests are run as the examples in `tests/alone/`.

use crate::judge::build::Program;
use crate::judge::files::stem_of;
use crate::judge::report::to_stderr;
use crate::judge::run::{limits::Limits, process, watch};
use crate::judge::{shell, Result};
use std::process::{Command, Stdio};

/// `cargo test` on one test crate. assert_cmd will find these builds of the solutions.
pub fn test_crate(name: &str, solutions: &[Program]) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--example", name]);
    for solution in solutions {
        let variable = format!("CARGO_BIN_EXE_{}", stem_of(&solution.source));
        cargo.env(variable, &solution.executable);
    }
    cargo
}

/// Whether it succeeds.
pub fn run(cargo: &mut Command) -> Result<bool> {
    to_stderr(shell::show(cargo));
    let (status, _) = watch::in_foreground(cargo.stdin(Stdio::null()))?;
    Ok(status.success())
}

/// Runs the suite's ignored tests that have these names. That one is missing is an error,
/// where cargo would call it a success.
pub fn run_ignored(mut suite: Command, names: &[&str]) -> Result<bool> {
    if !run(test_crate("suite", &[]).arg("--no-run"))? {
        return Ok(false);
    }
    let selection = ["--", "--ignored", "--exact"];
    let mut listing = test_crate("suite", &[]);
    listing.args(selection).args(names).arg("--list");
    let listed = process::output(listing, "", Limits::NONE)?.said();
    for name in names {
        if !listed.contains(&format!("{name}: test")) {
            return Err(format!(
                "no test would run: the suite has no ignored test {name}"
            ));
        }
    }
    run(suite.args(selection).args(names).arg("--nocapture"))
}
