//! `make answers` never drops a case, whichever of its runs fail.

use super::doubts::practise;
use super::empty_answers::with_cases;
use super::replacing_answers::answers;
use super::{Outcome, Repo, FAILED};
use crate::added_problems::workbook::make_test;
use crate::support::child::wait_until;

const RENAME: &str = "Call them NAME.in and NAME.out";
const CRASHES_ON_2: &str = "read n; [ $n != 2 ] && echo $n";

/// The inputs hold 1, 2 and so on, and the answers are empty.
fn with_blanks(pairs: &[(&str, &str)]) -> Repo {
    let repo = with_cases(&[]);
    for ((input, answer), number) in pairs.iter().zip(1..) {
        repo.write(&format!("testdata/p/{input}"), format!("{number}\n"));
        repo.write(&format!("testdata/p/{answer}"), "");
    }
    repo.script("testdata/p/mine", CRASHES_ON_2);
    repo
}

#[track_caller]
fn refused(repo: &Repo, settings: &str) -> Outcome {
    let before = repo.snapshot("testdata");
    let outcome = answers(repo, settings);
    outcome.exits(FAILED).says("nothing was changed");
    assert_eq!(repo.snapshot("testdata"), before);
    outcome
}

/// Renames each pair that the error names, and gives their number.
fn rename_pairs(repo: &Repo, error: &Outcome) -> usize {
    let (_, list) = error.stderr.split_once(RENAME).unwrap();
    let lines = list
        .lines()
        .skip(1)
        .take_while(|line| line.starts_with("    "));
    let pairs = Vec::from_iter(lines.map(|line| line.split_once(" and ").unwrap()));
    for (number, (input, answer)) in pairs.iter().enumerate() {
        let name = format!("testdata/p/renamed-{number}");
        repo.shell(&format!("mv {input} {name}.in && mv {answer} {name}.out"))
            .exits(0);
    }
    pairs.len()
}

/// The input that holds 2 stays a case after the crash, and a second run answers it.
#[track_caller]
fn the_crash_drops_nothing(repo: &Repo) {
    answers(repo, "").exits(FAILED).says("RE ");
    make_test(repo, "").exits(FAILED).says("has no answer");

    repo.script("testdata/p/mine", "cat");
    answers(repo, "").exits(0);
    make_test(repo, "").exits(0).omits("not run");
    repo.script("testdata/p/mine", CRASHES_ON_2);
    make_test(repo, "").exits(FAILED).says("(RE)");
}

const IN_FOLDERS: [(&str, &str); 2] = [
    ("tests/1/input.txt", "tests/1/output.txt"),
    ("tests/2/input.txt", "tests/2/output.txt"),
];

#[test]
fn pairs_that_are_cases_only_through_their_answers_must_be_renamed() {
    let unnumbered = [
        ("input_a.txt", "output_a.txt"),
        ("input_b.txt", "output_b.txt"),
    ];
    for pairs in [IN_FOLDERS, unnumbered] {
        let repo = &with_blanks(&pairs);
        assert_eq!(rename_pairs(repo, &refused(repo, "")), 2);
        the_crash_drops_nothing(repo);
    }
}

#[test]
fn such_a_pair_is_kept_in_a_set_that_was_not_chosen() {
    let repo = &with_blanks(&[
        ("small/1.in", "small/1.out"),
        ("big/2/input.txt", "big/2/output.txt"),
    ]);
    refused(repo, "SET=small")
        .says(RENAME)
        .says("testdata/p/big/2/input.txt and testdata/p/big/2/output.txt")
        .omits("small/1.in");
}

#[test]
fn blank_answers_in_two_namings_must_be_renamed() {
    for (first, to_rename) in [(("in/a.txt", "out/a.txt"), 2), (("1.in", "1.out"), 1)] {
        let repo = &with_blanks(&[first, ("input2.txt", "output2.txt")]);
        assert_eq!(rename_pairs(repo, &refused(repo, "")), to_rename);
        the_crash_drops_nothing(repo);
    }
}

#[test]
fn blank_answers_in_one_naming_are_filled() {
    for (input, answer) in [
        ("#.in", "#.out"),
        ("input#.txt", "output#.txt"),
        ("in/t#", "out/t#"),
        ("I.#", "O.#"),
        ("tests/0#", "tests/0#.a"),
        ("task.in.#a", "task.out.#a"),
    ] {
        let numbered = |name: &str, number| name.replace('#', number);
        let repo = &with_blanks(&[
            (&numbered(input, "1"), &numbered(answer, "1")),
            (&numbered(input, "2"), &numbered(answer, "2")),
        ]);
        the_crash_drops_nothing(repo);
        for number in ["1", "2"] {
            let file = format!("testdata/p/{}", numbered(answer, number));
            assert_eq!(repo.read(&file), format!("{number}\n"));
        }
    }
}

