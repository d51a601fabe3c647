//! `make prove` and `make portable`: each runs some of the ignored tests in `tests/solutions/`.

use super::cargo::Package;
use super::NOT_BUILT;
use crate::commands::submission;
use crate::judge::data::problems;
use crate::judge::report::to_stderr;
use crate::judge::run::process;
use crate::judge::Result;
use crate::settings::Settings;
use std::path::PathBuf;

pub fn prove(settings: &Settings) -> Result<bool> {
    let mut settings = settings.clone();
    settings.problem = "slide_unlock".into();
    let Some(solution) = submission::compile(&settings)? else {
        return Ok(false);
    };
    let mut package = Package::new()?;
    package.use_solution(&settings.problem, &solution.executable);
    let tests = package.build_checks_of(&[&settings.problem])?;
    tests.ok_or(NOT_BUILT)?.run_ignored(&[
        "slide_unlock::exhaustive::every_set_of_segments",
        "slide_unlock::exhaustive::the_textbook_solution_on_every_set_that_a_pattern_contains",
    ])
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
    let mut tests = Package::new()?.build_checks_of(&[])?.ok_or(NOT_BUILT)?;
    tests.command.env("JUDGE_RUSTC_OLD", compiler);
    tests.run_ignored(&["old_compiler::compiles_alone_with_the_old_compiler"])
}
