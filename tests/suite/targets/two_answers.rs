//! A case with two answers, such as `1.out` and `1.ans`, which must agree.

use super::doubts::practise;
use super::empty_answers::with_cases;
use super::{Repo, FAILED};

const ADVICE: &str = "Delete the one that is not meant";

/// The problem's program prints its input, so the right answer is 7.
fn with_answers(out: &str, ans: &str) -> Repo {
    let repo = with_cases(&[("1", "7\n", out)]);
    repo.write("testdata/p/1.ans", ans);
    repo
}

#[track_caller]
fn passes_without(repo: &Repo, file: &str) {
    repo.shell(&format!("rm testdata/p/{file}")).exits(0);
    practise(repo, "STRICT=1")
        .exits(0)
        .says("1 of 1 case passed");
}

#[test]
fn a_difference_in_white_space_is_named_and_is_still_an_error() {
    for ans in ["7", "7 \n", "7\n\n", "\t7\r\n", "\u{feff}7"] {
        let repo = &with_answers("7\n", ans);
        practise(repo, "STRICT=1")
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
        practise(repo, "STRICT=1")
            .exits(FAILED)
            .says(&format!("1.out and 1.ans differ. {ADVICE}"));
        passes_without(repo, "1.out");
    }
    // These are other numbers, and not another layout.
    practise(&with_answers("1 2\n", "12\n"), "STRICT=1").says("1.ans differ. ");
}

#[test]
fn line_ends_and_a_byte_order_mark_are_no_difference() {
    for ans in ["7\n", "7\r\n", "7\r", "\u{feff}7\n"] {
        practise(&with_answers("7\n", ans), "STRICT=1").exits(0);
    }
}

#[test]
fn answers_in_two_folders_are_told_apart() {
    let repo = &with_cases(&[]);
    repo.write("testdata/p/in/1.txt", "7\n");
    repo.write("testdata/p/out/1.txt", "7\n");
    repo.write("testdata/p/ans/1.txt", "8\n");
    practise(repo, "STRICT=1")
        .exits(FAILED)
        .says("testdata/p/ans/1.txt and testdata/p/out/1.txt differ");
    passes_without(repo, "ans/1.txt");
}
