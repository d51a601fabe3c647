//! Empty answer files: missing where the problem has no other, and perhaps right beside others.

use super::doubts::practise;
use super::{Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{add_script, make_test, workbook};
use crate::support::have;

/// As editors save a file in which nothing was typed.
pub const BLANKS: [&str; 5] = ["", "\n", " \t\r\n\r\n", "\u{feff}", "\u{feff}\r\n"];

/// The program gives back its input, but prints nothing for 0.
pub fn with_cases(cases: &[(&str, &str, &str)]) -> Repo {
    let repo = workbook();
    add_script(&repo, "p", "read n; [ $n = 0 ] || echo $n", &[]);
    repo.write("testdata/p/settings.txt", format!("SRC=mine\n{NO_HURRY}"));
    for (name, input, answer) in cases {
        repo.add_case(&format!("p/{name}"), input, answer);
    }
    repo
}

fn fill_in(file: &str) -> String {
    format!("error: testdata/{file} is empty: fill it in, or run `make answers SRC=`")
}

#[test]
fn a_sample_with_an_empty_answer_gets_no_verdict() {
    let repo = &workbook();
    repo.add_case("mx/sample-1", "7\n", "");
    let practice = format!("make practice {NO_HURRY}");
    for print in ["eprintln", "println"] {
        repo.write("src/bin/mx.rs", format!(r#"fn main() {{ {print}!("7") }}"#));
        for outcome in [repo.shell(&practice), make_test(repo, "")] {
            outcome
                .exits(FAILED)
                .says(&fill_in("mx/sample-1.out"))
                .says("sample-1 (error)");
        }
    }
    repo.shell("make run").exits(0);

    repo.write("testdata/mx/sample-1.out", "7\n");
    repo.shell(&practice).exits(0);
    make_test(repo, "").exits(0);
}

#[test]
fn a_blank_answer_is_as_empty_as_one_of_no_bytes() {
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "0\n", blank), ("big/2", "0\n", "")]);
        for settings in ["", "COMPARE=tokens", "CASE=1", "CASE=testdata/p/1.in"] {
            practise(repo, settings)
                .exits(FAILED)
                .says(&fill_in("p/1.out"));
        }
        practise(repo, "SET=big")
            .exits(FAILED)
            .says(&fill_in("p/big/2.out"));
    }
}

#[test]
fn one_answer_with_text_anywhere_in_the_problem_makes_the_empty_ones_count() {
    let repo = &with_cases(&[("1", "0\n", ""), ("none/2", "0\n", "\n")]);
    repo.add_case("p/z/3", "3\n", "\u{feff}\r\n\r\n3");
    for settings in ["", "CASE=1", "SET=none", "SET=. COMPARE=tokens"] {
        practise(repo, settings).exits(0).omits("empty");
    }
}

#[test]
fn a_message_or_litter_is_no_such_answer() {
    let repo = &with_cases(&[("1", "0\n", ""), (".2", "2\n", "2\n")]);
    for file in ["bad/1.in", "bad/1.err", "1.out~", "output.txt"] {
        repo.write(&format!("testdata/p/{file}"), "text\n");
    }
    practise(repo, "").exits(FAILED).says(&fill_in("p/1.out"));
}

#[test]
fn a_checker_or_an_interactor_may_need_no_answer() {
    let repo = &with_cases(&[("1", "1\n", ""), ("2", "2\n", "\n")]);
    repo.script("check", r#"cmp -s "$1" "$2""#);
    repo.script("talk", r#"cat "$1"; head -n 1 | cmp -s - "$1""#);
    for settings in ["CHECKER=check", "INTERACTOR=talk"] {
        let outcome = practise(repo, settings);
        assert_eq!(outcome.exits(0).last_line(), "2 of 2 cases passed");
        practise(repo, &format!("{settings} SRC=/usr/bin/true"))
            .says("failed: 1 (WA), 2 (WA)")
            .omits("warning");
    }
    practise(repo, "INTERACTOR=talk SRC=/usr/bin/true").omits(".out");
}

/// The changelog's step, for a problem whose answers are all rightly empty.
#[test]
fn a_checker_can_ask_for_an_empty_output() {
    if !have("python3") {
        return;
    }
    let repo = &with_cases(&[("1", "0\n", "")]);
    repo.write("testdata/p/settings.txt", "SRC=mine\nCHECKER=checker.py");
    let checker = r#"import sys

if open(sys.argv[2], "rb").read().strip():
    sys.exit("expected no output")"#;
    repo.write("testdata/p/checker.py", checker);
    let outcome = make_test(repo, "");
    assert_eq!(
        outcome.exits(0).last_line(),
        "make test: passed; verdicts in doubt: p"
    );
    repo.script("testdata/p/mine", "cat");
    make_test(repo, "").exits(FAILED).says("1 (WA)");
}

#[test]
fn the_brute_forces_empty_answer_can_still_be_replayed() {
    let repo = &with_cases(&[("1", "1\n", "")]);
    repo.write("target/stress/p.in", "1\n");
    repo.write("target/stress/p.out", "");
    practise(repo, "CASE=target/stress/p.in")
        .exits(FAILED)
        .says("failed: p (WA)");
}

#[test]
fn a_wa_against_an_empty_answer_names_the_file() {
    let hint = "testdata/p/2.out is empty. If it was forgotten, fill it in, \
        or delete it and run `make answers SRC=`.";
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "1\n", "1\n"), ("2", "2\n", blank)]);
        repo.script("check", r#"cmp -s "$2" "$3""#);
        for outcome in [
            practise(repo, ""),
            practise(repo, "CASE=2 EPS=1e-6"),
            practise(repo, "CHECKER=check"),
            make_test(repo, ""),
        ] {
            outcome.exits(FAILED).says("2 (WA)").says(hint);
        }
    }

    let repo = &with_cases(&[("1", "1\n", "5\n"), ("2", "2\n", "")]);
    practise(repo, "CASE=1").says("1 (WA)").omits("forgotten");
    practise(repo, "CASE=2 SRC=/usr/bin/false")
        .says("2 (RE)")
        .omits("forgotten");
    practise(repo, "CASE=2 INTERACTOR=/usr/bin/false")
        .says("2 (WA)")
        .omits("forgotten");
}

