//! `make answers`, where an answer file or the reference's output is blank.

use super::doubts::practise;
use super::empty_answers::{with_cases, BLANKS};
use super::{is_tle_unless_starved, Outcome, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::make_test;
use crate::judge::shell;
use crate::support::child::wait_until;

const LEFT: &str = "; left empty: ";

pub fn answers(repo: &Repo, settings: &str) -> Outcome {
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

/// Only the first would still be an error beside an answer with text.
#[test]
fn under_another_name_only_two_files_of_no_bytes_are_such_a_pair() {
    let repo = &with_cases(&[("1", "", ""), ("2", "", "\n"), ("3", "\n", "")]);
    repo.script("testdata/p/mine", "echo hello");
    assert_eq!(
        answers(repo, "").exits(0).last_line(),
        format!("2 of 2 missing answers written{LEFT}testdata/p/1.out")
    );
    assert_eq!(
        practise(repo, "").exits(FAILED).last_line(),
        "2 of 3 cases passed; failed: 1 (error)"
    );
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

/// Three inputs whose answers count as missing. The third is in a set.
fn with_three_blanks() -> Repo {
    with_cases(&[("1", "1\n", ""), ("2", "2\n", "\n"), ("big/3", "3\n", "")])
}

/// After a run that wrote all but the third.
#[track_caller]
fn a_second_run_writes_the_third(repo: &Repo) {
    for program in ["/bin/cat", "/usr/bin/true"] {
        practise(repo, &format!("SET=big SRC={program}"))
            .exits(FAILED)
            .says("testdata/p/big/3.in has no answer");
    }
    repo.script("testdata/p/mine", "cat");
    assert_eq!(
        answers(repo, "").exits(0).last_line(),
        "1 of 1 missing answer written"
    );
    assert_eq!(repo.read("testdata/p/big/3.out"), "3\n");
    make_test(repo, "").exits(0);
}

#[test]
fn an_answer_that_a_failed_run_did_not_write_is_missing() {
    for (failure, verdict) in [("exit 3", "RE  big/3"), ("yes", "OLE big/3")] {
        let repo = &with_three_blanks();
        let script = format!("read n; if [ $n = 3 ]; then {failure}; fi; echo $n");
        repo.script("testdata/p/mine", &script);
        let outcome = answers(repo, "OL=1");
        outcome.exits(FAILED).says(verdict).says(
            "removed 3 blank answers that counted as missing: \
             testdata/p/1.out, testdata/p/2.out, testdata/p/big/3.out",
        );
        assert_eq!(
            outcome.last_line(),
            "2 of 3 missing answers written; removed and not written: testdata/p/big/3.out"
        );
        a_second_run_writes_the_third(repo);
    }
}

#[test]
fn an_answer_that_took_too_long_is_missing() {
    let repo = &with_three_blanks();
    repo.script("testdata/p/mine", "while :; do :; done");
    is_tle_unless_starved(&answers(repo, "SET=big TL=0.05"), "0 of 1");

    repo.add_case("p/1", "1\n", "1\n");
    repo.add_case("p/2", "2\n", "2\n");
    a_second_run_writes_the_third(repo);
}

#[test]
fn an_answer_that_ctrl_c_left_unwritten_is_missing() {
    let repo = &with_three_blanks();
    let script =
        r#"read n; [ $n != 3 ] || { touch "$(dirname "$0")/.begun"; sleep 600; }; echo $n"#;
    repo.script("testdata/p/mine", script);
    let make = repo.start("exec make answers P=p SRC=mine");
    wait_until("the third runs", || repo.path("testdata/p/.begun").exists());
    make.signal("INT");
    make.finish().says("wrote testdata/p/2.out");
    a_second_run_writes_the_third(repo);
}

#[test]
fn the_answers_of_the_sets_that_were_not_chosen_are_missing() {
    let repo = &with_cases(&[("small/1", "1\n", ""), ("big/3", "3\n", "")]);
    assert_eq!(
        answers(repo, "SET=small").exits(0).last_line(),
        "1 of 1 missing answer written; removed and not written: testdata/p/big/3.out"
    );
    a_second_run_writes_the_third(repo);
}

#[test]
fn answers_that_are_links_to_one_blank_file_each_get_their_own() {
    for link in [
        "ln -sf 1.out 2.out",
        "ln -sf 2.out 1.out",
        "ln -f 1.out 2.out",
    ] {
        let repo = &with_cases(&[("1", "1\n", ""), ("2", "2\n", "")]);
        repo.shell(&format!("cd testdata/p; {link}")).exits(0);
        answers(repo, "").exits(0);
        assert_eq!(repo.read("testdata/p/1.out"), "1\n");
        assert_eq!(repo.read("testdata/p/2.out"), "2\n");
    }
}

const LINK: &str = "cd testdata/p; mkdir group2; ln -s ../group1 group2/group1";

#[test]
fn a_folder_that_is_a_link_to_another_takes_one_run() {
    for (input, answer, has_a_blank) in [
        ("1.in", "1.out", true),
        ("1.in", "1.out", false),
        ("in/a.txt", "out/a.txt", false),
    ] {
        let repo = &with_cases(&[]);
        let answer = &format!("testdata/p/group1/{answer}");
        repo.write(&format!("testdata/p/group1/{input}"), "1\n");
        if has_a_blank {
            repo.write(answer, "");
        }
        repo.shell(LINK).exits(0);
        assert_eq!(
            answers(repo, "").exits(0).last_line(),
            "2 of 2 missing answers written"
        );
        assert_eq!(repo.read(answer), "1\n");
        make_test(repo, "").exits(0);
    }
}

#[test]
fn behind_a_link_an_answer_that_is_not_ours_is_still_an_error() {
    let repo = &with_cases(&[("group1/1", "1\n", ""), ("group1/2", "2\n", "")]);
    repo.shell(LINK).exits(0);
    let typing = r#"echo 2 > "$(dirname "$0")/group2/group1/2.out"; cat"#;
    repo.script("testdata/p/mine", typing);
    answers(repo, "").exits(FAILED).says("2.out exists already");

    // Two inputs, with one place for their answers.
    let repo = &with_cases(&[]);
    repo.write("testdata/p/a/in/1.txt", "1\n");
    repo.write("testdata/p/b/in/1.txt", "2\n");
    repo.shell("cd testdata/p; mkdir a/out; ln -s ../a/out b/out")
        .exits(0);
    answers(repo, "")
        .exits(FAILED)
        .says("b/out/1.txt exists already");
}

#[test]
fn nothing_is_removed_without_a_reference_that_compiles() {
    let repo = &with_three_blanks();
    repo.write("broken.rs", "fn main( {");
    let before = repo.snapshot("testdata");
    for (reference, objection) in [
        ("", "type SRC="),
        ("SRC=absent.rs", "absent.rs"),
        ("SRC=broken.rs", "CE  broken.rs"),
    ] {
        repo.shell(&format!("make answers P=p {reference}"))
            .exits(FAILED)
            .says(objection);
        assert_eq!(repo.snapshot("testdata"), before);
    }
}

#[test]
fn no_other_blank_file_is_removed() {
    let repo = &with_cases(&[("1", "1\n", ""), (".old/2", "2\n", "")]);
    let others = ["8.err", "1.out~", "9.out", "output2.txt", "notes.txt"];
    for file in others {
        repo.write(&format!("testdata/p/{file}"), "");
    }
    answers(repo, "")
        .exits(0)
        .says("removed 1 blank answer that counted as missing: testdata/p/1.out\n");
    assert_eq!(repo.read("testdata/p/1.out"), "1\n");
    for file in others.into_iter().chain([".old/2.out"]) {
        assert_eq!(repo.read(&format!("testdata/p/{file}")), "");
    }
}

#[test]
fn an_answer_that_is_typed_while_the_reference_compiles_is_kept() {
    let repo = &with_cases(&[("1", "1\n", "")]);
    repo.write("reference.rs", r#"fn main() { println!("1") }"#);
    let answer = shell::quote(repo.path("testdata/p/1.out"));
    repo.script(
        "slow-rustc",
        &format!(r#"echo typed > {answer}; exec rustc "$@""#),
    );
    answers(repo, "SRC=reference.rs RUSTC=./slow-rustc")
        .exits(FAILED)
        .says("testdata/p/1.out exists already");
    assert_eq!(repo.read("testdata/p/1.out"), "typed\n");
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
fn a_rightly_empty_answer_that_was_removed_is_asked_for() {
    let repo = &with_cases(&[("1", "1\n", ""), ("3", "0\n", "")]);
    answers(repo, "")
        .exits(FAILED)
        .says("If it is rightly empty, create an empty testdata/p/3.out.");
    make_test(repo, "").exits(FAILED).says("3.in has no answer");

    repo.write("testdata/p/3.out", "");
    make_test(repo, "").exits(0);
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

#[test]
fn a_reference_that_prints_only_empty_lines_fails_and_leaves_no_answer() {
    let repo = &with_cases(&[("1", "1\n", "")]);
    repo.write("testdata/p/2.in", "2\n");
    repo.script("testdata/p/mine", "echo");
    for _run in 0..2 {
        let outcome = answers(repo, "");
        outcome
            .exits(FAILED)
            .says("error: no answer of the problem has any text");
        assert!(outcome.last_line().starts_with("0 of 2 missing answers"));
        assert!(!repo.path("testdata/p/1.out").exists());
        assert!(!repo.path("testdata/p/2.out").exists());
    }

    // The empty line comes before the text that makes it count.
    repo.script("testdata/p/mine", "grep 2 || echo");
    assert_eq!(
        answers(repo, "").exits(0).last_line(),
        "2 of 2 missing answers written"
    );
    assert_eq!(repo.read("testdata/p/1.out"), "\n");
    make_test(repo, "").exits(0);
}

#[test]
fn with_a_checker_every_answer_may_be_an_empty_line() {
    for (defaults, own, code) in [
        ("", "CHECKER=/usr/bin/true", 0),
        ("CHECKER=/usr/bin/true", "", 0),
        ("CHECKER=/usr/bin/true", "EPS=1e-6", FAILED),
    ] {
        let repo = &with_cases(&[("1", "1\n", "")]);
        repo.write("testdata/settings.txt", defaults);
        repo.write("testdata/p/settings.txt", format!("{own}\n{NO_HURRY}"));
        repo.script("testdata/p/mine", "echo");
        answers(repo, "").exits(code).omits(LEFT);
        assert_eq!(repo.path("testdata/p/1.out").exists(), code == 0);
    }
}
