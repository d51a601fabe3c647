//! The tests that cargo builds: `tests/cases.rs`, `tests/solutions/` and the owner's own.
//! These use the real cargo, so each repository serves several steps.

use super::workbook::{add_one, PRINTS_ONE};
use crate::judge::shell::quote;
use crate::repo::{copy_into, Repo};
use crate::support::Outcome;
use crate::targets::{FAILED, NO_HURRY};
use std::fs;

/// With its own copy of the tests, but none that a user has added.
fn checkout() -> Repo {
    let repo = Repo::new();
    fs::remove_file(repo.path("tests")).unwrap();
    let ours = [
        "tests/harness",
        "tests/practice",
        "tests/problems",
        "tests/right",
        "tests/solutions",
        "tests/support",
    ];
    copy_into(&repo.path(""), &ours);
    repo.write("tests/cases.rs", our_core_tests());
    // The tool is newer than this copy of its sources, and so is not built again.
    let tool = "cp target/practice tool && mv tool target/practice";
    repo.shell(tool).exits(0);
    repo.write("testdata/settings.txt", NO_HURRY);
    lend_crates(&repo);
    repo
}

/// `tests/cases.rs`, without the tests that its owner has added.
fn our_core_tests() -> String {
    let ours = [
        "fn clocks_on_stdin(",
        "fn clocks_from_clocks_in_to_clocks_out(",
        "fn slide_unlock_on_stdin(",
        "fn clocks_and_slide_unlock_refuse_bad_input(",
        "fn the_judge_passes_every_solution(",
    ];
    let text = fs::read_to_string("tests/cases.rs").unwrap();
    text.split_inclusive("\n}\n")
        .filter(|test| ours.iter().any(|start| test.contains(start)))
        .collect()
}

/// Gives the repository the crates that are compiled already, to save compiling them again.
fn lend_crates(repo: &Repo) {
    let deps = quote(std::env::current_exe().unwrap().with_file_name(""));
    let copy = format!(
        "mkdir -p built/debug/deps; cp -pR {deps}/../.fingerprint {deps}/../build built/debug; \
         cp -p {deps}/lib* built/debug/deps"
    );
    repo.shell(&copy).exits(0);
}

fn run(repo: &Repo, line: &str) -> Outcome {
    let cargos = "CARGO_TARGET_DIR=built CARGO_NET_OFFLINE=true CARGO_PROFILE_TEST_OPT_LEVEL=0";
    repo.shell(&format!("export {cargos}; {line}"))
}

/// Puts a file in place as `mv` does, with a date before that of any build.
fn move_in_old(repo: &Repo, path: &str, text: &str) {
    repo.write("old", text);
    repo.shell(&format!("touch -t 200101010000 old && mv old {path}"))
        .exits(0);
}

/// In place of the exhaustive checks, which take long and want all the real cases.
fn skip_the_checks(repo: &Repo) {
    repo.write("tests/solutions/main.rs", "");
}

const MINE: &str = r#"use assert_cmd::{cargo::cargo_bin_cmd, Command};
    use predicates::prelude::*;

    #[test]
    fn by_the_macro() {
        let starts_well = predicate::str::starts_with("4 5");
        cargo_bin_cmd!("clocks").write_stdin("9 9 12 6 6 6 6 3 6").assert().stdout(starts_well);
    }

    #[test]
    fn my_own_test() {
        Command::cargo_bin("one").unwrap().assert().stdout(predicate::str::contains("1"));
    }"#;