/// It keeps its answer, and so would decide the naming against the renamed pairs.
#[test]
fn a_pair_of_empty_files_is_named_with_the_others() {
    let repo = &with_blanks(&IN_FOLDERS);
    repo.write("testdata/p/tests/3/input.txt", "");
    repo.write("testdata/p/tests/3/output.txt", "");
    repo.write("testdata/p/tests/4/input.txt", "4\n");
    let error = refused(repo, "");
    error.says("not run, in testdata/p: tests/4/input.txt");
    assert_eq!(rename_pairs(repo, &error), 3);
    repo.script("testdata/p/mine", "cat");
    answers(repo, "")
        .exits(0)
        .says("2 of 2 missing answers written");
}

#[test]
fn a_long_list_of_pairs_is_not_cut_short() {
    let repo = &with_cases(&[]);
    for number in 1..=30 {
        repo.write(&format!("testdata/p/{number}/input.txt"), "1\n");
        repo.write(&format!("testdata/p/{number}/output.txt"), "");
    }
    assert_eq!(rename_pairs(repo, &refused(repo, "")), 30);
}

#[test]
fn a_blank_answer_beside_a_message_asks_which_is_meant() {
    let with_both = || {
        let repo = with_blanks(&[("1.in", "1.out"), ("2.in", "2.out")]);
        repo.write("testdata/p/2.err", "");
        refused(&repo, "")
            .says("testdata/p/2.out and testdata/p/2.err")
            .says("Delete the one that is not meant")
            .omits(RENAME);
        repo
    };
    let repo = &with_both();
    repo.shell("rm testdata/p/2.err").exits(0);
    the_crash_drops_nothing(repo);

    let repo = &with_both();
    repo.shell("rm testdata/p/2.out").exits(0);
    answers(repo, "").exits(0).says("1 of 1 missing answer");
    make_test(repo, "").exits(0);
}

#[test]
fn so_does_one_beside_the_file_that_kattis_only_shows() {
    let repo = &with_blanks(&[("data/sample/1.in", "data/sample/1.ans")]);
    repo.write("testdata/p/data/sample/1.out", "");
    refused(repo, "").says("data/sample/1.ans and testdata/p/data/sample/1.out");
}

#[test]
fn one_error_names_both_kinds_of_obstacle() {
    // A pair of empty files is in the way only once the `.err` file is gone.
    for other_input in ["1\n", ""] {
        let repo = &with_blanks(&[("input1.txt", "output1.txt"), ("2.in", "2.out")]);
        repo.write("testdata/p/input1.txt", other_input);
        repo.write("testdata/p/2.err", "");
        let error = refused(repo, "");
        error.says("testdata/p/2.out and testdata/p/2.err");
        assert_eq!(rename_pairs(repo, &error), 1);
        repo.shell("rm testdata/p/2.err").exits(0);
        answers(repo, "").says("removed and not written: testdata/p/2.out");
    }
}

#[test]
fn new_answers_are_not_kept_if_their_naming_would_drop_a_case() {
    for (input, blank) in [
        ("2.in", Some("2.out")),
        ("2.in", None),
        ("in/a.txt", Some("out/a.txt")),
        ("in/a.txt", None),
    ] {
        let repo = &with_blanks(&[]);
        repo.write(&format!("testdata/p/{input}"), "2\n");
        if let Some(blank) = blank {
            repo.write(&format!("testdata/p/{blank}"), "");
        }
        repo.write("testdata/p/input3.txt", "3\n");
        let outcome = answers(repo, "");
        outcome.exits(FAILED).says(&format!(
            "testdata/p/{input} would no longer be run. Call every input NAME.in"
        ));
        assert!(outcome.last_line().starts_with("0 of 2 missing answers"));
        the_crash_drops_nothing(repo);
        assert_eq!(repo.read("testdata/p/output3.txt"), "3\n");
    }
}

#[test]
fn once_every_input_is_called_name_in_the_answers_are_kept() {
    let repo = &with_blanks(&[]);
    repo.write("testdata/p/in/a.txt", "2\n");
    repo.write("testdata/p/input3.txt", "3\n");
    answers(repo, "").says("Call every input NAME.in");
    repo.shell("cd testdata/p; mv in/a.txt 2.in; mv input3.txt 3.in")
        .exits(0);
    answers(repo, "").says("1 of 2 missing answers written");
    the_crash_drops_nothing(repo);
}

