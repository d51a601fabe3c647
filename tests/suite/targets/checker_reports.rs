//! The user sees what a checker said, and what it was given.

use super::doubts::{judged_by, outcomes_with, practise, WANTS_A_NUMBER};
use super::FAILED;
use crate::added_problems::workbook::make_test;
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

const UNREAD: &str = "passed, with words that the judge does not read:\n";

/// The lines on unread words in stress, where the helper prints what `says` does for the seed `$n`.
fn wordings(setting: &str, count: usize, says: &str) -> Vec<String> {
    let helper = format!("{WANTS_A_NUMBER}; read n < \"$1\"; {{ {says}; }} >&2");
    let repo = judged_by(setting, &helper);
    repo.script("gen", "echo $1");
    let outcome = repo.shell(&format!("make stress P=p GEN=gen COUNT={count}"));
    let (_, rest) = outcome
        .exits(0)
        .stdout
        .split_once(UNREAD)
        .unwrap_or_default();
    let lines = rest.lines().map_while(|line| line.strip_prefix("    "));
    lines.map(String::from).collect()
}

#[test]
fn stress_counts_each_unread_wording_with_its_numbers_aside() {
    let says = r#"[ $n = 4 ] && echo Incorrect || echo "Correct in $n steps""#;
    for (setting, role) in [("CHECKER", "checker"), ("INTERACTOR", "interactor")] {
        assert_eq!(
            wordings(setting, 12, says),
            [
                format!("the {role} says: Incorrect  (1 time, first on seed 4)"),
                format!("the {role} says: Correct in 1 steps  (11 times, first on seed 1)"),
            ]
        );
        for says in ["true", "echo ok $n steps", "echo points 100"] {
            assert_eq!(wordings(setting, 2, says), [""; 0]);
        }
    }
}

#[test]
fn of_many_wordings_the_rarest_and_the_commonest_are_shown() {
    let says = "case $n in 13) echo Incorrect;; 1?) echo Correct;; \
        *) echo way $((n / 2)) | tr 0-9 a-j;; esac";
    assert_eq!(
        wordings("CHECKER", 19, says),
        [
            "the checker says: Incorrect  (1 time, first on seed 13)",
            "the checker says: way a  (1 time, first on seed 1)",
            "the checker says: way b  (2 times, first on seed 2)",
            "the checker says: way c  (2 times, first on seed 4)",
            "... 2 more wordings",
            "the checker says: Correct  (9 times, first on seed 10)",
        ]
    );
}

#[test]
fn make_test_shows_unread_words_once_and_practice_only_on_each_line() {
    let long = "a remark that is too long for the line of a case";
    for (setting, role) in [("CHECKER", "checker"), ("INTERACTOR", "interactor")] {
        let helper = format!(r"{WANTS_A_NUMBER}; printf '{long}\033: Incorrect' >&2");
        let repo = judged_by(setting, &helper);
        assert_eq!(
            make_test(&repo, "").exits(0).stdout,
            format!(
                "---- p ----\n{UNREAD}    the {role} says: {long}\\u{{1b}}: Incorrect  (2 times, first on a)\n\
                 p: passed 2 cases\nmake test: passed\n"
            )
        );
        practise(&repo, "").exits(0).omits(UNREAD);
    }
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
fn a_trace_before_sys_exit_gets_the_advice_to_print_none() {
    if have("python3") {
        let helper = "import sys, traceback
try:
    int(open(sys.argv[2]).read() or input())
except (ValueError, EOFError):
    traceback.print_exc()
    sys.exit('why')";
        for setting in ["CHECKER", "INTERACTOR"] {
            let repo = &judged_by(setting, "");
            let settings = &format!("{setting}=check.py");
            repo.write("check.py", helper);
            practise(repo, settings).exits(0);

            repo.script("testdata/p/mine", "echo stray");
            practise(repo, settings)
                .exits(FAILED)
                .says("call sys.exit(\"why\"), and print no trace")
                .omits("WA");
            repo.write("check.py", helper.replace("traceback.print_exc()", ""));
            practise(repo, settings).says("a (WA), b (WA)");
        }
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
