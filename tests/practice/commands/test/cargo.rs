//! Has cargo build a crate of tests, and runs it.
//!
//! Before a `[[test]]`, cargo builds every file in `src/bin/`, and stops at an unfinished one.
//! Before an example it builds none. So the tests are built as the examples in `tests/alone/`.

use crate::commands::json;
use crate::judge::build::Program;
use crate::judge::files::{create, read, stem_of, Result};
use crate::judge::report::progress;
use crate::judge::run::limits::Limits;
use crate::judge::run::scratch::{self, Scratch};
use crate::judge::run::{process, watch};
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq)]
pub enum Crate {
    Cases,
    Solutions,
    Suite,
}

impl Crate {
    fn name(self) -> &'static str {
        match self {
            Crate::Cases => "cases",
            Crate::Solutions => "solutions",
            Crate::Suite => "suite",
        }
    }
}

pub struct Tests {
    pub command: Command,
    /// The tests make their own folders in this one, so none is left however they end.
    scratch: Scratch,
}

impl Tests {
    pub fn build(which: Crate) -> Result<Tests> {
        let mut cargo = Command::new("cargo");
        cargo.args(["test", "--quiet", "--no-run", "--example", which.name()]);
        cargo.arg("--message-format=json-render-diagnostics");
        // Only the exhaustive checks repay the wait for an optimised build.
        if which != Crate::Solutions {
            cargo.env("CARGO_PROFILE_TEST_OPT_LEVEL", "0");
        }
        let scratch = Scratch::for_building()?;
        progress(format!("compiling the tests in tests/{}", which.name()));
        let (_, messages) = run_captured(cargo.env("TMPDIR", &*scratch), &scratch)?;
        progress("");
        let Some(executable) = messages.lines().find_map(executable_in) else {
            return Err("cargo could not build the tests; its message is above".into());
        };
        let mut command = Command::new(executable);
        command.env(scratch::OF_THE_TESTS, &*scratch);
        if which == Crate::Solutions {
            command.env("TMPDIR", &*scratch);
        }
        Ok(Tests { command, scratch })
    }

    /// assert_cmd will find this build of the solution.
    pub fn use_solution(&mut self, solution: &Program) {
        let variable = format!("CARGO_BIN_EXE_{}", stem_of(&solution.source));
        self.command.env(variable, &solution.executable);
    }

    /// Whether they pass.
    pub fn run(&mut self) -> Result<bool> {
        watch::in_own_group(self.command.stdin(Stdio::null()))
    }

    /// The same, and what the test runner would have printed.
    pub fn run_captured(&mut self) -> Result<(bool, String)> {
        run_captured(&mut self.command, &self.scratch)
    }

    /// Runs the ignored tests that have these names. That one is missing is an error,
    /// where the test runner would call it a success.
    pub fn run_ignored(&mut self, names: &[&str]) -> Result<bool> {
        let mut listing = Command::new(self.command.get_program());
        listing.args(["--ignored", "--list"]);
        let listed = process::output(listing, "", Limits::NONE)?.said();
        for name in names {
            if !listed.contains(&format!("{name}: test")) {
                return Err(format!(
                    "no test would run: there is no ignored test {name}"
                ));
            }
        }
        self.command.args(["--ignored", "--nocapture"]).args(names);
        self.run()
    }
}

fn run_captured(command: &mut Command, scratch: &Scratch) -> Result<(bool, String)> {
    let stdout = scratch.join("stdout");
    command.stdin(Stdio::null()).stdout(create(&stdout)?);
    let succeeded = watch::in_own_group(command)?;
    Ok((
        succeeded,
        String::from_utf8_lossy(&read(&stdout)?).into_owned(),
    ))
}

/// Of cargo's messages, only the one for the tests names an executable.
fn executable_in(message: &str) -> Option<String> {
    let message = json::parse(message.as_bytes()).ok()?;
    message.get("executable").text().map(String::from)
}
