//! A downloaded package, dropped into `testdata/` with no Rust file.

use super::{Outcome, Repo, FAILED, NO_HURRY};

/// Each case's answer is its input.
fn package(files: &str) -> Repo {
    let repo = Repo::new();
    for file in files.split(' ') {
        repo.write(&format!("testdata/1000A/{file}"), "1\n");
    }
    repo.script("mine", "cat");
    repo
}

fn practise(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "make practice P=1000A SRC=mine {NO_HURRY} {settings}"
    ))
}

/// The names of the cases that were accepted.
fn accepted(outcome: &Outcome) -> String {
    let lines = outcome
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("AC  "));
    let names: Vec<&str> = lines.filter_map(|line| line.split(' ').next()).collect();
    names.join(" ")
}

const FILES: &str = "UPPER.IN UPPER.Out sample/1.in sample/1.ans secret/g1/01.in secret/g1/01.ans \
    secret/g2/01.in secret/g2/01.ANS data/secret/x.in data/secret/x.ans \
    big/1.in big/1.out big/sample/2.in big/sample/2.out";

#[test]
fn sample_and_secret_are_top_level_at_any_depth() {
    let repo = package(FILES);
    let outcome = practise(&repo, "");
    assert_eq!(
        accepted(outcome.exits(0)),
        "sample/1 UPPER data/secret/x secret/g1/01 secret/g2/01"
    );
    outcome
        .says("other sets, not run: SET=big\n")
        .omits("Rename");

    repo.write("testdata/1000A/secret/g2/01.ANS", "2\n");
    practise(&repo, "")
        .exits(FAILED)
        .says("failed: secret/g2/01 (WA)");
}

#[test]
fn a_set_includes_its_subfolders() {
    let repo = package(FILES);
    for (settings, names) in [
        ("SET=big", "sample/2 1"),
        ("SET=sample", "1"),
        ("SET=secret/", "g1/01 g2/01"),
        ("SET=secret/g2", "01"),
        ("CASE=secret/g2/01", "secret/g2/01"),
        ("SET=secret CASE=g2/01.in", "g2/01"),
        ("CASE=UPPER", "UPPER"),
        ("CASE=testdata/1000A/UPPER.IN", "UPPER"),
    ] {
        assert_eq!(
            accepted(practise(&repo, settings).exits(0)),
            names,
            "{settings}"
        );
    }
    practise(&repo, "SET=big").says("other sets, not run: the top level (no SET)\n");
}

#[test]
fn files_that_look_like_cases_are_named() {
    let line = "not run, in testdata/1000A: 2.dat, 2.sol. Rename each pair";
    practise(&package("1.in 1.out 2.dat 2.sol"), "")
        .exits(0)
        .says(line);
    practise(&package("2.dat 2.sol"), "")
        .exits(FAILED)
        .says("has no cases")
        .says(line);
}

#[test]
fn real_layouts_drop_in() {
    let repo = Repo::new();
    repo.script("right", "read n; echo $((2 * n))");
    repo.script("always_two", "echo 2");
    for (package, result) in [
        ("atcoder", "1 of 2 cases passed; failed: random_01 (WA)"),
        ("library", "1 of 2 cases passed; failed: max_00 (WA)"),
        ("polygon", "1 of 2 cases passed; failed: tests/02 (WA)"),
        ("numbered", "1 of 2 cases passed; failed: 2 (WA)"),
        ("groups", "2 of 3 cases passed; failed: subtask2/1 (WA)"),
        ("kattis", "1 of 2 cases passed; failed: data/secret/1 (WA)"),
    ] {
        repo.add_fixture(&format!("packages/{package}"), "testdata");
        let practise = |program: &str| {
            repo.shell(&format!(
                "make practice P={package} SRC={program} {NO_HURRY}"
            ))
        };
        assert_eq!(practise("always_two").last_line(), result);
        practise("right").exits(0).omits("not run");
    }
}

#[test]
fn a_packages_configuration_is_named_until_there_are_settings() {
    let repo =
        package("problem.xml tests/01 tests/01.a files/tests/01 statements/e.01 statements/e.01.a");
    let note = "testdata/1000A/problem.xml was not read. Copy its limits to testdata/1000A/settings.txt as TL=";
    assert_eq!(
        practise(&repo, "").says(note).last_line(),
        "1 of 1 case passed"
    );
    repo.write("testdata/1000A/settings.txt", "");
    let by_path = practise(&repo, "CASE=testdata/1000A/tests/01.a");
    assert_eq!(accepted(by_path.omits("problem.xml")), "tests/01");
}

#[test]
fn a_users_own_invalid_inputs_are_still_a_set() {
    let repo = package("secret/1.in secret/1.ans invalid_input/1.in invalid_input/1.err");
    practise(&repo, "")
        .exits(0)
        .says("not run: SET=invalid_input");
}

#[test]
fn without_a_rust_file_src_is_needed() {
    let repo = package("sample/1.in sample/1.ans");
    for target in ["run", "practice"] {
        let outcome = repo.shell(&format!("make {target} P=1000A"));
        outcome
            .exits(FAILED)
            .says("there is no src/bin/1000A.rs: name your program with SRC=");
    }
    assert_eq!(
        repo.shell("make run P=1000A SRC=mine").exits(0).stdout,
        "1\n"
    );
}
