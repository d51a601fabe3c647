//! cargo's step for one problem: the tests that have its name, and its other unit tests.

use super::cargo::{self, Report};
use super::SKIP_THE_JUDGE;
use crate::judge::data::problems::source_of;
use crate::judge::files::{entries, stem_of, Result};
use crate::judge::report::{listed, to_stdout};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// Says whether none fails. Another file that does not compile is no failure.
pub fn run(problem: &str) -> Result<bool> {
    let name = problem.replace('-', "_");
    let names = [name.to_lowercase(), name];
    let is_its_own = |file: &String| {
        let has_the_name = |line: &str| line.contains("fn ") && line.contains(&names[0]);
        let has_its_tests = || text_of(file).to_lowercase().lines().any(has_the_name);
        source_of(problem) == Path::new(file) || (file.starts_with("tests/") && has_its_tests())
    };

    let mut all_pass = true;
    let mut other_files = BTreeSet::new();
    for report in run_cargo(problem, &names)? {
        let files = report.files_not_built();
        if report.was_built() {
            all_pass &= report.succeeded;
        } else if files.is_empty() || files.iter().any(is_its_own) {
            to_stdout(report.text.trim_end());
            report.advise_on_editions()?;
            return Ok(false);
        } else {
            other_files.extend(files);
        }
    }
    if !other_files.is_empty() {
        let files = listed(&Vec::from_iter(other_files));
        to_stdout(format!(
            "some tests were left out, since cargo cannot build {files}"
        ));
    }
    Ok(all_pass)
}

fn run_cargo(problem: &str, names: &[String; 2]) -> Result<Vec<Report>> {
    let run_named = |targets: &[&str]| {
        cargo::run_showing_only_tests(cargo::test(targets).args(SKIP_THE_JUDGE).args(names))
    };
    let mut reports = vec![run_named(&[])?];
    let mut unit_tests = cargo::test(&["--bin", problem, "--"]);
    if reports[0].was_built() {
        unit_tests.args(["--skip", &names[0], "--skip", &names[1]]);
    } else {
        // One file stops the whole build, so each file of tests is tried by itself.
        for file in entries(Path::new("tests"))? {
            if file.extension() == Some("rs".as_ref()) {
                reports.push(run_named(&["--test", &stem_of(&file)])?);
            }
        }
    }
    // `--bin` overrides the `test = false` that a solution with no `main` needs.
    let source = source_of(problem);
    if source.exists() && !text_of(source).contains("#![no_main]") {
        reports.push(cargo::run_showing_only_tests(&mut unit_tests)?);
    }
    Ok(reports)
}

fn text_of(file: impl AsRef<Path>) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}
