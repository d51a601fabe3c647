//! The program behind the make targets.
//!
//! Exit code 0: all passed. 1: something failed. 2: the command could not be carried out.

pub mod commands;
pub mod judge;
#[path = "../problems/mod.rs"]
pub mod problems;
pub mod settings;

use judge::report;
use judge::run::{process, supervisor, sys};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    // An empty TMPDIR means the default, for the programs that we start too.
    if env::var_os("TMPDIR") == Some(OsString::new()) {
        env::remove_var("TMPDIR");
    }
    let target = env::args_os().nth(1).unwrap_or_default();
    let target = target.to_string_lossy();
    let outcome = match &*target {
        "supervise" => {
            supervisor::main();
            Ok(true)
        }
        _ => commands::carry_out(&target),
    };
    process::dismiss_supervisor();
    let _ = judge::build::trim_cache(); // it may have been deleted meanwhile
    if let Some(signal) = sys::interruption() {
        return ExitCode::from(128 + signal as u8);
    }
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            report::to_stderr(format!("make {target}: {message}"));
            ExitCode::from(2)
        }
    }
}
