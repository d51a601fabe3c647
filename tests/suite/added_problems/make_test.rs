//! `make test` on problems that a user adds. It is one test, since cargo builds once for it.

use crate::judge::shell::quote;
use crate::support::repo::Repo;
use crate::support::Outcome;
use crate::targets::{FAILED, NO_HURRY};
use std::fs;

/// Does as its input says. It overflows, and looks at all that a build or a run may differ in.
const OBEYS: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let on_a_judge = cfg!(ONLINE_JUDGE) && std::env::var("ONLINE_JUDGE").is_ok();
    let deep = || std::hint::black_box([1_u8; 10 << 20])[0];
    match input.trim_end().split_once(' ') {
        Some(("print", text)) => print!("{}", text.replace('/', "\n").replace('_', " ")),
        Some(("write", text)) => std::fs::write("obeys.out", format!("{text}\n")).unwrap(),
        Some(("wrap", text)) => println!("{}", text.parse::<u8>().unwrap() + 200),
        Some(("judge", _)) => println!("{}", on_a_judge && !cfg!(debug_assertions) && deep() == 1),
        Some(("hoard", _)) => println!("{}", std::hint::black_box(vec![1_u8; 64 << 20])[0]),
        Some(("flood", _)) => loop { print!("{}", "1\n".repeat(4096)) },
        Some(("log", path)) => {
            std::fs::write(path, std::fs::read_to_string(path).unwrap() + "ran\n").unwrap();
            println!("1")
        }
        _ => { eprintln!("no"); std::process::exit(1) }
    }
}"#;

fn make_test(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "CARGO_TARGET_DIR=built CARGO_NET_OFFLINE=true make test {settings}"
    ))
}

/// Gives the repository the crates that are compiled already, to save compiling them again.
fn lend_crates(repo: &Repo) {
    let deps = std::env::current_exe().unwrap().with_file_name("../deps");
    let deps = quote(deps);
    let copy = format!(
        "mkdir -p built/debug/deps; cp -pR {deps}/../.fingerprint {deps}/../build built/debug; \
         cp -p {deps}/lib* built/debug/deps"
    );
    repo.shell(&copy).exits(0);
}

#[test]
fn added_problems_need_no_edit_to_the_tests() {
    let repo = Repo::new();
    fs::remove_dir_all(repo.path("src/bin")).unwrap();
    lend_crates(&repo);
    repo.write("src/bin/obeys.rs", OBEYS);
    repo.shell("make new P=1000A IO=file").exits(0);
    repo.shell("make new P=foo; echo 'fn half( {' >> src/bin/foo.rs")
        .exits(0);

    a_skeleton_needs_only_solve_and_a_sample(&repo);
    it_agrees_with_strict_practice(&repo);
    it_honours_the_settings_file(&repo);
    a_problem_that_needs_the_judge_runs_each_case_once(&repo);
    a_problem_without_a_solution_is_skipped(&repo);
    each_problem_gets_its_line(&repo);
}

fn a_skeleton_needs_only_solve_and_a_sample(repo: &Repo) {
    assert_eq!(repo.read("testdata/1000A/settings.txt"), "IO=file\n");
    let test = || make_test(repo, "P=1000A");
    test()
        .exits(FAILED)
        .says("1000A/sample-1.in and its answer are empty")
        .omits("warning");
    repo.add_case(
        "1000A/sample-1",
        "cow 2.5\r\n9007199254740993\n",
        "cow 5 9007199254740994\r\n",
    );
    test()
        .exits(FAILED)
        .says("`solve` is not written yet: see src/bin/1000A.rs");

    let solve = r#"let name: String = input.read()?;
        let weight: f64 = input.read()?;
        let count: i64 = input.read()?;
        Ok(writeln!(output, "{name} {} {}", weight * 2.0, count + 1)?)"#;
    repo.write_solve("1000A", solve);
    test()
        .exits(0)
        .says("passes_its_cases ... ok")
        .says("settings.txt: IO=file")
        .says("1000A: passed")
        .omits("suite");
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

fn it_agrees_with_strict_practice(repo: &Repo) {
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
        .says("7 failed:")
        .says("I.2")
        .says("crash.in ----\nUnexpected return code")
        .says("code=101")
        .says("It wrote too much")
        .says("obeys: failed");
    assert!(test.stdout.len() < 50_000);
    practice.exits(FAILED).says("8 of 15 cases passed");
    for (name, passes) in verdicts {
        let is_named = test.stdout.contains(&format!("testdata/obeys/{name}.in "));
        assert_eq!(!is_named, passes, "{name} in {test:?}");
        let is_accepted = practice.stdout.contains(&format!("AC  {name} "));
        assert_eq!(is_accepted, passes, "{name} in {practice:?}");
    }
}

fn it_honours_the_settings_file(repo: &Repo) {
    let test = |input: &str, text: &str, typed: &str| {
        fs::remove_dir_all(repo.path("testdata/obeys")).unwrap();
        repo.add_case("obeys/1", input, "1\n");
        repo.write("testdata/obeys/settings.txt", text);
        make_test(repo, &format!("P=obeys {typed}"))
    };
    test("print 1.0000001", "EPS=1e-6", "").exits(0);
    test("print 1.0000001", "EPS=1e-6", "EPS=1e-9")
        .exits(FAILED)
        .says("obeys/1.in");
    test("write 1", "IO=stdin", "")
        .exits(FAILED)
        .says("obeys/1.in");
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
        .says("AC  1 ");
    test("print 0/", "CHECKER=../../check", NO_HURRY).exits(0);
    test("print 1/", "CHECKER=../../check", NO_HURRY)
        .exits(FAILED)
        .says("the checker says:\n        saw 1");
    test("print 3/", "CHECKER=../../check", NO_HURRY)
        .exits(FAILED)
        .says("check failed (exit code 3)");
}

fn a_problem_without_a_solution_is_skipped(repo: &Repo) {
    repo.add_case("package/secret/1", "1\n", "1\n");
    make_test(repo, "P=package")
        .exits(0)
        .says("SKIPPED package: it has no file in src/bin/");
    make_test(repo, "P=package NO_SKIPS=1")
        .exits(FAILED)
        .says("NO_SKIPS is set");
}

fn a_problem_that_needs_the_judge_runs_each_case_once(repo: &Repo) {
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
        .says("1 of 1 case passed");
    assert_eq!(repo.read("log"), "ran\n");
}

/// A stand-in for cargo keeps this suite from running itself.
fn each_problem_gets_its_line(repo: &Repo) {
    repo.write("bin/.keep", "");
    repo.script("bin/cargo", r#"[ "$JUDGE_P" != obeys ]"#);
    let outcome = repo.shell(r#"PATH="$PWD/bin:$PATH" make test"#);
    let lines = "the suite: passed\n1000A: passed\nclocks: skipped\nfoo: does not compile\n\
                 obeys: failed\npackage: skipped\nslide_unlock: skipped\n";
    assert!(outcome.exits(FAILED).stdout.ends_with(lines), "{outcome:?}");
}
