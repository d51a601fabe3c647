//! cargo's step for one problem. cargo lists the tests in each file that can hold the problem's,
//! and then runs those that are the problem's.

use super::cargo::{self, Report};
use super::holders::{self, has_the_name, Holder};
use super::{CargosStep, THE_JUDGES_STEP};
use crate::judge::data::problems::source_of;
use crate::judge::files::Result;
use crate::judge::report::{listed, to_stdout};

pub fn run(problem: &str) -> Result<CargosStep> {
    let mut step = CargosStep::default();
    for holder in holders::of(problem)? {
        let target: &[&str] = match &holder {
            Holder::Solution => &["--bin", problem],
            Holder::OwnFile(name) | Holder::SharedFile(name) => &["--test", name],
            Holder::Library => &["--lib"],
            Holder::Doctests => &["--doc"],
            Holder::SolutionWithNoMain => {
                let reason = format!("{} has #![no_main]", source_of(problem).display());
                step.left_out_since.insert(reason);
                continue;
            }
        };
        let listing = cargo::run_unseen(cargo::test(target).args(["--", "--list"]))?;
        if listing.succeeded {
            step.has_failed |= !run_its_tests(problem, &holder, target, &listing)?;
        } else if let Some(reason) = excuse(problem, &listing) {
            step.left_out_since.insert(reason);
        } else {
            to_stdout(listing.text.trim_end());
            listing.advise_on_editions()?;
            step.has_failed = true;
            break; // the next file may well fail with the same message
        }
    }
    Ok(step)
}

/// Says whether none fails.
fn run_its_tests(
    problem: &str,
    holder: &Holder,
    target: &[&str],
    listing: &Report,
) -> Result<bool> {
    let mut tests = cargo::test(target);
    let Some(names) = listing.listed_tests() else {
        to_stdout(format!(
            "The list of `cargo test {}` could not be read, so all its tests run.",
            target.join(" ")
        ));
        tests.args(["--", "--skip", THE_JUDGES_STEP]);
        return Ok(cargo::run_showing_only_tests(&mut tests)?.succeeded);
    };
    let is_the_problems = |test: &&str| match holder {
        _ if *test == THE_JUDGES_STEP => false,
        Holder::Solution | Holder::OwnFile(_) => true,
        Holder::Doctests => has_the_name(item_of_doctest(test), problem),
        _ => has_the_name(test, problem),
    };
    let (wanted, others): (Vec<_>, Vec<_>) = names.into_iter().partition(is_the_problems);
    if wanted.is_empty() {
        return Ok(true);
    }
    match holder {
        Holder::Doctests => tests.arg("--").args(skip_doctests(&others, &wanted)),
        _ => tests.args(["--", "--exact"]).args(wanted),
    };
    Ok(cargo::run_showing_only_tests(&mut tests)?.succeeded)
}

/// `sum`, of `src/lib.rs - sum (line 4)`.
fn item_of_doctest(test: &str) -> &str {
    test.split(' ').nth(2).unwrap_or_default()
}

/// rustdoc splits its arguments at spaces, so `--exact` cannot name a doctest. Each of the others
/// is skipped by the words of its name that no wanted name contains.
fn skip_doctests<'a>(others: &[&'a str], wanted: &[&str]) -> Vec<&'a str> {
    let mut arguments = Vec::new();
    for word in others.iter().flat_map(|test| test.split(' ')) {
        if !wanted.iter().any(|test| test.contains(word)) {
            arguments.extend(["--skip", word]);
        }
    }
    arguments
}

/// A build may fail for one reason only: other solutions do not compile.
fn excuse(problem: &str, build: &Report) -> Option<String> {
    let solutions = build.solutions_not_built();
    let is_all_that_failed = solutions.len() == build.failures_to_compile().count();
    let includes_its_own = solutions.get(problem) == Some(&source_of(problem));
    if solutions.is_empty() || !is_all_that_failed || includes_its_own {
        return None;
    }
    let files = Vec::from_iter(solutions.values().map(|file| file.display().to_string()));
    Some(format!("cargo cannot build {}", listed(&files)))
}
