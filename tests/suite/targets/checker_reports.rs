//! The user sees what a checker said, and what it was given.

use super::doubts::{judged_by, outcomes_with, practise, WANTS_A_NUMBER};
use super::FAILED;
use crate::support::have;

/// What follows `stdout` on the line of the first case, which must pass.
fn end_of_the_line(setting: &str, message: &str) -> String {
    let helper = format!("{WANTS_A_NUMBER}; printf '{message}' >&2");
    let outcome = practise(&judged_by(setting, &helper), "");
    outcome.exits(0).omits("warning");
    let mut lines = outcome.stdout.lines();
    let line = lines.find(|line| line.starts_with("AC  a ")).unwrap();
    line.split_once("stdout").unwrap().1.to_string()
}

#[test]
fn accepting_words_that_were_not_read_end_the_cases_line() {
    let long = "x".repeat(41);
    for (message, shown) in [
        ("Incorrect", "Incorrect"),
        (r"round 1\r\n Too many queries\r\n\r\n", "Too many queries"),
        ("OK", "OK"),
        (r"a\033[2Jb", r"a\u{1b}[2Jb"),
        (&long, &format!("{}...", &long[..40])),
    ] {
        for (setting, role) in [("CHECKER", "checker"), ("INTERACTOR", "interactor")] {
            let expected = format!("  the {role} says: {shown}");
            assert_eq!(end_of_the_line(setting, message), expected);
        }
    }
    for message in ["", r"\n", r"ok 2 lines\nof text", r"debug\nok fine"] {
        assert_eq!(end_of_the_line("CHECKER", message), "");
    }
    assert_eq!(end_of_the_line("CHECKER", "points 100"), "  score 100");
}

#[test]
fn a_checker_that_gives_no_verdict_is_shown_with_its_case() {
    for checker in [
        "kill -SEGV $$",
        "echo FAIL the answer is better than ours >&2; exit 3",
        r#"grep -q stray "$2" && echo WRONG; exit 0"#,
    ] {
        for outcome in outcomes_with(checker, "stray") {
            outcome
                .exits(FAILED)
                .says("\ninput:\n    1↵\nexpected:\n    1↵\nactual:\n    stray↵\n")
                .omits("sys.exit");
        }
    }
}

#[test]
fn an_uncaught_exception_in_python_gets_the_way_to_reject() {
    if have("python3") {
        let repo = judged_by("CHECKER", "");
        repo.write("check.py", "int('stray')");
        practise(&repo, "CHECKER=check.py")
            .exits(FAILED)
            .says("ValueError")
            .says("call sys.exit(\"why\")");
        practise(&repo, "CHECKER=check.py PROTOCOL=kattis")
            .says("43 for WA")
            .omits("sys.exit");
    }
}

#[test]
fn a_checker_that_fails_is_quoted_from_stdout_too() {
    let checker = "echo usage: check IN OUT; echo bad call >&2; exit 255";
    practise(&judged_by("CHECKER", checker), "")
        .exits(FAILED)
        .says("end of stderr:\n    bad call\n")
        .says("end of stdout:\n    usage: check IN OUT\n");
    practise(&judged_by("CHECKER", "exit 255"), "").omits("end of");
}
