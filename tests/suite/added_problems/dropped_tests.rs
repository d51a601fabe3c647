//! No failing test is dropped in silence, whatever its file is called and however cargo is set up.

use super::cargo_tests::{checkout, run};
use super::one_problem::{asked, with_stand_in};
use super::workbook::make_test;
use crate::targets::FAILED;
use std::fs;

const FAILING: &str = "#[test] fn sample1() { panic!() }";

#[test]
fn a_file_whose_name_cargo_has_for_another_must_be_renamed() {
    let repo = &checkout();
    for name in ["practice", "solutions", "suite"] {
        let file = format!("tests/{name}.rs");
        repo.write(&file, FAILING);
        let message = format!(
            "{file}: failed to run, since Cargo.toml gives the name {name} to tests/{name}/main.rs. \
             Rename the file"
        );
        let outcome = run(repo, "make test");
        outcome.exits(FAILED).says(&message);
        assert_eq!(outcome.last_line(), format!("make test: failed: {file}"));
        run(repo, "cargo test").exits(101).says(&message);
        fs::remove_file(repo.path(&file)).unwrap();
    }

    // Another name is free, and so is one whose table is gone.
    let manifest = repo.read("Cargo.toml");
    let table = "[[test]]\nname = \"suite\"\npath = \"tests/suite/main.rs\"\ntest = false\n";
    repo.write("Cargo.toml", manifest.replace(table, ""));
    repo.write("tests/suite.rs", "#[test] fn in_suite() {}");
    repo.write("tests/my_solutions.rs", "#[test] fn in_mine() {}");
    run(repo, "make test")
        .exits(0)
        .says("test in_suite ... ok")
        .says("test in_mine ... ok");
}

#[test]
fn such_a_file_fails_only_the_problems_whose_tests_it_can_hold() {
    let repo = &with_stand_in(&["a", "b", "suite"]);
    repo.write("tests/suite.rs", "#[test] fn a_small() {}");
    for problem in ["a", "suite"] {
        make_test(repo, &format!("P={problem}"))
            .exits(FAILED)
            .says("tests/suite.rs: failed to run, since Cargo.toml gives the name suite");
    }
    assert_eq!(asked(repo, "b"), "");
}
