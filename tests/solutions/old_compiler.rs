//! `make portable`: each file in `src/bin/` compiles with an old rustc.

use crate::bare;
use crate::judge::data::problems;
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
