//! cargo's step for one problem: its unit tests, and the tests in `tests/cases.rs` that have
//! its name. The sources are searched first, so that a problem with none does not wait.

use super::cargo;
use crate::judge::data::problems::source_of;
use crate::judge::files::Result;
use crate::judge::report::{listed, progress, to_stdout};
use std::fs;
use std::path::Path;

pub struct Tests<'a> {
    problem: &'a str,
    has_unit_tests: bool,
    /// Of tests in `tests/cases.rs`, or of their modules.
    names: Vec<String>,
}

impl Tests<'_> {
    /// None if it has none.
    pub fn of(problem: &str) -> Option<Tests<'_>> {
        let tests = Tests {
            problem,
            has_unit_tests: has_an_attribute_for_tests(&text_of(&source_of(problem))),
            names: names_with(problem, &text_of(Path::new("tests/cases.rs"))),
        };
        (tests.has_unit_tests || !tests.names.is_empty()).then_some(tests)
    }

    /// Whether none fails.
    pub fn run(&self) -> Result<bool> {
        let mut all_pass = true;
        if self.has_unit_tests {
            all_pass &= cargo::run(&mut cargo::test(&["--bin", self.problem]))?.succeeded;
        }
        if !self.names.is_empty() && !self.is_kept_from_building()? {
            let mut tests = cargo::test(&["--test", "cases"]);
            tests.args(super::SKIP_THE_JUDGE).args(&self.names);
            all_pass &= cargo::run(&mut tests)?.succeeded;
        }
        Ok(all_pass)
    }

    /// cargo builds all of `src/` before `tests/cases.rs`. Says so if another file stops it.
    fn is_kept_from_building(&self) -> Result<bool> {
        progress("compiling tests/cases.rs");
        let built = cargo::run_in_silence(&mut cargo::test(&["--test", "cases", "--no-run"]))?;
        progress("");
        let solutions = built.solutions_not_built();
        let mut files = Vec::new();
        for solution in &solutions {
            files.push(source_of(solution).display().to_string());
        }
        if built.text.contains("` (lib) due to ") {
            files.push("src/lib.rs".into());
        }
        if files.is_empty() || solutions.contains(&self.problem) {
            return Ok(false);
        }
        to_stdout(format!(
            "tests/cases.rs was left out, since cargo cannot build {}",
            listed(&files)
        ));
        Ok(true)
    }
}

/// A file that is missing has no tests.
fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}

/// Such as `#[test]` or `#[cfg(test)]`.
fn has_an_attribute_for_tests(source: &str) -> bool {
    let after_each_start = source.split("#[").skip(1);
    let mut attributes = after_each_start.filter_map(|rest| rest.split_once(']'));
    attributes.any(|(attribute, _)| attribute.contains("test"))
}

/// For `sum`, these are such as `sum_on_stdin` and `big_sum`, but not `checksum`.
fn names_with(problem: &str, source: &str) -> Vec<String> {
    let mut wanted = format!("_{}_", problem.to_lowercase().replace('-', "_"));
    if problem.starts_with(|c: char| c.is_ascii_digit()) {
        wanted.remove(0); // Rust wants a letter before it, as in `p1000a`
    }
    let has_macros = source.contains("macro_rules!"); // then any word may become a test's name
    let mut names = Vec::new();
    let mut previous = "";
    for word in source.split(|c: char| !c.is_alphanumeric() && c != '_') {
        let may_be_a_test = previous == "fn" || previous == "mod" || has_macros;
        if may_be_a_test && format!("_{}_", word.to_lowercase()).contains(&wanted) {
            names.push(word.to_string());
        }
        previous = word;
    }
    names
}
