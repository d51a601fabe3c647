//! Each verdict of `make practice`, and how it is shown.

use super::{attempt, practise_script, unruly, wrong, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{add_script, workbook, MAKE_TEST};
use crate::support::have;

#[test]
fn a_crash_is_re_with_its_cause_and_the_end_of_stderr() {
    unruly("abort", "").says("RE  sample-1").says("SIGABRT");
    let repo = Repo::new();
    practise_script(&repo, "kill -SEGV $$", "")
        .exits(FAILED)
        .says("RE  sample-1")
        .says("SIGSEGV");
    let chatty = "echo first >&2; seq 50 >&2; printf 'last\\033[2J' >&2; echo 4 5 8 9; exit 3";
    let outcome = practise_script(&repo, chatty, "");
    outcome
        .says("exit code 3")
        .says("last")
        .omits("first")
        .omits("\x1b")
        .says("answer is right");
}

#[test]
fn a_compile_error_is_ce_with_the_message() {
    let repo = Repo::new();
    repo.write("mine.rs", "fn main() { undefined(); }");
    let outcome = repo.shell("make practice P=clocks SRC=mine.rs");
    outcome
        .exits(FAILED)
        .says("CE  mine.rs")
        .says("cannot find function `undefined`");
}

#[test]
fn a_wrong_answer_shows_where_it_differs() {
    let outcome = practise_script(&Repo::new(), r"printf '4 5\302\2408\t9\377 \r\n'", "");
    outcome.exits(FAILED).says("WA  sample-1").says(
        "    input:\n        9 9 12↵\n        6 6 6↵\n        6 3 6↵\n\
         \x20   expected:\n        4 5 8 9↵\n\
         \x20   actual:\n        4 5\\u{a0}8\\t9\\xff·\\r↵\n\
         \x20   first difference: line 1, column 4\n",
    );
}

#[test]
fn long_texts_are_cut_around_the_difference() {
    let repo = Repo::new();
    let text = |middle| {
        format!(
            "{0}{1}{middle}{1}\n{0}",
            "row\n".repeat(500),
            "-".repeat(900)
        )
    };
    repo.add_case("clocks/long", &text("good"), &text("good"));
    let outcome = practise_script(&repo, "sed s/good/evil/", "CASE=long");
    outcome
        .says("first difference: line 501, column 901")
        .says("--good--")
        .says("--evil--");
    assert!(outcome.says("lines above").says("more lines").stdout.len() < 2000);
}

#[test]
fn untidy_answers_pass_with_a_warning_unless_strict() {
    let repo = Repo::new();
    for (mistake, fault) in [
        ("trailing-space", "blanks at the end of a line"),
        ("crlf", "CRLF line ends"),
        ("no-final-newline", "no final newline"),
    ] {
        let lenient = attempt(&repo, "practice", "clocks", mistake, "");
        lenient
            .exits(0)
            .says(&format!("accepted despite {fault}."))
            .says("USACO");
        let strict = attempt(&repo, "practice", "clocks", mistake, "STRICT=1");
        strict
            .exits(FAILED)
            .says(&format!("Only the white space differs: {fault}."));
    }
    let tab = practise_script(&repo, r"printf '4 5 8 9\t\n'", "");
    tab.exits(0)
        .says("a tab at the end of a line")
        .says("Luogu ignores spaces there, but gives WA");
    practise_script(&repo, "echo 4 5 8 9; echo", "")
        .exits(0)
        .says("blank lines at the end");
    attempt(&repo, "practice", "clocks", "none", "")
        .exits(0)
        .omits("warning");
}

#[test]
fn the_tools_own_exit_code_tells_failure_from_misuse() {
    let repo = Repo::new();
    for (script, code) in [("echo 4 5 8 9", 0), ("echo 1", 1)] {
        repo.script("mine", script);
        repo.shell("JUDGE_P=clocks JUDGE_SRC=mine JUDGE_TL=90 target/practice practice")
            .exits(code);
    }
    repo.shell("JUDGE_P=none target/practice practice").exits(2);
}

#[test]
fn colour_and_progress_are_only_for_a_terminal() {
    let repo = Repo::new();
    let make = format!(
        "make stress P=clocks SRC={} COUNT=2 {NO_HURRY}",
        wrong("clocks")
    );
    repo.shell(&make).exits(0).omits("\x1b").omits("\r");
    if have("script") {
        repo.script("typed", &make);
        let on_terminal = |setting| repo.shell(&format!("{setting} script -qec ./typed /dev/null"));
        on_terminal("")
            .says("\r1 input passed")
            .says("\x1b[1;32m2 inputs passed");
        on_terminal("NO_COLOR=1")
            .says("2 inputs passed")
            .omits("\x1b[1;");
    }
}

#[test]
fn a_name_stays_text_where_it_is_coloured() {
    if !have("script") {
        return;
    }
    let repo = workbook();
    repo.add_case("skipped\x1b[2J/1", "1\n", "1\n");
    add_script(&repo, "p", "cat", &["1", "group\x1b[2J/1"]);
    for (command, line) in [
        (MAKE_TEST, r"skipped\u{1b}[2J: skipped"),
        ("make practice P=p SET=. TL=90", r"group\u{1b}[2J: 1 of 1"),
    ] {
        repo.script("typed", command);
        repo.shell("script -qec ./typed /dev/null")
            .exits(0)
            .says(&format!("\x1b[1;32m{line}"))
            .omits("\x1b[2J");
    }
}
