//! `make stress` where the answers are empty, or are all the same.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

const NO_ANSWER: &str = "gave no answer to any input, so nothing was checked";

/// Each input is its seed. `mine` and `brute` are both this script.
fn with_both(script: &str) -> Repo {
    let repo = Repo::new();
    repo.add_case("p/1", "1\n", "1\n");
    repo.write("testdata/p/settings.txt", "SRC=../../mine\nCOUNT=3");
    repo.script("gen", "echo $1");
    repo.script("mine", script);
    repo.script("brute", script);
    repo
}

fn stress(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "make stress P=p GEN=gen BRUTE=brute {NO_HURRY} {settings}"
    ))
}

/// The same, where both programs have this source.
fn stress_source(extension: &str, source: &str, settings: &str) -> Outcome {
    let repo = with_both("");
    repo.write(&format!("mine.{extension}"), source);
    repo.write(&format!("brute.{extension}"), source);
    let programs = format!("SRC=mine.{extension} BRUTE=brute.{extension}");
    stress(&repo, &format!("{programs} {settings}"))
}

#[test]
fn a_program_that_never_answers_is_an_error() {
    for (script, settings) in [
        ("", ""),
        ("echo; echo ' '", ""),
        ("", "IO=stdin"),
        ("", "IO=file"),
        ("", "BRUTE= CHECKER=/usr/bin/true"),
    ] {
        stress(&with_both(script), settings)
            .exits(FAILED)
            .says(NO_ANSWER)
            .says("The output is empty.")
            .omits("This judge")
            .omits("passed");
    }
    if have("python3") {
        stress_source("py", "def main():\n    print(input())", "")
            .exits(FAILED)
            .says(&format!("mine.py and the brute force brute.py {NO_ANSWER}"));
    }
}

#[test]
fn the_error_has_a_remedy_and_comes_with_the_warnings() {
    let repo = with_both("");
    repo.script("gen", "echo 5");
    stress(&repo, "COUNT=10")
        .exits(FAILED)
        .says(&format!("mine and the brute force brute {NO_ANSWER}"))
        .says("it printed the same input for all 10 seeds")
        .says("are rightly empty, raise COUNT, or make the generator give other inputs too.")
        .omits("same answer");
}

#[test]
fn a_brute_force_that_answers_is_not_blamed() {
    let repo = with_both("");
    repo.script("brute", "grep 2; exit 0");
    for settings in ["", "BRUTE="] {
        stress(&repo, &format!("CHECKER=/usr/bin/true {settings}"))
            .exits(FAILED)
            .says(&format!("mine {NO_ANSWER}"))
            .says("accepts nonsense too");
    }
}

