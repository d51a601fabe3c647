//! cargo's step of `make test`, and `tests/cases.rs`. These use the real cargo, so each
//! repository serves several steps.

use super::workbook::{add_one, PRINTS_ONE, WITH_NO_MAIN};
use crate::judge::shell::quote;
use crate::repo::{copy_into, Repo};
use crate::support::child::wait_until;
use crate::support::Outcome;
use crate::targets::{FAILED, NO_HURRY};
use std::fs;

const CARGO_VARIABLES: &str =
    "export CARGO_TARGET_DIR=built CARGO_NET_OFFLINE=true CARGO_PROFILE_TEST_OPT_LEVEL=0";

/// With its own copy of the tests, but none that a user has added.
pub fn checkout() -> Repo {
    let repo = Repo::new();
    fs::remove_file(repo.path("tests")).unwrap();
    copy_into(&repo.path(""), &["tests/practice", "tests/problems"]);
    let ours = [
        "clocks_on_stdin",
        "clocks_from_clocks_in_to_clocks_out",
        "slide_unlock_on_stdin",
        "clocks_refuses_bad_input",
        "slide_unlock_refuses_bad_input",
        "the_judge_passes_every_solution",
    ];
    let cases = fs::read_to_string("tests/cases.rs").unwrap();
    repo.write(
        "tests/cases.rs",
        with_only(&cases, |name| ours.contains(&name)),
    );
    for problem in ["clocks", "slide_unlock"] {
        for extension in ["in", "err"] {
            let file = format!("testdata/{problem}/invalid/empty.{extension}");
            copy_into(&repo.path(""), &[&file]);
        }
    }
    // The tool is newer than this copy of its sources, and so is not built again.
    let tool = "cp target/practice tool && mv tool target/practice";
    repo.shell(tool).exits(0);
    repo.write("testdata/settings.txt", NO_HURRY);
    lend_crates(&repo);
    repo
}

/// The source, without the tests whose names are not wanted.
fn with_only(source: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut kept = String::new();
    for item in source.split_inclusive("\n}\n") {
        match item.split_once("#[test]\nfn ") {
            Some((above, test)) if !is_wanted(test.split('(').next().unwrap()) => kept += above,
            _ => kept += item,
        }
    }
    kept
}

/// Gives the repository the crates that are compiled already, to save compiling them again.
fn lend_crates(repo: &Repo) {
    let deps = quote(std::env::current_exe().unwrap().with_file_name(""));
    let copy = format!(
        "mkdir -p built/debug/deps; cp -pR {deps}/../.fingerprint {deps}/../build built/debug; \
         cp -p {deps}/lib* built/debug/deps; rm -r built/debug/.fingerprint/judge-solutions-*"
    );
    repo.shell(&copy).exits(0);
}

pub fn run(repo: &Repo, line: &str) -> Outcome {
    repo.shell(&format!("{CARGO_VARIABLES}; {line}"))
}

pub fn append(repo: &Repo, file: &str, text: &str) {
    repo.write(file, repo.read(file) + text);
}

const MINE: &str = r#"
    #[test]
    fn golden() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden.txt");
        match std::fs::read_to_string(file) {
            Ok(text) => assert_eq!(text, "gold"),
            Err(_) => std::fs::write(file, "gold").unwrap(),
        }
    }

    #[test]
    fn the_main_binary() {
        assert_cmd::cargo::cargo_bin_cmd!("judge-solutions").assert().stdout("1\n");
    }

    #[test]
    #[should_panic]
    fn a_debug_assertion() {
        debug_assert!(std::env::args().count() == 0);
    }

    #[test]
    #[should_panic]
    fn an_overflow() {
        std::hint::black_box(std::hint::black_box(u8::MAX) + 1);
    }"#;