#[test]
fn no_output_is_right_for_every_blank_answer() {
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "1\n", "1\n"), ("2", "0\n", blank)]);
        for script in ["grep 1 || true", "grep 1 || echo"] {
            repo.script("testdata/p/mine", script);
            for outcome in [practise(repo, ""), make_test(repo, "")] {
                outcome.exits(0).omits("warning");
            }
        }
    }
}

#[test]
fn any_other_output_still_needs_its_newline() {
    let repo = &with_cases(&[("1", "1\n", "1\n"), ("2", "0\n", "\n")]);
    for (script, failure) in [
        ("grep -q 0 || printf 1", "1 of 2 cases: 1 (WA)"),
        ("grep 1 || printf ' '", "1 of 2 cases: 2 (WA)"),
    ] {
        repo.script("testdata/p/mine", script);
        make_test(repo, "")
            .exits(FAILED)
            .says(failure)
            .says("no final newline");
    }
}

#[test]
fn a_crash_before_any_output_is_not_called_a_right_answer() {
    let hint = "The answer is right";
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "1\n", "1\n"), ("2", "0\n", blank)]);
        repo.script("testdata/p/mine", "grep 1; exit 3");
        practise(repo, "CASE=2").says("2 (RE)").omits(hint);
        practise(repo, "CASE=1").says("1 (RE)").says(hint);
    }
}

#[test]
fn a_checkers_pass_on_nothing_but_blanks_is_doubted() {
    let doubt = "; see the warning above: every answer and every output is empty";
    let repo = &with_cases(&[("1", "0\n", ""), ("2", "0\n", "\n")]);
    repo.script("check", r#"[ "$(xargs < "$2")" = "$(xargs < "$3")" ]"#);
    for script in ["true", "echo"] {
        repo.script("testdata/p/mine", script);
        assert_eq!(
            practise(repo, "CHECKER=check").exits(0).last_line(),
            format!("2 of 2 cases passed{doubt}")
        );
        assert_eq!(
            make_test(repo, "CHECKER=check").exits(0).last_line(),
            "make test: passed; verdicts in doubt: p"
        );
    }

    // Beside an answer with text, the empty ones are meant.
    repo.add_case("p/3", "3\n", "3\n");
    let outcome = practise(repo, "CHECKER=check CASE=1");
    assert_eq!(outcome.exits(0).last_line(), "1 of 1 case passed");
}

#[test]
fn one_output_with_text_or_an_exchange_leaves_no_such_doubt() {
    let repo = &with_cases(&[("1", "0\n", ""), ("2", "2\n", ""), ("3", "0\n", "")]);
    repo.script("check", r#"[ "$(grep -v 0 "$1")" = "$(cat "$2")" ]"#);
    repo.script("talk", r#"cat "$1""#);
    for settings in ["CHECKER=check", "INTERACTOR=talk"] {
        let outcome = practise(repo, settings);
        assert_eq!(outcome.exits(0).last_line(), "3 of 3 cases passed");
    }
}

#[test]
fn a_checkers_wa_names_the_file_when_every_answer_is_blank() {
    for blank in BLANKS {
        let repo = &with_cases(&[("1", "1\n", blank)]);
        repo.script("check", r#"grep -q 1 "$2" && grep -q 1 "$3""#);
        practise(repo, "CHECKER=check")
            .exits(FAILED)
            .says("1 (WA)")
            .says("testdata/p/1.out is empty. If it was forgotten")
            .omits("may be broken");
    }
}
