//! Which cases `make practice` runs, and through which channel.

use super::{attempt, practise_script, with_real_cases, Repo, FAILED, NO_HURRY};

#[test]
#[ignore = "slow; run by .ci/run"]
fn our_solutions_and_the_brute_forces_pass() {
    let repo = with_real_cases("clocks");
    let ours = repo.shell(&format!("make practice P=clocks STRICT=1 {NO_HURRY}"));
    ours.exits(0)
        .says("compile: rustc ")
        .says("src/bin/clocks.rs")
        .says("AC  longest-answer");
    for (problem, set) in [("clocks", "quarters"), ("slide_unlock", "hihocoder")] {
        let brute = format!("P={problem} SET={set} SRC=tests/problems/{problem}/brute.rs");
        repo.shell(&format!("make practice {brute} {NO_HURRY}"))
            .exits(0)
            .says("1 of 1 case passed");
    }
}

#[test]
fn dropped_in_cases_run_after_the_samples_in_natural_order() {
    let repo = Repo::new();
    for name in ["case-10", "case-9", "a.b"] {
        repo.write(
            &format!("testdata/clocks/{name}.in"),
            "9 9 12 9 9 12 12 12 12",
        );
        repo.write(&format!("testdata/clocks/{name}.ans"), "\u{feff}1\r\n");
    }
    repo.write("testdata/clocks/._case-9.in", "left by macOS");
    let outcome = attempt(&repo, "practice", "clocks", "none", "STRICT=1");
    let accepted = outcome
        .exits(0)
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("AC  "));
    let names: Vec<_> = accepted.filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["sample-1", "a.b", "case-9", "case-10"]);
    for case in ["a.b", "a.b.in", "testdata/clocks/a.b.in"] {
        let one = attempt(&repo, "practice", "clocks", "none", &format!("CASE={case}"));
        one.exits(0).says("AC  a.b ").says("1 of 1 case passed");
    }
}

#[test]
fn half_a_pair_is_an_error_never_a_pass() {
    let repo = Repo::new();
    repo.write("testdata/clocks/no-answer.in", "9 9 12 6 6 6 6 3 6");
    repo.write("testdata/clocks/no-input.out", "4 5 8 9\n");
    repo.add_case("clocks/two-answers", "9 9 12 6 6 6 6 3 6", "4 5 8 9\n");
    repo.write("testdata/clocks/two-answers.ans", "1\n");
    practise_script(&repo, "echo 4 5 8 9", "")
        .exits(FAILED)
        .says("no-answer.in has no answer: add no-answer.out, or let `make answers` write it")
        .says("no-input.in is missing")
        .says("two-answers.out and two-answers.ans differ")
        .says(
            "1 of 4 cases passed; failed: no-answer (error), no-input (error), two-answers (error)",
        );
}

#[test]
fn a_compiled_program_is_no_answer_without_an_input() {
    let repo = Repo::new();
    let practise = || practise_script(&repo, "echo 4 5 8 9", "");
    repo.shell("cp /usr/bin/true testdata/clocks/a.out")
        .exits(0);
    // How a program begins on macOS.
    repo.write("testdata/clocks/mine.out", b"\xcf\xfa\xed\xfe\x0c\0\0\x01");
    practise()
        .exits(0)
        .says("not run, in testdata/clocks: a.out, mine.out.");

    // The file keeps its permission to be executed.
    for text in [&b"4 5 8 9\n"[..], b"", b"ELF\n", b"\xff\xfe4\0\n\0"] {
        repo.write("testdata/clocks/a.out", text);
        practise().exits(FAILED).says("a.in is missing");
    }

    // Beside its input, it has taken the place of an answer.
    repo.write("testdata/clocks/mine.in", "9 9 12 6 6 6 6 3 6");
    practise().says("mine.out is not UTF-8");
}

