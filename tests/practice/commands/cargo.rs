//! Runs a part of the tests through cargo.

use crate::judge::limits::Limits;
use crate::judge::report::tell;
use crate::judge::{process, shell, watch, Result};
use std::process::{Command, Stdio};

/// `cargo test` on one test crate.
pub fn test_crate(name: &str) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--test", name]);
    cargo
}

/// Whether it succeeds.
pub fn run(cargo: &mut Command) -> Result<bool> {
    tell(shell::show(cargo));
    let status = watch::in_foreground(cargo.stdin(Stdio::null()))?;
    Ok(status.success())
}

/// Runs the ignored test of the suite that has this name. That there is none is an error,
/// where cargo would call it a success.
pub fn run_ignored(mut cargo: Command, name: &str) -> Result<bool> {
    if !run(test_crate("suite").arg("--no-run"))? {
        return Ok(false);
    }
    let selection = ["--", "--ignored", "--exact", name];
    let listing = process::output(
        test_crate("suite").args(selection).arg("--list"),
        Limits::NONE,
    )?;
    if !listing.said().contains(&format!("{name}: test")) {
        return Err(format!(
            "no test would run: the suite has no ignored test {name}"
        ));
    }
    run(cargo.args(selection).arg("--nocapture"))
}
