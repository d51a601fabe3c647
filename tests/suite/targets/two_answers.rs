//! A case with two answers, such as `1.out` and `1.ans`, which must agree.

use super::{Outcome, Repo, FAILED, NO_HURRY};

const ADVICE: &str = "Delete the one that is not meant";

/// The problem `p`, with these files and a program that prints 7.
fn with_files(files: &[(&str, &str)]) -> Repo {
    let repo = Repo::new();
    for (file, text) in files {
        repo.write(&format!("testdata/p/{file}"), text);
    }
    repo.script("mine", "echo 7");
    repo
}

fn with_answers(out: &str, ans: &str) -> Repo {
    with_files(&[("1.in", "1\n"), ("1.out", out), ("1.ans", ans)])
}

fn practise(repo: &Repo) -> Outcome {
    repo.shell(&format!("make practice P=p SRC=mine STRICT=1 {NO_HURRY}"))
}

#[track_caller]
fn passes_without(repo: &Repo, file: &str) {
    repo.shell(&format!("rm testdata/p/{file}")).exits(0);
    practise(repo).exits(0).says("1 of 1 case passed");
}

#[test]
fn a_difference_in_white_space_is_named_and_is_still_an_error() {
    for ans in ["7", "7 \n", "7\n\n", "\t7\r\n", "\u{feff}7"] {
        let repo = &with_answers("7\n", ans);
        practise(repo)
            .exits(FAILED)
            .says(&format!(
                "1.out and 1.ans differ only in white space. {ADVICE}"
            ))
            .says("1 (error)");
        passes_without(repo, "1.ans");
    }
}

#[test]
fn any_other_difference_gets_the_same_advice() {
    for (out, ans) in [("8\n", "7\n"), ("", "7\n"), ("7 7\n", "7\n")] {
        let repo = &with_answers(out, ans);
        practise(repo)
            .exits(FAILED)
            .says(&format!("1.out and 1.ans differ. {ADVICE}"));
        passes_without(repo, "1.out");
    }
    // These are other numbers, and not another layout.
    practise(&with_answers("1 2\n", "12\n")).says("1.ans differ. ");
}

#[test]
fn line_ends_and_a_byte_order_mark_are_no_difference() {
    for ans in ["7\n", "7\r\n", "7\r", "\u{feff}7\n"] {
        practise(&with_answers("7\n", ans)).exits(0);
    }
}

#[test]
fn answers_in_two_folders_are_told_apart() {
    let repo = &with_files(&[
        ("in/1.txt", "1\n"),
        ("out/1.txt", "7\n"),
        ("ans/1.txt", "8\n"),
    ]);
    practise(repo)
        .exits(FAILED)
        .says("testdata/p/ans/1.txt and testdata/p/out/1.txt differ");
    passes_without(repo, "ans/1.txt");
}
