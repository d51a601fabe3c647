//! What holds for each file in `src/bin/`, found without being named.

use super::support::{assert_no_faults, bare, solution};
use crate::judge::{cases, Result};
use std::path::{Path, PathBuf};

/// The problems that this repository promises for every edition; any other is held to 2021.
const EVERY_EDITION: [&str; 2] = ["clocks", "slide_unlock"];

fn is_chosen(problem: &String) -> bool {
    std::env::var("JUDGE_P").map_or(true, |chosen| chosen.is_empty() || chosen == *problem)
}

fn problems() -> Vec<String> {
    let problems: Vec<String> = cases::problems()
        .unwrap()
        .into_iter()
        .filter(is_chosen)
        .collect();
    assert!(!problems.is_empty(), "no problem was found in src/bin");
    problems
}

#[test]
fn passes_all_its_cases() {
    let faults = |problem: &String| -> Result<Vec<String>> {
        let (folder, binary) = (cases::folder_of(problem), solution::binary(problem));
        let cases = if folder.is_dir() {
            cases::in_tree(&folder)?
        } else {
            Vec::new()
        };
        if cases.is_empty() {
            let folder = folder.display();
            return Err(format!(
                "{problem} has no cases: add sample-1.in and .out in {folder}"
            ));
        }
        Ok(cases
            .iter()
            .filter_map(|case| solution::check_on_stdin(&binary, case).err())
            .collect())
    };
    assert_no_faults(
        problems()
            .iter()
            .flat_map(|p| faults(p).unwrap_or_else(|fault| vec![fault])),
    );
}

#[test]
fn no_case_is_without_a_problem() {
    let (root, problems) = (Path::new("testdata"), problems());
    let folders = cases::subfolders(root)
        .unwrap()
        .into_iter()
        .filter(is_chosen);
    let unsolved = folders.filter(|name| !problems.contains(name)).map(|name| {
        format!(
            "testdata/{name} has no solution: {} is missing",
            cases::source_of(&name).display()
        )
    });
    let loose = cases::in_folder(root).unwrap().into_iter();
    let loose = loose.map(|case| format!("{} is in no problem's folder", case.input.display()));
    assert_no_faults(unsolved.chain(loose));
}

#[test]
fn compiles_alone_as_on_a_judge() {
    submit_all("rustc".as_ref(), &bare::EDITIONS);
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
    submit_all(&rustc, &editions);
}

fn submit_all(rustc: &Path, editions: &[&str]) {
    assert_no_faults(problems().iter().flat_map(|problem| {
        if EVERY_EDITION.contains(&problem.as_str()) {
            bare::faults_in(editions, rustc, problem)
        } else {
            Vec::from_iter(bare::submit(rustc, problem, "2021").err())
        }
    }));
}
