//! A downloaded package, dropped into `testdata/` with no Rust file.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{make_test, workbook};
use crate::support::have;

/// Each case's answer is its input.
fn package(files: &str) -> Repo {
    let repo = workbook();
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
    let note = "testdata/1000A/problem.xml was not read for its limits. Copy them to testdata/1000A/settings.txt as TL=";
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

#[test]
fn litter_is_named_in_one_line_and_gets_no_answer() {
    let litter = "1.in.bak 1.in:Zone.Identifier 1.in~ 1.out:Zone.Identifier 1.out~ 3.in.gz input.txt output.txt";
    let repo = package(&format!("1.in 1.out 2.in 2.out {litter}"));
    let outcome = practise(&repo, "");
    assert_eq!(accepted(outcome.exits(0)), "1 2");
    outcome.says(&format!(
        "not run, in testdata/1000A: {}.\n",
        litter.replace(' ', ", ")
    ));
    repo.shell("make answers P=1000A SRC=mine")
        .exits(0)
        .says("nothing was written");
    assert_eq!(accepted(&practise(&repo, "CASE=input.txt")), "input");
}

#[test]
fn a_copy_of_a_file_without_an_extension_is_known_by_its_original() {
    let repo = package("in/a out/a in/a.save out/a.save");
    assert_eq!(accepted(practise(&repo, "").exits(0)), "a");
}

#[test]
fn whole_packages_pass_and_the_file_with_their_limits_is_named() {
    for (files, limits) in [
        (
            "info.toml task.md hash.json checker.cpp checker gen/example_00.in gen/random.cpp gen/random \
             sol/correct.cpp sol/correct2 in/example_00.in out/example_00.out in/big_00.in out/big_00.out",
            "info.toml",
        ),
        (
            "problem.xml tags check.cpp check.exe doall.sh doall.bat stresses/001 files/testlib.h \
             files/tests/validator-tests/01 statement-sections/english/example.01 \
             statement-sections/english/example.01.a tests/01 tests/01.a tests/02 tests/02.a",
            "problem.xml",
        ),
        (
            "problem.yaml problem_en.md additional_file/large.in testdata/config.yaml \
             testdata/1.in testdata/1.out testdata/2.in testdata/2.out",
            "testdata/config.yaml",
        ),
    ] {
        let repo = package(files);
        for set in ["", "SET=."] {
            let outcome = practise(&repo, set);
            assert_eq!(outcome.exits(0).last_line(), "2 of 2 cases passed");
            outcome.says(&format!("1000A/{limits} was not read")).omits("Kattis").omits("not run");
            assert_eq!(outcome.stdout.contains("doall.sh makes them"), limits == "problem.xml");
        }
        repo.write("testdata/1000A/settings.txt", "SRC=../../mine");
        make_test(&repo, "P=1000A").exits(0).says("1000A: passed 2 cases\n");
    }
}

#[test]
fn a_checker_whose_header_is_elsewhere_is_given_the_flag() {
    if have("g++") {
        let repo = package("tests/01 tests/01.a");
        repo.write(
            "testdata/1000A/check.cpp",
            "#include \"testlib.h\"\nint main() { return OK; }",
        );
        let checker = "CHECKER=testdata/1000A/check.cpp";
        practise(&repo, checker)
            .exits(FAILED)
            .says("Put testlib.h beside it");
        repo.write("testdata/1000A/files/testlib.h", "const int OK = 0;");
        let flag = "CXXFLAGS=-Itestdata/1000A/files";
        practise(&repo, checker).says(&format!("Add {flag}\n"));
        practise(&repo, &format!("{checker} {flag}")).exits(0);
    }
}

#[test]
fn a_link_to_nothing_is_named_and_one_that_loops_is_an_error() {
    let repo = package("1.in 1.out big/1.in big/1.out");
    repo.shell("cd testdata/1000A; ln -s gone more; ln -s big again")
        .exits(0);
    practise(&repo, "")
        .exits(0)
        .says("more (a link to nothing)")
        .says("SET=again");
    for target in ["..", "../..", "up"] {
        repo.shell(&format!("ln -sfn {target} testdata/1000A/big/up"))
            .exits(0);
        practise(&repo, "")
            .exits(FAILED)
            .says("1000A/again/up is a link that loops");
    }
}
