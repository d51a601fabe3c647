//! The sample of a new problem: an input to fill in, and an answer to create.

use super::empty_answers::BLANKS;
use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{make_test, workbook};

const NO_ANSWER: &str = "error: testdata/odd/sample-1.in has no answer: add sample-1.out";

/// A new problem, whose solution is this script.
fn with_odd(script: &str) -> Repo {
    let repo = workbook();
    repo.shell("make new P=odd && rm src/bin/odd.rs").exits(0);
    repo.script("testdata/odd/mine", script);
    repo.write(
        "testdata/odd/settings.txt",
        format!("SRC=mine\n{NO_HURRY}\n"),
    );
    repo
}

fn judged(repo: &Repo, settings: &str) -> [Outcome; 2] {
    [
        repo.shell(&format!("make practice P=odd {settings}")),
        make_test(repo, settings),
    ]
}

#[test]
fn only_the_input_is_created_and_the_answer_is_asked_for() {
    let repo = workbook();
    repo.shell("make new P=odd")
        .exits(0)
        .says("create testdata/odd/sample-1.out with its answer");
    let input = repo.path("testdata/odd/sample-1.in");
    assert_eq!(repo.snapshot("testdata/odd"), [(input, Vec::new())]);

    repo.shell("make new P=guess INTERACTOR=talk")
        .exits(0)
        .says("created testdata/guess/sample-1.in")
        .omits("sample-1.out");
}

#[test]
fn a_forgotten_answer_is_an_error_beside_a_whole_case() {
    let repo = &with_odd("read a b; [ $a -lt 0 ] || echo $a");
    repo.write("testdata/odd/sample-1.in", "-3 4\n");
    repo.add_case("odd/sample-2", "5 6\n", "5\n");
    for outcome in judged(repo, "") {
        outcome.exits(FAILED).says(NO_ANSWER);
    }

    repo.write("testdata/odd/sample-1.out", "");
    for outcome in judged(repo, "") {
        outcome.exits(0);
    }
}

#[test]
fn a_forgotten_answer_is_an_error_with_a_checker() {
    let repo = &with_odd("true");
    repo.write("testdata/odd/sample-1.in", "-3 4\n");
    repo.script("words", r#"[ "$(xargs < "$2")" = "$(xargs < "$3")" ]"#);
    for outcome in judged(repo, "CHECKER=words") {
        outcome.exits(FAILED).says(NO_ANSWER);
    }

    repo.write("testdata/odd/sample-1.out", "-3\n");
    repo.script("testdata/odd/mine", "echo -3");
    for outcome in judged(repo, "CHECKER=words") {
        outcome.exits(0);
    }
}

#[test]
fn an_untouched_input_is_called_empty_and_gets_no_answer() {
    let repo = &with_odd("echo hello");
    for blank in BLANKS {
        repo.write("testdata/odd/sample-1.in", blank);
        for outcome in judged(repo, "") {
            outcome.exits(FAILED).says(
                "testdata/odd/sample-1.in is empty: fill it in, and create sample-1.out with its answer",
            );
        }
        repo.shell("make answers P=odd SRC=mine")
            .exits(FAILED)
            .says("has no input");
        assert!(!repo.path("testdata/odd/sample-1.out").exists());
    }

    // Some problems read nothing.
    repo.write("testdata/odd/sample-1.out", "hello\n");
    for outcome in judged(repo, "") {
        outcome.exits(0);
    }
}

#[test]
fn any_other_empty_input_gets_an_answer() {
    let repo = &with_odd("echo hello");
    let others = ["hello", "sample-2", "big/sample-1"];
    for name in others {
        repo.write(&format!("testdata/odd/{name}.in"), "");
    }
    repo.shell("make answers P=odd SRC=mine").exits(0);
    for name in others {
        assert_eq!(repo.read(&format!("testdata/odd/{name}.out")), "hello\n");
    }
    assert!(!repo.path("testdata/odd/sample-1.out").exists());
}

#[test]
fn beside_a_package_in_another_naming_an_untouched_input_is_only_named() {
    let repo = &with_odd("cat");
    repo.write("testdata/odd/input1.txt", "1\n");
    repo.write("testdata/odd/output1.txt", "1\n");
    for outcome in judged(repo, "") {
        outcome
            .exits(0)
            .says("not run, in testdata/odd: sample-1.in.")
            .omits("make answers");
    }
}

#[test]
fn an_empty_input_with_an_answer_of_no_bytes_is_no_case() {
    let repo = &with_odd("echo");
    repo.add_case("odd/2", "1\n", "1\n");
    let practise = || repo.shell("make practice P=odd CASE=sample-1");
    repo.write("testdata/odd/sample-1.out", "");
    practise()
        .exits(FAILED)
        .says("sample-1.in and its answer are empty: fill them in");

    repo.write("testdata/odd/sample-1.out", "\n");
    practise().exits(0);
}

#[test]
fn a_blank_input_is_called_empty_when_its_answer_counts_as_missing() {
    let repo = &with_odd("echo hello");
    for input in BLANKS {
        for answer in ["", "\n"] {
            repo.add_case("odd/sample-1", input, answer);
            for outcome in judged(repo, "") {
                outcome
                    .exits(FAILED)
                    .says("testdata/odd/sample-1.in and its answer are empty: fill them in")
                    .omits("make answers");
            }
        }
    }

    // A checker needs no answer. Without one, an input with text gets the usual advice.
    repo.add_case("odd/sample-1", "\n", "");
    repo.script("check", r#"grep -q hello "$2""#);
    for outcome in judged(repo, "CHECKER=check") {
        outcome.exits(0);
    }
    repo.write("testdata/odd/sample-1.in", "1\n");
    for outcome in judged(repo, "") {
        outcome.exits(FAILED).says("run `make answers SRC=`");
    }
    repo.shell("make answers P=odd SRC=mine").exits(0);
}

#[test]
fn a_wa_on_a_blank_sample_does_not_advise_make_answers() {
    let repo = &with_odd("echo hello");
    repo.add_case("odd/sample-1", "\n", "");
    repo.add_case("odd/2", "1\n", "hello\n");
    for outcome in judged(repo, "") {
        outcome
            .says("sample-1.out is empty. If it was forgotten, fill it in.")
            .omits("make answers");
    }
}