#[test]
fn a_program_for_another_judge_is_told_its_set() {
    let repo = Repo::new();
    for target in ["practice", "stress"] {
        attempt(&repo, target, "clocks", "quarter-turns-only", "").says("use SET=quarters");
    }
    attempt(
        &repo,
        "practice",
        "clocks",
        "quarter-turns-only",
        "SET=quarters",
    )
    .exits(0);
    attempt(&repo, "practice", "clocks", "none", "SET=quarters").says("leave SET out");
    attempt(&repo, "practice", "slide_unlock", "reads-a-count", "").says("use SET=hihocoder");
    attempt(&repo, "practice", "clocks", "descending", "")
        .exits(FAILED)
        .omits("hint");
}

#[test]
fn either_channel_is_accepted_and_named() {
    let (repo, none) = (Repo::new(), "");
    attempt(&repo, "practice", "clocks", "none", none)
        .exits(0)
        .says("  stdout\n");
    attempt(&repo, "practice", "clocks", "files-only", none)
        .exits(0)
        .says("  clocks.out\n");
    practise_script(&repo, "echo debug; echo 4 5 8 9 > clocks.out", none).exits(0);
    let empty_file = practise_script(&repo, ": > clocks.out; echo 4 5 8 9", none);
    empty_file
        .exits(FAILED)
        .says("clocks.out is empty, but the program printed to stdout");
}

#[test]
fn io_allows_one_channel_and_says_how_to_mend_the_program() {
    let repo = Repo::new();
    let practise = |mistake, io| attempt(&repo, "practice", "clocks", mistake, io);
    practise("none", "IO=stdin").exits(0);
    practise("files-only", "IO=file").exits(0);
    practise("none", "IO=file")
        .exits(FAILED)
        .says("Read clocks.in and write clocks.out")
        .omits("IO=");
    practise("files-only", "IO=stdin")
        .exits(FAILED)
        .says("Read stdin and print to stdout")
        .omits("IO=");
    practise("descending", "IO=stdin")
        .exits(FAILED)
        .omits("This judge");
}

#[test]
fn an_invalid_input_must_be_refused() {
    let repo = Repo::new();
    repo.write("testdata/clocks/invalid/short.in", "3 3\n");
    repo.write("testdata/clocks/invalid/short.err", "too few\n");
    let practise =
        |script, strict| practise_script(&repo, script, &format!("SET=invalid STRICT={strict}"));
    practise("echo too few >&2; exit 1", 1)
        .exits(0)
        .says("AC  short");
    practise("echo no >&2; exit 1", 0).exits(0);
    practise("echo no >&2; exit 1", 1)
        .exits(FAILED)
        .says("WA  short")
        .says("just that message");
    practise("echo 1", 0)
        .exits(FAILED)
        .says("WA  short")
        .says("no answer and exit code 1");
    practise("exit 3", 0).exits(FAILED).says("RE  short");
}

#[test]
fn a_failure_to_refuse_names_the_file_that_asks_for_it() {
    let repo = Repo::new();
    repo.write("testdata/clocks/2.in", "9 9 12 6 6 6 6 3 6");
    repo.write("testdata/clocks/2.err", "debug: begun\n");
    let note = "testdata/clocks/2.err marks this input as one to refuse.";
    for (script, verdict) in [("echo 4 5 8 9", "2 (WA)"), ("exit 3", "2 (RE)")] {
        practise_script(&repo, script, "").says(verdict).says(note);
    }

    repo.write("testdata/clocks/2.out", "4 5 8 9\n");
    practise_script(&repo, "echo 1", "")
        .says("2 (WA)")
        .omits("2.err");
}

#[test]
fn each_case_starts_afresh_and_testdata_is_never_written() {
    let repo = Repo::new();
    repo.add_case("clocks/again", "9 9 12 6 6 6 6 3 6", "4 5 8 9\n");
    let before = repo.snapshot("testdata");
    let scribbler = "[ \"$(ls)\" = clocks.in ] && echo 4 5 8 9\n\
                     echo x > litter; echo x > clocks.in; echo x > /dev/stdin; exit 0";
    practise_script(&repo, scribbler, "")
        .exits(0)
        .says("2 of 2 cases passed");
    assert_eq!(repo.snapshot("testdata"), before);
}
