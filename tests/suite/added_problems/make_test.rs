//! `make test` on problems that a user adds. None needs an edit to the tests.

use super::workbook::{add_script, make_test, with_obeys, workbook};
use crate::judge::shell::quote;
use crate::support::have;
use crate::targets::{FAILED, NO_HURRY};

#[test]
fn a_skeleton_needs_only_solve_and_a_sample() {
    let repo = &workbook();
    repo.shell("make new P=1000A IO=file").exits(0);
    assert_eq!(repo.read("testdata/1000A/settings.txt"), "IO=file\n");
    let test = || make_test(repo, "P=1000A");
    test()
        .exits(FAILED)
        .says("1000A/sample-1.in is empty")
        .omits("warning");
    repo.add_case(
        "1000A/sample-1",
        "cow 2.5\r\n9007199254740993\n",
        "cow 5 9007199254740994\r\n",
    );
    test()
        .exits(FAILED)
        .says("src/bin/1000A.rs:")
        .says("`solve` is not written yet");

    let solve = r#"let name: String = input.read();
        let weight: f64 = input.read();
        let count: i64 = input.read();
        writeln!(output, "{name} {} {}", weight * 2.0, count + 1).unwrap();"#;
    repo.write_solve("1000A", solve);
    assert_eq!(
        test().exits(0).stdout,
        "1000A: passed 1 case\nmake test: passed\n"
    );
    assert_eq!(
        repo.shell("make run P=1000A").exits(0).stdout,
        "cow 5 9007199254740994\n"
    );
    let refused = repo.shell("echo cow heavy | make run P=1000A IN=-");
    refused.exits(FAILED).says("found \"heavy\", expected f64");
    repo.shell("make stress P=1000A")
        .exits(FAILED)
        .says("in tests/problems/1000A/");
}

#[test]
fn it_agrees_with_strict_practice() {
    let repo = &with_obeys();
    make_test(repo, "P=obeys")
        .exits(FAILED)
        .says("obeys has no cases");
    let cases = [
        ("plain", "print 1/", "1\n", true),
        ("saved-without-newline", "print 1/", "1", true),
        ("saved-with-blanks", "print 1/", "1 \r\n\r\n", true),
        ("as-untidy-as-saved", "print 1_", "1 ", true),
        ("in-a-file", "write 1", "1\n", true),
        ("overflows", "wrap 100", "44\n", true),
        ("on-a-judge", "judge ?", "true\n", true),
        ("secret/deep/wrong", "print 2/", "1\n", false),
        ("trailing-space", "print 1_/", "1\n", false),
        ("without-newline", "print 1", "1\n", false),
        ("crash", "wrap x", "\n", false),
        ("writes-for-ever", "flood ?", "1\n", false),
    ];
    for (name, input, answer, _) in cases {
        repo.add_case(&format!("obeys/{name}"), input, answer);
    }
    let odd_files = [
        ("refused.in", "?"),
        ("refused.err", "no\n"),
        ("other-words.in", "?"),
        ("other-words.err", "never\n"),
        ("no-answer.in", "?"),
        ("I.2", "?"),
    ];
    for (name, text) in odd_files {
        repo.write(&format!("testdata/obeys/{name}"), text);
    }
    let mut verdicts = Vec::from(cases.map(|(name, _, _, passes)| (name, passes)));
    verdicts.extend([
        ("refused", true),
        ("other-words", false),
        ("no-answer", false),
    ]);

    let test = make_test(repo, "P=obeys");
    let practice = repo.shell(&format!("make practice P=obeys STRICT=1 {NO_HURRY}"));
    test.exits(FAILED)
        .says("I.2")
        .says("exit code 101")
        .says("It wrote more than 8 MB")
        .says("obeys: failed 7 of 15 cases");
    assert!(test.stdout.len() < 50_000);
    practice.exits(FAILED).says("8 of 15 cases passed");
    for (name, passes) in verdicts {
        let is_its_line = |line: &str| {
            line.get(4..)
                .is_some_and(|rest| rest.starts_with(&format!("{name} ")))
        };
        let is_named = test.stdout.lines().any(is_its_line)
            || test.stdout.contains(&format!("/{name}.in has no"));
        assert_eq!(!is_named, passes, "{name} in {test:?}");
        let is_accepted = practice.stdout.contains(&format!("AC  {name} "));
        assert_eq!(is_accepted, passes, "{name} in {practice:?}");
    }
}

