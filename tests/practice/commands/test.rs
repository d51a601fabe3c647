//! `make test`, `make prove` and `make portable`: each runs a part of the tests.

use super::cargo;
use super::submission::{self, Submission};
use crate::judge::build::Language;
use crate::judge::limits::Limits;
use crate::judge::report::{say, tell};
use crate::judge::scratch::Scratch;
use crate::judge::verdict::{default_limits, Judge, Verdict};
use crate::judge::{cannot, cases, checker, explain, process, read, sets::Sets, Result};
use crate::settings::Settings;
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub fn test(settings: &Settings) -> Result<bool> {
    // Each solution is built as `make practice` builds it, so that the two agree.
    let binaries = Scratch::for_building()?;
    let mut in_use = Vec::new(); // so that no other run drops them from the cache
    for problem in settings.chosen_problems()? {
        if !cases::source_of(&problem).exists() {
            continue; // tests/cases.rs reports it as skipped
        }
        let settings = settings.for_problem(&problem)?;
        let Some(submission) = Submission::build(&settings)? else {
            return Ok(false);
        };
        if let Some(note) = Sets::of(&problem)?.note_on_odd_files() {
            say(note);
        }
        let link = binaries.join(&problem);
        symlink(&submission.program.executable, &link).map_err(cannot("create", &link))?;
        if !keeps_to_stated_limits(&submission, &settings)? {
            return Ok(false);
        }
        in_use.push(submission);
    }

    // Every new problem has cargo compile that crate again, and it has little to compute.
    let mut cases = cargo::test_crate("cases");
    cases
        .env("JUDGE_SOLUTIONS", &*binaries)
        .env("CARGO_PROFILE_TEST_OPT_LEVEL", "0");
    if !cargo::run(&mut cases)? {
        return Ok(false);
    }

    let problem = &settings.problem;
    let mut suite = cargo::test_crate("suite");
    if problem.is_empty() {
        cargo::run(&mut suite)
    } else if Path::new("tests/suite").join(problem).is_dir() {
        cargo::run(suite.args(["--", "every_problem::", &format!("{problem}::")]))
    } else {
        Ok(true)
    }
}

/// Only the limits that were set count: a default one would make this a timed test.
fn keeps_to_stated_limits(submission: &Submission, settings: &Settings) -> Result<bool> {
    if settings.time.is_none() && settings.memory.is_none() && settings.output.is_none() {
        return Ok(true);
    }
    let generous = Limits::of_tool(Duration::from_secs(60));
    let limits = submission::limits(settings, generous);
    let judge = Judge {
        limits,
        checker: None,
        ..submission.judge(settings)
    };
    let mut kept = true;
    for case in cases::in_tree(&cases::folder_of(judge.problem))? {
        let Ok(test) = case.load() else {
            continue; // tests/cases.rs reports it
        };
        let trial = judge.try_on(test)?;
        if matches!(
            trial.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        ) {
            explain::say_line(&judge, &case.input.display().to_string(), &trial);
            kept = false;
        }
    }
    if kept {
        say(format!("{} keeps to its limits", judge.problem));
    }
    Ok(kept)
}

/// `target/practice check INPUT OUTPUT ANSWER`: asks the problem's checker, for tests/cases.rs.
pub fn check(settings: &Settings, arguments: &[OsString]) -> Result<bool> {
    let limits = submission::limits(settings, default_limits(Language::Rust));
    let checker = submission::checker(settings, limits)?;
    let (Some(checker), [input, output, answer]) = (checker, arguments) else {
        return Err("this needs a CHECKER, and three files".into());
    };
    let input = read(input.as_ref())?;
    let output = read(output.as_ref())?;
    let answer = read(answer.as_ref())?;
    match checker::objection(&checker, &input, &output, &answer)? {
        Some(message) => {
            tell(format!("the checker says: {}", message.trim_end()));
            Ok(false)
        }
        None => Ok(true),
    }
}

pub fn prove() -> Result<bool> {
    cargo::run_ignored(
        cargo::test_crate("suite"),
        "slide_unlock::exhaustive::every_set_of_segments",
    )
}

pub fn portable(settings: &Settings) -> Result<bool> {
    for problem in settings.chosen_problems()? {
        let source = cases::source_of(&problem);
        if problem == settings.problem && !source.exists() {
            return Err(format!(
                "no test would run: there is no {}",
                source.display()
            ));
        }
    }
    let debians = PathBuf::from("/usr/bin/rustc");
    let compiler = settings.old_rustc.clone().unwrap_or(debians);
    let version = process::output(Command::new(&compiler).arg("-V"), Limits::NONE);
    let version = version.map(|run| run.said());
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
    tell(format!("with {}", version?.trim_end()));
    let mut cargo = cargo::test_crate("suite");
    cargo.env("JUDGE_RUSTC_OLD", compiler);
    cargo::run_ignored(cargo, "every_problem::compiles_alone_with_the_old_compiler")
}
