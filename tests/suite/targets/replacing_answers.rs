//! `make answers`, where an answer file or the reference's output is blank.

use super::doubts::practise;
use super::empty_answers::{with_cases, BLANKS};
use super::{Outcome, Repo, FAILED};
use crate::added_problems::workbook::make_test;

const LEFT: &str = "; left empty: ";

fn answers(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!("make answers P=p SRC=testdata/p/mine {settings}"))
}

#[test]
fn make_answers_fills_in_the_answers_that_count_as_missing() {
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "1\n", blank), ("big/2", "2\n", "")]);
        repo.write("testdata/p/big/2.ans", "");
        repo.write("testdata/p/3.in", "3\n");
        repo.shell("make answers P=p")
            .exits(FAILED)
            .says("type SRC=");
        assert_eq!(repo.read("testdata/p/1.out"), blank);

        let outcome = answers(repo, "");
        assert_eq!(
            outcome.exits(0).last_line(),
            "3 of 3 missing answers written"
        );
        for (file, answer) in [
            ("1.out", "1\n"),
            ("big/2.out", "2\n"),
            ("big/2.ans", "2\n"),
            ("3.out", "3\n"),
        ] {
            assert_eq!(repo.read(&format!("testdata/p/{file}")), answer);
        }
        practise(repo, "SET=.").exits(0);
    }
}

#[test]
fn a_pair_of_empty_files_gets_no_answer() {
    for blank in BLANKS {
        let repo = &with_cases(&[("sample-1", "", blank)]);
        repo.script("testdata/p/mine", "echo 1");
        answers(repo, "").exits(FAILED).says("has no input");

        repo.add_case("p/2", "1\n", "");
        assert_eq!(
            answers(repo, "").exits(0).last_line(),
            format!("1 of 1 missing answer written{LEFT}testdata/p/sample-1.out")
        );
        assert_eq!(repo.read("testdata/p/sample-1.out"), blank);
    }
}

#[test]
fn an_empty_answer_beside_others_is_named_and_never_overwritten() {
    let repo = &with_cases(&[("1", "1\n", "1\n"), ("big/2", "2\n", "\n")]);
    let left = format!("{LEFT}testdata/p/big/2.out");
    for settings in ["", "SET=big"] {
        assert_eq!(
            answers(repo, settings).exits(0).last_line(),
            format!("every input has an answer already; nothing was written{left}")
        );
    }
    repo.write("testdata/p/3.in", "3\n");
    assert_eq!(
        answers(repo, "").exits(0).last_line(),
        format!("1 of 1 missing answer written{left}")
    );
    assert_eq!(repo.read("testdata/p/big/2.out"), "\n");
}

/// From then on they stand beside an answer with text, and so they count.
#[test]
fn the_empty_answers_that_a_run_did_not_fill_in_are_named() {
    for (script, settings, code) in [("cat", "SET=big", 0), ("grep 2", "", FAILED)] {
        let repo = &with_cases(&[("1", "1\n", ""), ("big/2", "2\n", "")]);
        repo.script("testdata/p/mine", script);
        answers(repo, settings)
            .exits(code)
            .says(&format!(" written{LEFT}testdata/p/1.out\n"));
        assert_eq!(repo.read("testdata/p/1.out"), "");
        assert_eq!(repo.read("testdata/p/big/2.out"), "2\n");
    }
}

#[test]
fn an_answer_that_is_typed_while_the_program_runs_is_kept() {
    let repo = &with_cases(&[("1", "1\n", "")]);
    let typing = r#"echo typed > "$(dirname "$0")/1.out"; cat"#;
    repo.script("testdata/p/mine", typing);
    answers(repo, "")
        .exits(FAILED)
        .says("testdata/p/1.out exists already");
    assert_eq!(repo.read("testdata/p/1.out"), "typed\n");
}

#[test]
fn the_refusal_of_an_empty_output_says_what_to_do_if_it_is_right() {
    for extension in ["out", "ans"] {
        let repo = &with_cases(&[]);
        repo.write("testdata/p/1.in", "1\n");
        repo.write(&format!("testdata/p/1.{extension}"), "1\n");
        repo.write("testdata/p/3.in", "0\n");
        let file = format!("testdata/p/3.{extension}");
        answers(repo, "")
            .exits(FAILED)
            .says("3: the output is empty")
            .says(&format!("If it is rightly empty, create an empty {file}."));
        assert!(!repo.path(&file).exists());

        repo.write(&file, "");
        make_test(repo, "").exits(0);
    }
}

#[test]
fn an_empty_file_that_is_there_is_not_asked_for() {
    answers(&with_cases(&[("3", "0\n", "")]), "")
        .exits(FAILED)
        .says("keep testdata/p/3.out. It counts once another answer has some text.")
        .omits("create");
}

#[test]
fn an_output_of_one_empty_line_is_written() {
    let repo = &with_cases(&[("1", "1\n", "1\n")]);
    repo.write("testdata/p/3.in", "\n");
    repo.script("testdata/p/mine", "cat");
    let outcome = answers(repo, "");
    assert_eq!(
        outcome.exits(0).last_line(),
        "1 of 1 missing answer written"
    );
    assert_eq!(repo.read("testdata/p/3.out"), "\n");
    make_test(repo, "").exits(0);
}
