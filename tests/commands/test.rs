//! `make test`, `make prove` and `make portable`: each is a part of the test suite.

use super::settings;
use crate::judge::{shell, Result};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

pub fn test() -> Result<bool> {
    let mut cargo = cargo_test();
    if settings::text("P").is_some() {
        // The suite reads P too, and leaves the other problems out of `every_problem`.
        cargo.args([
            "--",
            "suite::every_problem::",
            &format!("suite::{}::", settings::problem()?),
        ]);
    }
    hand_over(&mut cargo)
}

pub fn prove() -> Result<bool> {
    hand_over(cargo_test().args(["--", "--ignored", "--nocapture", "every_set_of_segments"]))
}

pub fn portable() -> Result<bool> {
    settings::problems()?;
    let (debians, given) = (PathBuf::from("/usr/bin/rustc"), settings::path("RUSTC_OLD"));
    let compiler = given.clone().unwrap_or(debians);
    let version = shell::output(Command::new(&compiler).arg("-V"));
    let version = version.map(|output| String::from_utf8_lossy(&output.stdout).into_owned());
    if given.is_none()
        && !version
            .as_ref()
            .is_ok_and(|text| text.starts_with("rustc 1.63."))
    {
        return Err(
            "give the path of rustc 1.63 with RUSTC_OLD=. It is Debian 12's `rustc` \
                    package; with rustup, install 1.63 and see \
                    `rustup which --toolchain 1.63 rustc`"
                .into(),
        );
    }
    eprint!("with {}", version?);
    // The tests compile in other directories, where a relative path would mean nothing.
    let is_path = compiler.components().count() > 1;
    let compiler = if is_path {
        crate::judge::absolute(&compiler)?
    } else {
        compiler
    };
    let arguments = ["--", "--ignored", "--nocapture", "old_compiler"];
    hand_over(
        cargo_test()
            .args(arguments)
            .env("JUDGE_RUSTC_OLD", compiler),
    )
}

fn cargo_test() -> Command {
    let mut cargo = Command::new("cargo");
    cargo.args(["test", "--test", "main"]);
    cargo
}

/// Becomes cargo, so this returns only if that fails.
fn hand_over(cargo: &mut Command) -> Result<bool> {
    eprintln!("{}", shell::show(cargo));
    let error = cargo.exec();
    Err(shell::not_started(cargo, &error))
}
