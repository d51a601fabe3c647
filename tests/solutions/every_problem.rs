//! What holds for each file in `src/bin/`, found without being named.

use crate::bare;
use crate::judge::build::may_read_more;
use crate::judge::data::cases;
use crate::judge::data::problems;
use crate::judge::files::entries;
use crate::support::assert_no_faults;
use std::path::{Path, PathBuf};

/// The problems that this repository promises for every edition; any other is held to 2021.
const EVERY_EDITION: [&str; 2] = ["clocks", "slide_unlock"];

fn chosen_solutions() -> Vec<String> {
    let chosen = std::env::var("JUDGE_P").unwrap_or_default();
    let mut solutions = problems::solutions().unwrap();
    solutions.retain(|problem| chosen.is_empty() || *problem == chosen);
    assert!(!solutions.is_empty(), "no problem was found in src/bin");
    solutions
}

#[test]
fn no_case_is_outside_a_problems_folder() {
    let mut faults = Vec::new();
    for path in entries(Path::new("testdata")).unwrap() {
        if path.is_file() && cases::is_part_of_a_case(&path) {
            faults.push(format!("{} is in no problem's folder", path.display()));
        }
    }
    assert_no_faults(faults);
}

#[test]
fn compiles_alone_as_on_a_judge() {
    // Under make, a solution that has failed already is not reported a second time.
    let mut finished = chosen_solutions();
    if let Ok(passed) = std::env::var("JUDGE_PASSED") {
        finished.retain(|problem| passed.lines().any(|name| name == problem));
    }
    // An added one has been compiled in this edition, so only its size or a second file can tell.
    finished.retain(|problem| {
        let source = std::fs::read(problems::source_of(problem)).unwrap();
        let is_in_doubt = source.len() >= bare::TOO_LONG || may_read_more(&source);
        is_in_doubt || EVERY_EDITION.contains(&problem.as_str())
    });
    submit_all(finished, "rustc".as_ref(), &bare::EDITIONS);
}

#[test]
#[ignore = "run by `make portable`"]
fn compiles_alone_with_the_old_compiler() {
    let rustc = PathBuf::from(std::env::var_os("JUDGE_RUSTC_OLD").expect("run `make portable`"));
    let knows = |edition: &&str| bare::compile(&rustc, b"fn main() {}", edition).is_ok();
    let editions: Vec<&str> = bare::EDITIONS.into_iter().filter(knows).collect();
    assert!(
        editions.contains(&"2021"),
        "{} cannot build edition 2021",
        rustc.display()
    );
    println!("editions: {}", editions.join(", "));
    submit_all(chosen_solutions(), &rustc, &editions);
}

fn submit_all(problems: Vec<String>, rustc: &Path, editions: &[&str]) {
    let mut faults = Vec::new();
    for problem in problems {
        let name = |edition: &str, fault| format!("{problem} alone, edition {edition}: {fault}");
        if !EVERY_EDITION.contains(&problem.as_str()) {
            let fault = bare::submit(rustc, &problem, "2021").err();
            faults.extend(fault.map(|fault| name("2021", fault)));
            continue;
        }
        for edition in editions {
            let fault = bare::submit_flawlessly(rustc, &problem, edition).err();
            faults.extend(fault.map(|fault| name(edition, fault)));
        }
    }
    assert_no_faults(faults);
}
