//! cargo's step for one problem: the tests that have its name, and its other unit tests.

use super::cargo::{self, Report};
use super::SKIP_THE_JUDGE;
use crate::judge::data::problems::source_of;
use crate::judge::files::{entries, read_text, stem_of, Result};
use crate::judge::report::{listed, to_stdout};
use std::collections::BTreeSet;
use std::path::Path;

/// Says whether none fails. Another file that does not compile is no failure.
pub fn run(problem: &str) -> Result<bool> {
    let mut all_pass = true;
    let mut other_files = BTreeSet::new();
    for report in run_cargo(problem)? {
        let files = report.files_not_built();
        if report.was_built() {
            all_pass &= report.succeeded;
        } else if files.is_empty() || files.iter().any(|file| belongs_to(problem, file)) {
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

fn run_cargo(problem: &str) -> Result<Vec<Report>> {
    let name = problem.replace('-', "_");
    let names = [&name.to_lowercase(), &name];
    let run_named = |targets: &[&str]| {
        cargo::run_showing_only_tests(cargo::test(targets).args(SKIP_THE_JUDGE).args(names))
    };
    let mut reports = vec![run_named(&[])?];
    let mut unit_tests = cargo::test(&["--bin", problem, "--"]);
    if reports[0].was_built() {
        unit_tests.args(["--skip", names[0], "--skip", names[1]]);
    } else {
        // One file stops the whole build, so each file of tests is tried by itself.
        for file in entries(Path::new("tests"))? {
            if file.extension() == Some("rs".as_ref()) {
                reports.push(run_named(&["--test", &stem_of(&file)])?);
            }
        }
    }
    // `--bin` overrides the `test = false` that a solution with no `main` needs.
    if read_text(&source_of(problem)).is_ok_and(|text| !text.contains("#![no_main]")) {
        reports.push(cargo::run_showing_only_tests(&mut unit_tests)?);
    }
    Ok(reports)
}

/// Its solution, or a file of tests with a function that has its name.
fn belongs_to(problem: &str, file: &str) -> bool {
    let name = problem.replace('-', "_").to_lowercase();
    let text = read_text(file.as_ref()).unwrap_or_default().to_lowercase();
    let has_the_name = |line: &str| line.contains("fn ") && line.contains(&name);
    source_of(problem) == Path::new(file)
        || (file.starts_with("tests/") && text.lines().any(has_the_name))
}