#[test]
fn a_program_that_is_its_own_brute_force_is_tried_only_for_crashes_and_limits() {
    let result = "10 inputs passed (SEED=1); the program is its own BRUTE, \
        so only crashes and limits were looked for";
    for script in ["", "echo NO", "cat"] {
        let repo = with_both(script);
        for brute in ["mine", "./mine"] {
            let outcome = stress(&repo, &format!("SRC=mine BRUTE={brute} COUNT=10"));
            assert_eq!(outcome.exits(0).last_line(), result);
        }
    }

    let repo = with_both("cat");
    let outcome = stress(&repo, "SRC=mine");
    assert_eq!(outcome.exits(0).last_line(), "3 inputs passed (SEED=1)");

    repo.script("check", r#"cmp -s "$1" "$2""#);
    stress(&repo, "SRC=mine BRUTE=mine CHECKER=check")
        .exits(0)
        .says("were looked for, and what the checker or the interactor rejects\n");

    repo.script("mine", "grep -v 2");
    stress(&repo, "SRC=mine BRUTE=mine")
        .exits(FAILED)
        .says("exit code 1")
        .says("2↵");
}

#[test]
fn a_leftover_freopen_gets_the_hints_of_practice() {
    let source = r#"#include <cstdio>
        int main() {
            freopen("input.txt", "r", stdin);
            freopen("output.txt", "w", stdout);
            printf("%d\n", getchar());
        }"#;
    if have("g++") {
        stress_source("cpp", source, "")
            .exits(FAILED)
            .says(NO_ANSWER)
            .says("Look for a leftover freopen")
            .says("The program wrote output.txt.")
            .says("give them as INFILE= and OUTFILE=");
        stress_source("cpp", source, "INFILE=input.txt OUTFILE=output.txt").exits(0);
    }
}

#[test]
fn other_ways_to_lose_an_answer_get_their_hints_too() {
    let unflushed = r#"use std::io::Write;
        fn main() {
            let mut output = std::io::BufWriter::new(std::io::stdout());
            writeln!(output, "1").unwrap();
            std::process::exit(0);
        }"#;
    stress_source("rs", unflushed, "")
        .exits(FAILED)
        .says("std::process::exit skips the flush");
    stress(&with_both("touch p.out; cat"), "")
        .exits(FAILED)
        .says("p.out is empty, but the program printed to stdout.");
    stress(&with_both("cat"), "IO=file BRUTE= CHECKER=/usr/bin/true")
        .exits(FAILED)
        .says("This judge uses files, not stdin and stdout.");
}

#[test]
fn one_answer_among_empty_ones_is_enough() {
    for seed in [1, 2, 3] {
        let outcome = stress(&with_both(&format!("grep {seed}; exit 0")), "");
        assert_eq!(outcome.exits(0).last_line(), "3 inputs passed (SEED=1)");
    }
}

#[test]
fn an_interactive_problem_needs_no_answers() {
    let repo = with_both("echo 1");
    repo.script("talk", "read got; [ $got = 1 ]");
    let outcome = stress(&repo, "BRUTE= INTERACTOR=talk COUNT=10");
    assert_eq!(outcome.exits(0).last_line(), "10 inputs passed (SEED=1)");
}

#[test]
fn ten_answers_that_are_all_the_same_are_doubted() {
    let doubted = "10 inputs passed (SEED=1); see the warning above: every answer was the same, \
        so the programs may ignore the input or the generator may vary too little";
    let repo = with_both("echo NO");
    let outcome = stress(&repo, "COUNT=10");
    outcome
        .exits(0)
        .says("all 10 inputs had the same answer:\n    NO↵\n");
    assert_eq!(outcome.last_line(), doubted);
    stress(&repo, "COUNT=9").exits(0).omits("warning");

    // The right answer counts, however the program spells it.
    repo.script("mine", "read n; [ $n = 5 ] && echo no || echo NO");
    let outcome = stress(&repo, "COUNT=10 COMPARE=nocase");
    assert_eq!(outcome.last_line(), doubted);

    for seed in [1, 5, 10] {
        let repo = with_both(&format!("read n; [ $n = {seed} ] && echo YES || echo NO"));
        stress(&repo, "COUNT=10").exits(0).omits("warning");
    }
}

/// Seed 1 gives two tests, seed 2 three, seed 3 one, and so on.
#[test]
fn one_answer_is_doubted_however_many_tests_an_input_holds() {
    let for_each_test = "read n; yes NO | head -n $((n % 3 + 1))";
    for (script, answer) in [
        (for_each_test, "NO↵"),
        (&format!("{for_each_test}; printf 'NO '"), "NO↵"),
        ("echo YES; echo NO", "YES↵\n    NO↵"),
    ] {
        stress(&with_both(script), "COUNT=10")
            .exits(0)
            .says(&format!("had the same answer:\n    {answer}\n"))
            .says("see the warning above: every answer was the same");
    }

    for script in [
        format!("{for_each_test}; [ $n != 7 ] || echo YES"),
        format!("{for_each_test}; echo YES"),
        "read n; [ $n = 7 ] && printf 'YES\\nNO\\n' || printf 'NO\\nYES\\n'".into(),
        "read n; echo $n; echo $n".into(),
        "read n; [ $n = 7 ] || echo NO".into(),
    ] {
        stress(&with_both(&script), "COUNT=10")
            .exits(0)
            .omits("warning");
    }
}

/// The expected file may hold only a part of an answer, or there may be none.
#[test]
fn with_a_checker_the_programs_answers_must_vary() {
    let repo = with_both("echo YES");
    repo.script("check", r#"grep -q YES "$2""#);
    for settings in ["CHECKER=check COUNT=10", "CHECKER=check COUNT=10 BRUTE="] {
        repo.script("mine", "echo YES");
        stress(&repo, settings)
            .exits(0)
            .says("every answer was the same");
        repo.script("mine", "echo YES; cat");
        stress(&repo, settings).exits(0).omits("warning");
    }
}