#[test]
fn it_honours_the_settings_file() {
    let repo = &with_obeys();
    let test = |input: &str, text: &str, typed: &str| {
        repo.add_case("obeys/1", input, "1\n");
        repo.write("testdata/obeys/settings.txt", text);
        make_test(repo, &format!("P=obeys {typed}"))
    };
    test("print 1.0000001", "EPS=1e-6", "").exits(0);
    test("print 1.0000001", "EPS=1e-6", "EPS=1e-9")
        .exits(FAILED)
        .says("WA  1 ");
    test("write 1", "IO=stdin", "").exits(FAILED).says("WA  1 ");
    test("print 1/", "TL=two", "")
        .exits(FAILED)
        .says("settings.txt, line 1");
    if cfg!(target_os = "linux") {
        test("hoard 1", "ML=128", "").exits(0);
        test("hoard 1", "ML=32", "").exits(FAILED).says("MLE 1 ");
    }
    repo.script("check", "read n < \"$2\"; echo saw $n >&2; exit $n");
    repo.script("talk", r#"cat "$1""#);
    test("print 1/", "INTERACTOR=../../talk", "")
        .exits(0)
        .says("obeys: passed 1 case");
    test("print 0/", "CHECKER=../../check", NO_HURRY).exits(0);
    test("print 1/", "CHECKER=../../check", NO_HURRY)
        .exits(FAILED)
        .says("the checker says:\n        saw 1");
    test("print 3/", "CHECKER=../../check", NO_HURRY)
        .exits(FAILED)
        .says("check failed (exit code 3)");
}

#[test]
fn a_problem_without_a_solution_is_skipped() {
    let repo = &workbook();
    repo.add_case("package/secret/1", "1\n", "1\n");
    // A default is not the problem's own.
    repo.write("testdata/settings.txt", "SRC=/usr/bin/false");
    let skipped = "package: skipped, since it has no file in src/bin/\n";
    make_test(repo, "").exits(0).says(skipped);
    make_test(repo, "NO_SKIPS=1")
        .exits(FAILED)
        .says("NO_SKIPS is set");

    repo.write("testdata/package/a.cpp", "");
    for (settings, cause) in [
        (
            "SRC=gone.cpp",
            "its SRC, testdata/package/gone.cpp, is missing",
        ),
        ("SRC=a.cpp\nCXX=no-such-99", "no-such-99 is not installed"),
    ] {
        repo.write("testdata/package/settings.txt", settings);
        make_test(repo, "")
            .exits(0)
            .says("package: skipped")
            .says(cause);
        make_test(repo, "P=package")
            .exits(FAILED)
            .says(&format!("nothing was tested, since {cause}"));
    }
}

#[test]
fn a_problem_without_a_rust_file_is_judged_with_its_own_src() {
    if have("gcc") {
        let repo = &workbook();
        repo.add_case("one/1", "1\n", "1\n");
        repo.write(
            "testdata/one/a.c",
            "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", N); }",
        );
        for (flags, code, result) in [
            ("-DN=1", 0, "one: passed 1 case"),
            ("-DN=2", FAILED, "one: failed 1 of 1 case: 1 (WA)"),
            ("", FAILED, "one: does not compile"),
        ] {
            repo.write(
                "testdata/one/settings.txt",
                format!("SRC=a.c\nFLAGS={flags}"),
            );
            make_test(repo, "P=one")
                .exits(code)
                .says(&format!("{result}\n"));
        }
    }
}

#[test]
fn a_problem_with_a_checker_runs_each_case_once() {
    let repo = &with_obeys();
    repo.write("log", "");
    repo.add_case(
        "obeys/1",
        &format!("log {}", repo.path("log").display()),
        "1\n",
    );
    repo.write(
        "testdata/obeys/settings.txt",
        "TL=90\nCHECKER=/usr/bin/true",
    );
    make_test(repo, "P=obeys")
        .exits(0)
        .says("obeys: passed 1 case");
    assert_eq!(repo.read("log"), "ran\n");
}