#[test]
fn cargo_runs_the_owners_tests_as_it_always_does() {
    let repo = &checkout();
    add_one(repo, PRINTS_ONE);
    repo.write("src/main.rs", PRINTS_ONE);
    repo.write("tests/mine.rs", MINE);
    repo.write("tests/later.rs", "#[test] #[ignore] fn later() {}");
    let manifest = repo.read("Cargo.toml");
    let with_default = "[package]\ndefault-run = \"clocks\"";
    repo.write("Cargo.toml", manifest.replace("[package]", with_default));
    let outcome = run(repo, "make test");
    outcome
        .exits(0)
        .says("test clocks_from_clocks_in_to_clocks_out ... ok\n")
        .says("test the_main_binary ... ok\n")
        .says("test a_debug_assertion - should panic ... ok\n")
        .says("test an_overflow - should panic ... ok\n")
        .says("0 passed; 0 failed; 1 ignored")
        .omits("the_judge_passes")
        .omits("src/bin/");
    assert_eq!(outcome.last_line(), "make test: passed");
    assert_eq!(repo.read("tests/golden.txt"), "gold");

    repo.write("tests/golden.txt", "lead");
    append(repo, "src/bin/one.rs", "#[test] fn unit() { panic!() }");
    repo.write(
        "src/lib.rs",
        "/// ```\n/// panic!()\n/// ```\npub fn f() {}",
    );
    let outcome = run(repo, "make test");
    outcome
        .exits(FAILED)
        .says("test golden ... FAILED")
        .says("Running unittests src/bin/one.rs")
        .says("test unit ... FAILED")
        .says("test src/lib.rs - f (line 1) ... FAILED");
    assert_eq!(outcome.last_line(), "make test: failed: cargo's tests");
    run(repo, "make test P=one")
        .exits(FAILED)
        .says("test unit ... FAILED")
        .omits("golden");
}

const LEAVES: &str = "
    #[test] fn a_fails() { panic!() }
    #[test] fn b_leaves() { std::process::exit(0) }";

/// It begins as a report of tests does, and then passes on the report of another binary.
const OWN_HARNESS: &str = r#"fn main() {
    println!("running 3 tests");
    println!("     Running inner (x)\n\nrunning 1 test\n\ntest result: ok. 1 passed");
}"#;

#[test]
fn a_binary_that_leaves_before_its_result_fails_and_one_with_its_own_harness_passes() {
    let repo = &checkout();
    repo.write("tests/own.rs", OWN_HARNESS);
    append(
        repo,
        "Cargo.toml",
        "[[test]]\nname = \"own\"\nharness = false",
    );
    run(repo, "make test").exits(0).says("running 3 tests");

    add_one(repo, &format!("{PRINTS_ONE}{LEAVES}"));
    repo.write("tests/mine.rs", LEAVES);
    for variables in [
        "RUST_TEST_THREADS=1 CARGO_TERM_QUIET=true",
        "RUST_TEST_THREADS=2",
    ] {
        run(repo, &format!("{variables} make test"))
            .exits(FAILED)
            .says("error: unittests src/bin/one.rs ended before its tests gave a result")
            .says("error: tests/mine.rs ended before")
            .omits("cases.rs ended")
            .omits("own.rs ended");
    }
}

#[test]
fn a_member_of_a_workspace_passes_and_a_test_that_hangs_is_named() {
    let repo = &checkout();
    repo.shell("mkdir member; mv Cargo.toml Makefile src target testdata tests member")
        .exits(0);
    repo.write("Cargo.toml", "[workspace]\nmembers = [\"member\"]");
    let hangs = r#"#[test] fn hangs() {
        while std::fs::metadata("go").is_err() { std::thread::yield_now() }
    }"#;
    repo.write("member/tests/mine.rs", hangs);
    repo.write("said", "");
    // With one thread, cargo names it at once. With more, it would after a minute.
    let make = repo.start(&format!(
        "{CARGO_VARIABLES} RUST_TEST_THREADS=1; \
         CARGO_TARGET_DIR=../built make --no-print-directory -C member test >> said \
         || {{ echo make test: broke off >> said; false; }}"
    ));
    wait_until("it is named, or all has ended", || {
        let said = repo.read("said");
        said.ends_with("test hangs ... ") || said.contains("make test: ")
    });
    repo.write("member/go", "");
    assert_eq!(make.finish().code, Some(0), "{}", repo.read("said"));
}

