//! The rule for a checker that exits with 0, and prints words that the judge does not read.

use super::doubts::{judged_by, outcomes_with, practise};
use super::{Outcome, FAILED};
use crate::support::have;

const ACCEPTS_WORDS: &str = "";
const REJECTS_WORDS: &str = r#"grep -q '[0-9]' "$2" || exit 1"#;
const CRASHES_ON_WORDS: &str = r#"grep -q '[0-9]' "$2" || kill -SEGV $$"#;
const FAILS_ON_WORDS: &str = r#"grep -q '[0-9]' "$2" || { echo FAIL >&2; exit 3; }"#;
const CONTRADICTS: &str = "its words contradict its exit code";
const UNKNOWN: &str = "the judge cannot know";

/// It exits with 0 for any number, and has one text for the number 1 and one for the rest.
fn checker(on_words: &str, for_one: &str, for_others: &str) -> String {
    format!("{on_words}\n[ \"$(cat \"$2\")\" -eq 1 ] 2>&- && printf '{for_one}' || printf '{for_others}'")
}

/// The expected answer is 1.
fn with_answer(checker: &str, answer: &str) -> Outcome {
    let repo = judged_by("CHECKER", checker);
    repo.script("testdata/p/mine", &format!("echo {answer}"));
    practise(&repo, "")
}

#[test]
fn each_command_shows_both_messages_and_both_remedies() {
    for outcome in outcomes_with(&checker(ACCEPTS_WORDS, "OK", "WRONG"), "2") {
        outcome
            .exits(FAILED)
            .says("It exits with 0, but prints:\n    WRONG\n")
            .says("For the expected answer it prints:\n    OK\n")
            .says("exit with 1 for WA, and begin an accepting message with `ok`, in lower case")
            .omits("AC ");
    }
}

#[test]
fn a_wrong_answer_is_an_error_and_a_right_one_passes() {
    for (on_words, right, wrong, reason) in [
        (
            ACCEPTS_WORDS,
            "format ok\n1.0",
            "format ok\n0.0",
            CONTRADICTS,
        ),
        (ACCEPTS_WORDS, "ok", "not ok", UNKNOWN),
        (ACCEPTS_WORDS, "ok\nok", "ok\nwrong", CONTRADICTS),
        (ACCEPTS_WORDS, "score: 100", "score: 0", UNKNOWN),
        (CRASHES_ON_WORDS, "", "WRONG", CONTRADICTS),
        (CRASHES_ON_WORDS, "Verdict: OK", "Verdict: WA", CONTRADICTS),
        (CRASHES_ON_WORDS, "Accepted", "Rejected", UNKNOWN),
        (FAILS_ON_WORDS, "Accepted", "Rejected", UNKNOWN),
        (CRASHES_ON_WORDS, "1 == 1", "2 != 1", UNKNOWN),
        (CRASHES_ON_WORDS, "100", "99.5", CONTRADICTS),
        (REJECTS_WORDS, "AC", "WA", CONTRADICTS),
        (REJECTS_WORDS, "fine", "Wrong: 2 is even", CONTRADICTS),
        (
            REJECTS_WORDS,
            "read\nfine",
            "read\nWrong answer: 2",
            CONTRADICTS,
        ),
        (REJECTS_WORDS, "read\nfine", "read\nWA: 2", CONTRADICTS),
        (REJECTS_WORDS, "100", "0", CONTRADICTS),
        (REJECTS_WORDS, "", "0", CONTRADICTS),
    ] {
        let checker = checker(on_words, right, wrong);
        let outcome = with_answer(&checker, "2");
        outcome.exits(FAILED).says(reason).omits("AC  ");
        with_answer(&checker, "01").exits(0);
    }
}

#[test]
fn a_right_checker_may_have_other_words_for_another_right_answer() {
    for (on_words, usual, other) in [
        (REJECTS_WORDS, "the first way", "another way"),
        (REJECTS_WORDS, "fine", "nothing wrong here"),
        (REJECTS_WORDS, "fine", "Wary, but fine"),
        (REJECTS_WORDS, "1 AC, 0 WA", "2 AC, 0 WA"),
        (REJECTS_WORDS, "fine", "read\nwrong turns: 0\nfine"),
        (REJECTS_WORDS, "7", "8"),
        (REJECTS_WORDS, "7\nok", "6\nok"),
        (REJECTS_WORDS, "0", "0"),
        (CRASHES_ON_WORDS, "1 divides 12", "2 divides 12"),
        (FAILS_ON_WORDS, "1 divides 12", "2 divides 12"),
        (CRASHES_ON_WORDS, "error=0.0", "error=1e-09"),
        (CRASHES_ON_WORDS, "path 1, 4", "path 1, -2, 4"),
        (CRASHES_ON_WORDS, "ok: the first way", "ok: another way"),
        (CRASHES_ON_WORDS, "fine", ""),
    ] {
        let outcome = with_answer(&checker(on_words, usual, other), "2");
        outcome.exits(0).omits("warning");
    }
}

