//! `make portable`: each file in `src/bin/` compiles with an old rustc.

use crate::bare;
use crate::judge::data::problems;
use crate::support::assert_no_faults;
use std::path::PathBuf;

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
    let mut faults = Vec::new();
    for problem in chosen_solutions() {
        faults.extend(bare::faults_of(&rustc, &problem, &editions));
    }
    assert_no_faults(faults);
}