#[test]
fn the_core_tests_try_stdin_and_files_apart() {
    let repo = &checkout();
    // The judge offers both ways at once, and each of these takes the one that it gets right.
    let with_files = r#"fn main() {
        if std::fs::metadata("clocks.in").is_ok() { std::fs::write("clocks.out", "4 5 8 9\n").unwrap() }
    }"#;
    let on_stdin = r#"fn main() { println!("4 5 8 9") }"#;
    repo.shell("rm -r testdata/clocks/invalid").exits(0);
    for (source, passes, fails) in [
        (with_files, "to_clocks_out", "on_stdin"),
        (on_stdin, "on_stdin", "to_clocks_out"),
    ] {
        repo.write("src/bin/clocks.rs", source);
        run(repo, "make test P=clocks")
            .exits(FAILED)
            .says("clocks: passed 2 cases")
            .says(&format!("{passes} ... ok"))
            .says(&format!("{fails} ... FAILED"))
            .says("testdata/clocks/ has no .in file with a .err file beside it")
            .omits("slide_unlock");
    }
}

#[test]
fn a_copied_test_never_runs_the_binary_of_a_solution_that_is_gone() {
    let repo = &checkout();
    repo.shell("cp -R testdata/clocks testdata/mine; cp src/bin/clocks.rs src/bin/mine.rs")
        .exits(0);
    let cases = repo.read("tests/cases.rs");
    for item in cases.split_inclusive("\n}\n") {
        if let Some((_, rest)) = item.split_once("#[test]\nfn clocks_") {
            let rest = rest.replace("\"clocks\"", "\"mine\"");
            append(repo, "tests/cases.rs", &format!("#[test] fn mine_{rest}"));
        }
    }
    run(repo, "cargo test mine").exits(0).says(" 3 passed");

    fs::remove_file(repo.path("src/bin/mine.rs")).unwrap();
    run(repo, "cargo test mine")
        .exits(101)
        .says("`CARGO_BIN_EXE_mine` not defined")
        .says("due to 3 previous errors");
}

#[test]
fn a_solution_in_another_edition_gets_a_remedy_that_works() {
    let repo = &checkout();
    add_one(
        repo,
        r#"fn main() { println!("{}", size_of::<Box<dyn Future<Output = ()>>>() / 16) }"#,
    );
    append(repo, "src/bin/one.rs", "#[test] fn unit() {}");
    repo.write("testdata/one/settings.txt", "FLAGS=--edition=2024");
    let remedy = "[[bin]]\nname = \"one\"\nedition = \"2024\"\n";
    for line in ["make test", "make test P=one"] {
        run(repo, line)
            .exits(FAILED)
            .says("one: passed 1 case")
            .says("cannot find trait `Future`")
            .says(remedy);
    }
    append(repo, "Cargo.toml", remedy);

    let old = r#"fn main() { let async = 1; println!("{}", async) }"#;
    repo.write("src/bin/old.rs", old);
    repo.add_case("old/1", "1\n", "1\n");
    repo.write("testdata/old/settings.txt", "FLAGS=--edition=2015");
    let remedy = "[[bin]]\nname = \"old\"\nedition = \"2015\"\n";
    run(repo, "make test").exits(FAILED).says(remedy);
    append(repo, "Cargo.toml", remedy);
    run(repo, "make test").exits(0);
}

#[test]
fn a_solution_with_no_main_passes_with_the_manuals_remedy() {
    let repo = &checkout();
    add_one(repo, WITH_NO_MAIN);
    append(repo, "Cargo.toml", "[[bin]]\nname = \"one\"\ntest = false");
    run(repo, "make test && make test P=one").exits(0);
}