#[test]
fn the_expected_answer_passes_whatever_is_said_of_it() {
    let never_the_same = "echo checked by process $$";
    with_answer(never_the_same, "1").exits(0);
    with_answer(never_the_same, "2").exits(FAILED).says(UNKNOWN);
}

#[test]
fn a_checker_that_takes_anything_but_yes_for_no_gives_its_verdicts() {
    let is_yes = |file| format!("$(grep -c YES \"{file}\")");
    let checker = format!("[ {} = {} ] && echo correct", is_yes("$2"), is_yes("$3"));
    with_answer(&checker, "NO").exits(0);
    with_answer(&checker, "YES").says("failed: a (WA), b (WA)");
}

#[test]
fn a_first_checker_in_python_gives_its_verdicts_only_by_its_exit_code() {
    if have("python3") {
        let repo = judged_by("CHECKER", "");
        let with = |verdict: &str, answer: u8| {
            let read = "import sys\nd = int(open(sys.argv[2]).read())";
            repo.write("check.py", format!("{read}\n{verdict}"));
            repo.script("testdata/p/mine", &format!("echo {answer}"));
            practise(&repo, "CHECKER=check.py")
        };
        let by_exit_code = "if 12 % d: sys.exit(1)\nprint(d, 'divides 12')";
        with(by_exit_code, 3).exits(0).omits("warning");
        with(by_exit_code, 5).says("failed: a (WA), b (WA)");
        let by_words = "print('Verdict:', 'WA' if 12 % d else 'OK')";
        with(by_words, 3).exits(0);
        with(by_words, 5).exits(FAILED).says("is not understood");
    }
}

/// Here the expected file holds no whole answer.
#[test]
fn where_the_expected_file_is_no_answer_a_plain_refusal_is_still_an_error() {
    let only_for_2 = |text| format!(r#"grep -q 2 "$2" || exit 1; echo {text}"#);
    with_answer(&only_for_2("a valid path"), "2").exits(0);
    with_answer(&only_for_2("0"), "2").exits(0);
    for checker in [&only_for_2("wrong path"), "echo WRONG", "echo 0.0"] {
        with_answer(checker, "2").exits(FAILED).says(CONTRADICTS);
    }
}

#[test]
fn with_no_brute_force_other_words_than_ok_count_only_if_nonsense_is_not_accepted() {
    let stress = |checker: &str, answer: u8| {
        let repo = judged_by("CHECKER", checker);
        repo.script("testdata/p/mine", &format!("echo {answer}"));
        repo.script("gen", "echo $1");
        repo.shell("make stress P=p GEN=gen COUNT=3")
    };
    stress(&checker(ACCEPTS_WORDS, "Correct", "Incorrect"), 2)
        .exits(FAILED)
        .says("it exits with 0 for nonsense too")
        .says("but prints:\n    Incorrect\n");
    for (on_words, words) in [
        (CRASHES_ON_WORDS, "Correct"),
        (REJECTS_WORDS, "Correct"),
        (ACCEPTS_WORDS, "ok"),
    ] {
        let outcome = stress(&checker(on_words, words, words), 1);
        outcome.exits(0).says("3 inputs passed");
    }
}

#[test]
fn an_interactor_that_says_wrong_and_exits_with_0_is_an_error() {
    let saying = |text| {
        let interactor = format!("read got; printf '{text}' >&2");
        practise(&judged_by("INTERACTOR", &interactor), "")
    };
    for text in [
        "wrong answer",
        "WA: too many",
        "ok so far\nwrong answer: 1",
        "round 1\nround 2\nWA: too many rounds\n\n",
        "Wrong guess: 9\nOK, found",
    ] {
        saying(text)
            .exits(FAILED)
            .says(CONTRADICTS)
            .says("begin its last line with `ok`, in lower case")
            .omits("AC  ");
    }
    for text in [
        "found after 2 wrong guesses",
        "wrong\nwrong\nok found",
        "round 1\nWrong guess: 9\nfound",
        "0",
    ] {
        saying(text).exits(0);
    }
}