#[test]
fn the_owners_tests_run_beside_unfinished_work() {
    let repo = &checkout();
    skip_the_checks(repo);
    add_one(repo, PRINTS_ONE);
    repo.write("tests/mine.rs", MINE);
    run(repo, "make test")
        .exits(0)
        .says("tests/cases.rs: passed\ntests/mine.rs: passed\n");

    let failing = MINE.replace(r#"contains("1")"#, r#"contains("seven")"#);
    move_in_old(repo, "tests/mine.rs", &failing);
    run(repo, "cargo test --test mine")
        .exits(101)
        .says("my_own_test");
    repo.write("src/bin/half.rs", "fn half( {");
    repo.write("tests/broken/main.rs", "no test");
    run(repo, "make test")
        .exits(FAILED)
        .says("half: does not compile")
        .says("tests/broken/main.rs: does not compile")
        .says("---- my_own_test stdout ----")
        .says("var.contains(seven)")
        .says("tests/mine.rs: failed")
        .omits("by_the_macro");
    run(repo, "make test P=clocks").exits(0);

    repo.shell("rm -r src/bin/half.rs tests/broken").exits(0);
    repo.write("src/bin/one.rs", "fn half( {");
    let added = r#"
        #[test]
        fn right() { Command::cargo_bin("clocks").unwrap().arg("--help").assert().code(0); }
        #[test]
        fn gives_up() -> Result<(), &'static str> { Err("my reason") }"#;
    repo.write("tests/cases.rs", repo.read("tests/cases.rs") + added);
    run(repo, "make test")
        .says("---- gives_up stdout ----\nError: \"my reason\"\ntests/cases.rs: failed")
        .says("one is unfinished")
        .omits("right stdout")
        .omits("broken");
}

#[test]
fn the_core_tests_take_any_stored_case_and_name_one_that_fails() {
    let repo = &checkout();
    skip_the_checks(repo);
    let board = "9 9 12\r\n6 6 6\r\n6 3 6\r\n";
    repo.add_case("clocks/windows", board, "\u{feff}4 5 8 9\r\n");
    repo.add_case("clocks/untidy", board, "4 5 8 9 \n\n");
    repo.write("testdata/clocks/in/a.txt", board);
    repo.write("testdata/clocks/out/a.txt", "4 5 8 9");
    repo.write("testdata/clocks/windows.in~", "litter");
    repo.write("testdata/slide_unlock/bad.in", "x");
    repo.write("testdata/slide_unlock/bad.err", "any words");
    repo.write("testdata/slide_unlock/settings.txt", "STRICT=0");
    repo.write("clocks.in", "left by an earlier run");
    run(repo, "make test")
        .exits(0)
        .says("tests/cases.rs: passed, apart from what is skipped above")
        .says("under STRICT=0, slide_unlock may give any message");

    // Under plain cargo, each test meets a wrong answer, and so does the judge.
    fs::remove_file(repo.path("testdata/slide_unlock/settings.txt")).unwrap();
    repo.write("testdata/clocks/out/a.txt", "4 5 8\n");
    repo.add_case("slide_unlock/wrong", "0\n", "3891120\n");
    add_one(repo, PRINTS_ONE);
    repo.write("testdata/one/settings.txt", "CHECKER=/usr/bin/false");
    run(repo, "cargo test --test cases")
        .exits(101)
        .says("case=`testdata/clocks/in/a.txt`")
        .says("testdata/clocks/in/a.txt: clocks.out holds \"4 5 8 9\\n\"")
        .says("case=`testdata/slide_unlock/wrong.in`")
        .says("case=`testdata/slide_unlock/bad.in`")
        .says("one: failed 1 of 1 case: 1 (WA)")
        .says("0 passed; 5 failed");

    // Under make they wait for the judge, which has explained those failures.
    fs::remove_file(repo.path("src/bin/clocks.rs")).unwrap();
    run(repo, "make test")
        .exits(FAILED)
        .says("SKIPPED slide_unlock_on_stdin: slide_unlock has failed above")
        .says("SKIPPED clocks_from_clocks_in_to_clocks_out: there is no src/bin/clocks.rs")
        .says("clocks, exhaustively: skipped, since there is no src/bin/clocks.rs")
        .says("slide_unlock, exhaustively: not run until it passes")
        .omits("case=");
}

#[test]
#[ignore = "builds the exhaustive checks four times; run by .ci/run"]
fn the_checks_of_one_solution_are_whole_and_never_stale() {
    let repo = &checkout();
    copy_into(&repo.path(""), &["testdata/clocks"]);
    let clocks = "src/bin/clocks.rs";
    let right = repo.read(clocks);
    let edited = |old: &str, new: &str| {
        assert_eq!(right.matches(old).count(), 1, "{old}");
        right.replace(old, new)
    };
    let runner = r#"$(rustc -vV | sed -n 's/host: //p' | tr a-z- A-Z_)_RUNNER=env"#;
    let test = || {
        run(
            repo,
            &format!("env CARGO_TARGET_{runner} make test P=clocks"),
        )
    };

    let other = repo.read("src/bin/slide_unlock.rs");
    repo.write("src/bin/slide_unlock.rs", "fn half( {");
    test().exits(0).says("clocks, exhaustively: passed");
    repo.write("src/bin/slide_unlock.rs", other);

    let start = "pub fn solve(board: Board) -> Counts {";
    let one_wrong = format!("{start} if board == [0, 1, 2, 3, 0, 1, 2, 3, 1] {{ return [0; 9]; }}");
    move_in_old(repo, clocks, &edited(start, &one_wrong));
    test()
        .exits(FAILED)
        .says("clocks: passed")
        .says("every_board_in_both_notations");
    move_in_old(repo, clocks, &right);
    test().exits(0);

    repo.write(clocks, edited("skipped as titles", "skipped"));
    test()
        .exits(FAILED)
        .says("skipped_lines_with_digits_are_named_in_one_note")
        .says("the_two_copies_are_the_same");
}