#[test]
fn the_core_tests_take_any_stored_case_and_name_one_that_fails() {
    let repo = &checkout();
    let board = "9 9 12\r\n6 6 6\r\n6 3 6\r\n";
    repo.add_case("clocks/windows", board, "\u{feff}4 5 8 9\r\n");
    repo.add_case("clocks/untidy", board, "4 5 8 9 \n\n");
    repo.add_case("clocks/.hidden", board, "not run");
    repo.add_case("clocks/data/sample/1", board, "only for display");
    for (file, text) in [
        ("clocks/data/sample/1.ans", "4 5 8 9"),
        ("clocks/in/a.txt", board),
        ("clocks/out/a.txt", "4 5 8 9"),
        ("clocks/windows.in~", "litter"),
        ("clocks/windows.err", "a log"),
        ("slide_unlock/bad.in", "x"),
        ("slide_unlock/bad.err", "any words"),
        ("slide_unlock/settings.txt", "STRICT=0"),
        ("../clocks.in", "left by an earlier run"),
    ] {
        repo.write(&format!("testdata/{file}"), text);
    }
    run(repo, "make test").exits(0).says("5 passed");
    assert_eq!(repo.path("built/tmp").read_dir().unwrap().count(), 0);

    // Each test meets a wrong answer, and no variable turns one off.
    repo.add_case("clocks/wrong", board, "4 5 8\n");
    repo.add_case("slide_unlock/wrong", "0\n", "3891120\n");
    repo.write("testdata/clocks/invalid/empty.in", board);
    repo.write("testdata/slide_unlock/bad.in", "0\n");
    add_one(repo, PRINTS_ONE);
    repo.write("testdata/one/settings.txt", "CHECKER=/usr/bin/false");
    run(repo, "JUDGE_P=slide_unlock cargo test")
        .exits(101)
        .says("case=`testdata/clocks/wrong.in`")
        .says("+4 5 8 9\n")
        .says("testdata/clocks/wrong.in: clocks.out holds \"4 5 8 9\\n\"")
        .says("case=`testdata/slide_unlock/wrong.in`")
        .says("case=`testdata/slide_unlock/bad.in`")
        .says("one: failed 1 of 1 case: 1 (WA)")
        .says("0 passed; 6 failed");
}

/// As a learner writes it for USACO: with files, in hours, and with no care for bad input.
const MY_CLOCKS: &str = r#"fn main() {
    let moves = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];
    let text = std::fs::read_to_string("clocks.in").unwrap();
    let start: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for choice in 0..1 << 18 {
        let count = |number: usize| choice >> (2 * number) & 3;
        let turns = |clock: usize| (0..9).filter(move |&m| moves[m].contains((65 + clock as u8) as char));
        if (0..9).all(|clock| (start[clock] + 3 * turns(clock).map(count).sum::<usize>()) % 12 == 0) {
            let made: Vec<String> = (0..9).flat_map(|m| vec![(m + 1).to_string(); count(m)]).collect();
            return std::fs::write("clocks.out", made.join(" ") + "\n").unwrap();
        }
    }
}"#;

#[test]
#[ignore = "runs a brute force on each case; run by .ci/run"]
fn the_manuals_recipe_for_replacing_a_solution_works() {
    let manual = fs::read_to_string("docs/testing.md").unwrap();
    let (_, recipe) = manual.split_once("## Replacing").unwrap();
    let quoted: Vec<&str> = recipe.split('`').skip(1).step_by(2).collect();
    let repo = &checkout();
    copy_into(&repo.path(""), &["testdata/clocks"]);
    repo.write("src/bin/clocks.rs", MY_CLOCKS);

    let removal = quoted.iter().find(|words| words.starts_with("rm "));
    repo.shell(removal.unwrap()).exits(0);
    let cases = with_only(&repo.read("tests/cases.rs"), |name| !quoted.contains(&name));
    repo.write("tests/cases.rs", cases);
    run(repo, "make test")
        .exits(0)
        .says("test clocks_from_clocks_in_to_clocks_out ... ok");
}

/// The judge accepts an empty output for a blank answer, so this rests on `tests/cases.rs`.
#[test]
fn our_clocks_must_print_an_empty_line_for_a_solved_board() {
    let repo = &checkout();
    repo.add_case("clocks/solved", "12 12 12\n12 12 12\n12 12 12\n", "\n");
    run(repo, "make test P=clocks").exits(0);

    let source = repo.read("src/bin/clocks.rs");
    let newline = r"line.push('\n');";
    let silent = source.replace(newline, &format!("if !line.is_empty() {{ {newline} }}"));
    repo.write("src/bin/clocks.rs", silent);
    run(repo, "make test P=clocks")
        .exits(FAILED)
        .says("test clocks_on_stdin ... FAILED")
        .says("test clocks_from_clocks_in_to_clocks_out ... FAILED");
}
