//! The program behind the make targets: the test harness, pointed at any solution.
//!
//! Exit code 0: all passed. 1: something failed. 2: the command could not be carried out.

#[clippy::msrv = "1.85"]
mod commands;
#[clippy::msrv = "1.85"]
pub mod judge;
#[clippy::msrv = "1.85"]
pub mod problems;

use std::process::ExitCode;

fn main() -> ExitCode {
    let target = std::env::args().nth(1).unwrap_or_default();
    let outcome = commands::carry_out(&target);
    if let Some(signal) = judge::sys::interruption() {
        return ExitCode::from(128 + signal as u8);
    }
    outcome
        .map(|passed| ExitCode::from(u8::from(!passed)))
        .unwrap_or_else(|message| {
            eprintln!("make {target}: {message}");
            ExitCode::from(2)
        })
}