#[test]
fn each_problem_gets_its_line() {
    let repo = &workbook();
    repo.shell("make new P=foo; echo 'fn half( {' >> src/bin/foo.rs")
        .exits(0);
    add_script(repo, "right", "cat", &["1", "big/2"]);
    add_script(repo, "wrong", "echo 2", &["1"]);
    repo.add_case("package/1", "1\n", "1\n");
    let lines = "foo: does not compile\n\
                 package: skipped, since it has no file in src/bin/\n\
                 right: passed 2 cases\n\
                 wrong: failed 1 of 1 case: 1 (WA)\n\
                 cargo's step was left out, since foo does not compile\n\
                 make test: failed: foo, wrong; skipped: package\n";
    let outcome = make_test(repo, "");
    assert!(outcome.exits(FAILED).stdout.ends_with(lines), "{outcome:?}");
    assert!(!repo.path("cargo.log").exists());
}

#[test]
fn cargo_runs_beside_a_failure_unless_its_tests_might_not_end() {
    let repo = &with_obeys();
    repo.script("bin/cargo", "echo \"cargo $*\"; exit 101");
    repo.shell("make new P=sum").exits(0);
    repo.add_case("obeys/1", "wrap x", "1\n");
    add_script(repo, "script", "yes", &["1"]); // cargo would not run this one
    for target in ["test", "test-all"] {
        let outcome = repo.shell(&format!(r#"PATH="$PWD/bin:$PATH" make {target}"#));
        let result = format!("make {target}: failed: obeys, script, sum, and cargo's tests");
        assert_eq!(outcome.exits(FAILED).says("(OLE)").last_line(), result);
        assert_eq!(
            outcome.stdout.contains("--test suite"),
            target == "test-all"
        );
    }

    repo.add_case("obeys/1", "flood ?", "1\n");
    make_test(repo, "")
        .exits(FAILED)
        .says("cargo's step was left out, since obeys exceeded a limit\n")
        .says("make test: failed: obeys, script, sum\n")
        .omits("cargo test");
}

#[test]
fn only_test_all_runs_the_two_other_crates() {
    let repo = &workbook();
    for name in ["solutions", "suite"] {
        let cargo = format!(r#"case "$*" in *'--test {name} '*) exit 101; esac"#);
        repo.script("bin/cargo", &cargo);
        make_test(repo, "").exits(0);
        let all = repo.shell(r#"PATH="$PWD/bin:$PATH" make test-all"#);
        assert_eq!(
            all.exits(FAILED).last_line(),
            "make test-all: failed: cargo's tests"
        );
    }
}

/// A file that appears during the run would be named for the later problem.
#[test]
fn the_folder_of_all_problems_is_listed_only_once() {
    let repo = &workbook();
    let late = quote(repo.path("testdata/settings.txt.txt"));
    add_script(repo, "early", &format!("touch {late}; cat"), &["1"]);
    add_script(repo, "later", "cat", &["1"]);
    make_test(repo, "").exits(0).omits("is not read");
    make_test(repo, "").exits(0).says("is not read");
}

#[test]
fn many_problems_fit_on_one_screen_and_only_an_edited_one_is_compiled() {
    let repo = &workbook();
    // It notes each compile, and makes `cat` of any source.
    let build = r#"while [ $# -gt 1 ]; do
        [ "$1" = -o ] && echo >> compiles && printf '#!/bin/sh\ncat' > "$2" && chmod +x "$2"; shift
    done"#;
    repo.script("bin/rustc", build);
    for number in 0..100 {
        repo.write(&format!("src/bin/p{number}.rs"), "");
        repo.add_case(&format!("p{number}/1"), "1\n", "1\n");
    }
    let first = make_test(repo, "");
    first.exits(0).says(" p0 (1) ").says(" p99 (1)\n");
    assert!(first.stdout.lines().count() < 20 && first.stdout.lines().all(|line| line.len() <= 80));
    repo.write("src/bin/p50.rs", "// edited");
    make_test(repo, "").exits(0);
    assert_eq!(repo.read("compiles").len(), 101);
}
