//! `make prove` and `make portable`: each runs some of the ignored tests in `tests/solutions/`.

use super::cargo;
use crate::judge::data::problems;
use crate::judge::report::to_stderr;
use crate::judge::run::process;
use crate::judge::Result;
use crate::settings::Settings;
use std::path::PathBuf;

pub fn prove() -> Result<bool> {
    let names = [
        "slide_unlock::exhaustive::every_set_of_segments",
        "slide_unlock::exhaustive::the_textbook_solution_on_every_set_that_a_pattern_contains",
    ];
    run_ignored(&names, None)
}

pub fn portable(settings: &Settings) -> Result<bool> {
    for problem in settings.chosen_problems()? {
        let source = problems::source_of(&problem);
        if problem == settings.problem && !source.exists() {
            return Err(format!(
                "no test would run: there is no {}",
                source.display()
            ));
        }
    }
    let debians = PathBuf::from("/usr/bin/rustc");
    let compiler = settings.old_rustc.clone().unwrap_or(debians);
    let version = process::version_of(&compiler);
    let is_old = version
        .as_ref()
        .is_ok_and(|text| text.starts_with("rustc 1.63."));
    if settings.old_rustc.is_none() && !is_old {
        return Err(
            "give the path of rustc 1.63 with RUSTC_OLD=. It is Debian 12's `rustc` \
                    package; with rustup, install 1.63 and see \
                    `rustup which --toolchain 1.63 rustc`"
                .into(),
        );
    }
    to_stderr(format!("with {}", version?.trim_end()));
    let name = "old_compiler::compiles_alone_with_the_old_compiler";
    run_ignored(&[name], Some(compiler))
}

/// A test that is missing is an error here, where cargo would call that a success.
fn run_ignored(names: &[&str], old_rustc: Option<PathBuf>) -> Result<bool> {
    let mut tests = cargo::test(&["--test", "solutions", "--", "--ignored", "--nocapture"]);
    if let Some(compiler) = old_rustc {
        tests.env("JUDGE_RUSTC_OLD", compiler);
    }
    let report = cargo::run(tests.args(names))?;
    if report.succeeded && !report.text.contains(&format!(" {} passed;", names.len())) {
        return Err(format!("not all of these tests ran: {}", names.join(", ")));
    }
    Ok(report.succeeded)
}
