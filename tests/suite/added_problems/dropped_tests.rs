//! No failing test is dropped in silence, whatever its file is called and however cargo is set up.

use super::cargo_tests::{append, checkout, run};
use super::one_problem::{asked, with_a_b_and_c, with_stand_in};
use super::workbook::{add_script, make_test};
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
        // For `--test suite`, cargo would build and run the judge's own tests.
        assert!(
            !repo.path("cargo.log").exists(),
            "{}",
            repo.read("cargo.log")
        );
    }
    assert_eq!(asked(repo, "b"), "");
}

#[test]
fn a_progress_bar_hides_no_test() {
    let repo = &with_a_b_and_c();
    let variables = "CARGO_TERM_PROGRESS_WHEN=always CARGO_TERM_PROGRESS_WIDTH=80";
    let config = "[term]\nprogress.when = \"always\"\nprogress.width = 80";
    for (problem, variables, config) in [("a", variables, ""), ("b", "", config)] {
        repo.write(".cargo/config.toml", config);
        append(repo, &format!("src/bin/{problem}.rs"), FAILING);
        run(repo, &format!("{variables} make test P={problem}"))
            .exits(FAILED)
            .says("test sample1 ... FAILED")
            .omits("Building")
            .omits("could not be read");
    }
}

#[test]
fn a_file_whose_listing_cannot_be_read_is_run_whole() {
    let repo = &with_stand_in(&["b"]);
    repo.write("tests/mine.rs", "fn b_small() {}");
    let with_listing = |listing: &str| {
        let cargo = format!(r#"case "$*" in *--list) printf '{listing}';; *) exit 101; esac"#);
        repo.script("bin/cargo", &cargo);
        make_test(repo, "P=b")
    };
    for listing in [
        "",
        r"[=>]    Finished \nb_small: test\n\n1 test, 0 benchmarks\n",
        r"    Finished \n",
        r"    Finished \nb_small: test [=>]\n\n1 test, 0 benchmarks\n",
    ] {
        with_listing(listing)
            .exits(FAILED)
            .says("The list of `cargo test --test mine` could not be read, so all its tests run.");
    }
    for listing in [
        r"    Finished \n0 tests, 0 benchmarks\n",
        r"    Finished \nc: test\nd: benchmark\n\n1 test, 1 benchmark\n",
        // As for doctests in edition 2024.
        r"    Finished \nc: test\n\n1 test, 0 benchmarks\nd: test\n\n1 test, 0 benchmarks\n",
    ] {
        with_listing(listing).exits(0).omits("could not be read");
    }
}

#[test]
fn a_file_with_its_own_harness_gives_its_own_result() {
    let repo = &with_a_b_and_c();
    append(
        repo,
        "Cargo.toml",
        "[[test]]\nname = \"a\"\nharness = false",
    );
    for (code, result) in [(0, 0), (1, FAILED)] {
        let harness = format!(
            r#"fn main() {{
                if std::env::args().all(|word| word != "--list") {{ std::process::exit({code}) }}
            }}"#
        );
        repo.write("tests/a.rs", harness);
        run(repo, "make test P=a").exits(result);
    }
}

#[test]
fn a_file_that_has_the_problems_name_as_whole_words_is_its_own() {
    let repo = &with_a_b_and_c();
    for file in ["sum_test.rs", "test_sum.rs", "two_sum.rs", "of-Sum/main.rs"] {
        let file = format!("tests/{file}");
        repo.write(&file, FAILING);
        run(repo, "make test P=sum")
            .exits(FAILED)
            .says("test sample1 ... FAILED");
        fs::remove_file(repo.path(&file)).unwrap();
    }

    add_script(repo, "two-sum", "cat", &["1"]);
    for file in ["checksum", "sums", "two_sum"] {
        repo.write(&format!("tests/{file}.rs"), FAILING);
    }
    run(repo, "make test P=sum").exits(0);
    run(repo, "make test P=two-sum").exits(FAILED);
    repo.shell("mv tests/two_sum.rs tests/test-two-sum.rs")
        .exits(0);
    run(repo, "make test P=two-sum").exits(FAILED);
}

#[test]
fn a_file_that_passes_erases_no_earlier_failure() {
    let repo = &with_a_b_and_c();
    append(repo, "src/bin/a.rs", FAILING);
    repo.write("tests/a.rs", "#[test] fn later() {}");
    run(repo, "make test P=a")
        .exits(FAILED)
        .says("test sample1 ... FAILED")
        .says("test later ... ok");
}