/// `input1.txt` and `input3.txt` are answered. Then the owner does `meanwhile` in the problem's
/// folder, and the program crashes on `in/last.txt`.
fn undone_after(meanwhile: &str) -> (Repo, Outcome) {
    let repo = with_cases(&[]);
    for (file, number) in [("in/last.txt", 2), ("input1.txt", 1), ("input3.txt", 3)] {
        repo.write(&format!("testdata/p/{file}"), format!("{number}\n"));
    }
    let owner = format!(r#"cd "$(dirname "$0")"; {meanwhile}"#);
    let script = format!("read n; [ $n != 2 ] || {{ {owner}; exit 1; }}; echo $n");
    repo.script("testdata/p/mine", &script);
    let outcome = answers(&repo, "");
    outcome
        .exits(FAILED)
        .says("wrote testdata/p/output3.txt")
        .says("the new answers were not kept");
    assert!(!repo.path("testdata/p/output3.txt").exists());
    (repo, outcome)
}

#[test]
fn an_answer_that_was_edited_during_the_run_stays_and_is_named() {
    let (repo, outcome) = &undone_after("echo 7 > output1.txt");
    outcome.says("changed during the run, and so kept: testdata/p/output1.txt.");
    assert_eq!(repo.read("testdata/p/output1.txt"), "7\n");

    outcome.says("Call every input NAME.in").says("NAME.out");
    let renamings = "mv input1.txt 1.in; mv output1.txt 1.out; mv in/* 2.in; mv input3.txt 3.in";
    repo.shell(&format!("cd testdata/p; {renamings}")).exits(0);
    repo.script("testdata/p/mine", "cat");
    answers(repo, "").exits(0).says("2 of 2 missing answers");
    make_test(repo, "").says("1 (WA)").omits("not run");
}

#[test]
fn one_that_was_deleted_or_only_saved_again_is_gone_with_no_error() {
    for meanwhile in ["rm output1.txt", "echo 1 > output1.txt"] {
        let (repo, outcome) = &undone_after(meanwhile);
        outcome.omits("cannot").omits("changed");
        assert!(outcome.last_line().starts_with("0 of 3 missing answers"));
        assert!(!repo.path("testdata/p/output1.txt").exists());
    }
}

#[test]
fn ctrl_c_between_two_namings_drops_no_case() {
    let repo = &with_cases(&[]);
    repo.write("testdata/p/in/2.txt", "2\n");
    repo.write("testdata/p/input1.txt", "1\n");
    let script =
        r#"read n; [ $n != 2 ] || { touch "$(dirname "$0")/.begun"; sleep 600; }; echo $n"#;
    repo.script("testdata/p/mine", script);
    let make = repo.start("exec make answers P=p SRC=mine");
    wait_until("the second runs", || {
        repo.path("testdata/p/.begun").exists()
    });
    make.signal("INT");
    make.finish().says("wrote testdata/p/output1.txt");
    make_test(repo, "")
        .exits(FAILED)
        .says("in/2.txt has no answer");
}

#[test]
fn an_input_that_was_no_case_is_no_obstacle() {
    for (input, answer) in [("1.in", "1.out"), ("in/a.txt", "out/a.txt")] {
        let repo = &with_blanks(&[(input, answer)]);
        repo.write("testdata/p/input2.txt", "2\n");
        answers(repo, "").says("1 of 2 missing answers written");
        assert_eq!(repo.read(&format!("testdata/p/{answer}")), "1\n");
    }

    let repo = &with_cases(&[]);
    repo.write("testdata/p/sample-1.in", "");
    repo.write("testdata/p/input1.txt", "1\n");
    answers(repo, "").exits(0);
    assert_eq!(repo.read("testdata/p/output1.txt"), "1\n");
}

#[test]
fn a_wa_advises_deleting_an_empty_answer_only_if_the_case_would_stay() {
    for (input, answer, beside, may_delete) in [
        ("2.in", "2.out", "README", true),
        ("2.in", "2.out", "2.err", false),
        ("2/input.txt", "2/output.txt", "README", false),
        ("input2.txt", "output2.txt", "README", false),
    ] {
        let repo = &with_cases(&[("1", "1\n", "1\n")]);
        for (file, text) in [(input, "2\n"), (answer, ""), (beside, "")] {
            repo.write(&format!("testdata/p/{file}"), text);
        }
        let note = format!("testdata/p/{answer} is empty. If it was forgotten, fill it in");
        for outcome in [practise(repo, "SET=."), make_test(repo, "")] {
            outcome.exits(FAILED).says(&note);
            assert_eq!(outcome.stdout.contains("delete"), may_delete, "{input}");
        }
        if may_delete {
            repo.shell(&format!("rm testdata/p/{answer}")).exits(0);
            answers(repo, "").exits(0);
        } else {
            repo.write(&format!("testdata/p/{answer}"), "2\n");
        }
        make_test(repo, "").exits(0).omits("not run");
    }
}
