//! No AC on a guess: checkers and interactors whose word this judge cannot fully read.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::added_problems::workbook::{add_script, make_test, workbook};

/// Two cases whose answer is 1, a submission that gives it, and `helper` as `setting`.
pub fn judged_by(setting: &str, helper: &str) -> Repo {
    let repo = workbook();
    add_script(&repo, "p", "echo 1", &["a", "b"]);
    repo.write(
        "testdata/p/settings.txt",
        format!("SRC=mine\n{setting}=helper\n{NO_HURRY}"),
    );
    repo.script("testdata/p/helper", helper);
    repo
}

/// Serves as a checker or as an interactor: one finds the answer in a file, and one on stdin.
pub const WANTS_A_NUMBER: &str = r#"read got < "$2" || read got; [ "$got" -gt 0 ] 2>&- || exit 1"#;

pub fn practise(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!("make practice P=p {settings}"))
}

/// By each command that judges.
pub fn outcomes_with(checker: &str, answer: &str) -> [Outcome; 3] {
    let repo = judged_by("CHECKER", checker);
    repo.script("testdata/p/mine", &format!("echo {answer}"));
    repo.script("gen", "echo $1");
    repo.script("brute", "echo 1");
    [
        practise(&repo, ""),
        make_test(&repo, ""),
        repo.shell("make stress P=p GEN=gen BRUTE=brute COUNT=3"),
    ]
}

#[test]
fn a_checker_that_may_mean_to_accept_nonsense_is_doubted_in_each_result() {
    let pointer = "; see the warning above: the checker accepts nonsense too";
    let results = [
        "2 of 2 cases passed",
        "p: passed 2 cases",
        "3 inputs passed (SEED=1)",
    ];
    for checker in [
        "",
        "echo debug; printf 'n=5ok fine' >&2",
        "echo correct",
        "echo wrong turns: none",
        "echo points 1 >&2; exit 7",
        r#"echo "ok, $(wc -c < "$2") bytes""#,
    ] {
        for (outcome, result) in outcomes_with(checker, "any text").iter().zip(results) {
            outcome
                .exits(0)
                .says("its verdicts may mean nothing")
                .says(&format!("{result}{pointer}\n"));
        }
    }
    let repo = judged_by("CHECKER", "echo fine; exit 42");
    practise(&repo, "PROTOCOL=kattis").exits(0).says(pointer);
    let repo = judged_by("CHECKER", "echo fine");
    repo.script("talk", "read got");
    practise(&repo, "INTERACTOR=talk").exits(0).says(pointer);
}

/// As with `zip(output, answer)`: it compares only the lines that the output has.
const STOPS_WITH_THE_OUTPUT: &str = r#"head -n $(wc -l < "$2") "$3" | cmp -s - "$2""#;
const ACCEPTS_NOTHING: &str = "; see the warning above: the checker accepts an empty output too\n";

#[test]
fn a_checker_that_accepts_an_empty_output_is_doubted_in_each_result() {
    for outcome in outcomes_with(STOPS_WITH_THE_OUTPUT, "1") {
        outcome
            .exits(0)
            .says("so it may accept an answer that is missing or cut short")
            .says(ACCEPTS_NOTHING);
    }
    let repo = judged_by("CHECKER", STOPS_WITH_THE_OUTPUT);
    repo.script("testdata/p/mine", "");
    practise(&repo, "").exits(0).says(ACCEPTS_NOTHING);

    let repo = judged_by("CHECKER", "grep -q nonsense && exit 43; exit 42");
    practise(&repo, "PROTOCOL=kattis").says(ACCEPTS_NOTHING);
}

#[test]
fn an_empty_output_is_tried_only_where_the_answer_is_not_blank() {
    let repo = judged_by("CHECKER", STOPS_WITH_THE_OUTPUT);
    repo.script("testdata/p/mine", "cat");
    repo.add_case("p/a", "\n", "\n");
    practise(&repo, "CASE=a").exits(0).omits("warning");
    practise(&repo, "")
        .exits(0)
        .says("For an empty output as the answer to b,");

    // With no expected answer, the one that was accepted counts.
    repo.script("gen", "echo $1");
    repo.script("testdata/p/mine", "grep 2; exit 0");
    repo.script("testdata/p/helper", r#"! grep -q '[a-z]' "$2""#);
    repo.shell("make stress P=p GEN=gen COUNT=3")
        .exits(0)
        .says("For an empty output as the answer to seed 2,");
}

/// The program gives back its input, which is the answer. The cases are called 1, 2 and so on.
fn with_answers(checker: &str, answers: &[&str]) -> Repo {
    let repo = workbook();
    add_script(&repo, "p", "cat", &[]);
    let settings = format!("SRC=mine\nCHECKER=check\n{NO_HURRY}");
    repo.write("testdata/p/settings.txt", settings);
    repo.script("testdata/p/check", checker);
    for (answer, name) in answers.iter().zip(1..) {
        let line = format!("{answer}\n");
        repo.add_case(&format!("p/{name}"), &line, &line);
    }
    repo.script("gen", r#"cat "$(dirname "$0")/testdata/p/$1.in""#);
    repo
}

/// By each command that judges, on three such cases.
fn outcomes_on_answers(checker: &str, answers: [&str; 3]) -> [Outcome; 3] {
    let repo = with_answers(checker, &answers);
    [
        practise(&repo, ""),
        make_test(&repo, ""),
        repo.shell("make stress P=p GEN=gen BRUTE=/usr/bin/cat COUNT=3"),
    ]
}

#[test]
fn an_empty_output_is_tried_on_the_longest_answer() {
    let checker = format!(
        r#"if grep -q IMPOSSIBLE "$3"; then cmp -s "$2" "$3"; else {STOPS_WITH_THE_OUTPUT}; fi"#
    );
    // A list counts as longer than one word, even if it has fewer characters.
    for longest in ["1 2 3", "12345678901"] {
        for outcome in outcomes_on_answers(&checker, ["IMPOSSIBLE", longest, "IMPOSSIBLE"]) {
            outcome.exits(0).says(ACCEPTS_NOTHING).says("2, it printed");
        }
    }
}

#[test]
fn a_checker_may_take_an_empty_output_for_a_short_answer() {
    let checker = r#"echo >> "$0.log"; read got < "$2"; [ "${got:-0}" = "$(cat "$3")" ]"#;
    for answers in [["0", "12", "0"], ["0", "5", "0"]] {
        for outcome in outcomes_on_answers(checker, answers) {
            outcome.exits(0).omits("warning");
        }
    }
    let repo = with_answers(checker, &["0", "12", "345"]);
    practise(&repo, "").exits(0);
    // On three answers, on nonsense, and on an empty output.
    assert_eq!(repo.read("testdata/p/check.log").len(), 5);
}

#[test]
fn an_answer_that_scores_less_than_the_expected_one_is_wa() {
    let testlib = |score| format!("{{ echo points {score} >&2; exit 7; }}");
    let kattis = |score| format!(r#"{{ echo {score} > "$3/score.txt"; exit 42; }}"#);
    let by_testlib = |of_expected| {
        let (right, wrong) = (testlib(of_expected), testlib(1));
        format!(r#"case $(cat "$2") in 1) {right};; 2) {wrong};; esac; exit 1"#)
    };
    let by_kattis = format!("[ $(cat) = 1 ] && {} || {}", kattis(100), kattis(1));
    for (checker, settings, is_less) in [
        (by_testlib(100), "", true),
        (by_testlib(1), "", false),
        (by_testlib(0), "", false),
        (by_kattis, "PROTOCOL=kattis", true),
    ] {
        let repo = judged_by("CHECKER", &checker);
        repo.script("testdata/p/mine", "echo 2");
        let outcome = practise(&repo, settings);
        if is_less {
            outcome
                .says("failed: a (WA), b (WA)")
                .says("This answer scores 1, and the expected answer 100.");
        } else {
            outcome.exits(0);
        }
    }
}

#[test]
fn a_checker_that_can_say_no_is_tried_in_one_case_and_trusted() {
    for way_to_say_no in ["exit 1", "kill -SEGV $$"] {
        let checker = format!(r#"echo >> "$0.log"; cmp -s "$2" "$3" || {way_to_say_no}"#);
        let repo = judged_by("CHECKER", &checker);
        let outcome = practise(&repo, "");
        assert_eq!(outcome.omits("warning").last_line(), "2 of 2 cases passed");
        // On two answers, on nonsense, and on an empty output.
        assert_eq!(repo.read("testdata/p/helper.log").len(), 4);
    }
}

#[test]
fn an_interactors_output_that_no_checker_read_is_doubted() {
    let repo = judged_by("INTERACTOR", r#"read got; echo $got > "$2""#);
    practise(&repo, "")
        .exits(0)
        .says("warning: the interactor wrote an output file for a, and no CHECKER read it")
        .says("passed; see the warning above: no CHECKER read the interactor's output\n");

    repo.script("check", r#"cmp "$2" "$3""#);
    practise(&repo, "CHECKER=check").exits(0).omits("warning");
    repo.shell("rm testdata/p/*.out").exits(0);
    practise(&repo, "").exits(0).omits("warning");
}

#[test]
fn a_request_for_another_pass_is_an_error() {
    for setting in ["CHECKER", "INTERACTOR"] {
        let repo = judged_by(setting, r#"cat > "$3/nextpass.in"; exit 42"#);
        practise(&repo, "PROTOCOL=kattis")
            .exits(FAILED)
            .says("Problems with several passes are not supported")
            .omits("AC ");
    }
}

#[test]
fn points_are_shown_and_are_full_only_at_1_or_100() {
    let giving = |points| {
        let checker = format!(r#"cmp -s "$2" "$3" || exit 1; echo points {points} >&2; exit 7"#);
        judged_by("CHECKER", &checker)
    };
    practise(&giving(250), "")
        .says("stdout  score 250\n")
        .says("only exactly 1 or 100 counts as full")
        .says("failed: a (WA), b (WA)");
    practise(&giving(100), "")
        .exits(0)
        .says("stdout  score 100\n")
        .omits("warning");
    make_test(&giving(100), "")
        .exits(0)
        .says("passed, with the score: a (100), b (100)");
}

#[test]
fn a_checker_that_scores_the_expected_answer_is_not_called_broken() {
    let scoring = r#"cmp -s "$2" "$3" && echo points 250 >&2 || echo points 40 >&2; exit 7"#;
    let repo = judged_by("CHECKER", scoring);
    repo.script("testdata/p/mine", "echo 2");
    practise(&repo, "")
        .exits(FAILED)
        .says("stdout  score 40\n")
        .says("gives the expected answer of a the score 250, so that may be the full score")
        .says("see the warning above: the full score may not be 1 or 100\n")
        .omits("broken");
}

#[test]
fn nonsense_that_scores_less_is_not_taken_for_accepted() {
    let checker = r#"cmp -s "$2" "$3" && echo points 100 >&2 || echo points 1 >&2; exit 7"#;
    practise(&judged_by("CHECKER", checker), "")
        .exits(0)
        .omits("warning");
}

#[test]
fn a_validators_score_is_shown_and_only_a_multiplier_has_a_scale() {
    let doubted = "2 of 2 cases passed; see the warning above: the score may not be full";
    for (file, score, result) in [
        ("score.txt", "0.25", doubted),
        ("score_multiplier.txt", "0.5", "failed: a (WA), b (WA)"),
        ("score_multiplier.txt", "0", "failed: a (WA), b (WA)"),
        ("score_multiplier.txt", "1.0", "2 of 2 cases passed\n"),
        ("score_multiplier.txt", "50", doubted),
    ] {
        let validator =
            format!(r#"[ "$(cat)" = 1 ] || exit 43; echo {score} > "$3/{file}"; exit 42"#);
        for setting in ["CHECKER", "INTERACTOR"] {
            practise(&judged_by(setting, &validator), "PROTOCOL=kattis")
                .says(&format!("stdout  score {score}\n"))
                .says(result)
                .omits("may be the full score");
        }
    }
}

#[test]
fn a_lower_score_is_better_only_if_the_package_says_so() {
    let validator = r#"grep '[0-9]' > "$3/score.txt" && exit 42; echo 0 > "$3/score.txt"; exit 43"#;
    let repo = &judged_by("CHECKER", validator);
    let passes = |cost| {
        repo.script("testdata/p/mine", &format!("echo {cost}"));
        practise(repo, "PROTOCOL=kattis").code == Some(0)
    };
    for (text, minimises) in [
        ("grading:\n  objective: max\n# objective: min\n", false),
        ("name: 'Our objective: min cut'\n", false),
        ("grading:\n  objective: min\n", true),
        ("scoring:\r\n  objective:  \"min\" # a cost\r\n", true),
        (
            "grading: {objective: min, show_test_data_groups: true}",
            true,
        ),
    ] {
        repo.write("testdata/p/problem.yaml", text);
        let wanted = [minimises, true, !minimises];
        assert_eq!(["0.5", "1.0", "2"].map(passes), wanted, "{text}");
    }

    // The score of an expected answer that is rejected is no cost.
    repo.shell("cd testdata/p; echo none | tee a.out > b.out")
        .exits(0);
    assert!(passes("2"));
}

#[test]
fn one_case_shows_the_message_of_an_ac() {
    for (setting, who) in [("CHECKER", "checker"), ("INTERACTOR", "interactor")] {
        let repo = judged_by(setting, &format!("{WANTS_A_NUMBER}; echo ok 3 queries >&2"));
        practise(&repo, "").exits(0).omits("queries");
        practise(&repo, "CASE=a")
            .exits(0)
            .says(&format!("the {who} says:\n        ok 3 queries"));
    }
}

#[test]
fn a_testlib_verdict_is_found_among_debug_text_and_its_message() {
    for (says, code, words) in [
        (
            "debug: partially correct (0) too long",
            0,
            "stdout  score 0\n",
        ),
        (
            "points 0.5 right\\npoints 1 and 2 meet",
            7,
            "failed: a (WA)",
        ),
        ("partially correct (0) 1\\nok part 2", 0, "failed: a (WA)"),
        ("partially correct (3) ok\\n2 FAILED", 3, "failed: a (WA)"),
        ("ok valid polygon\\npoints 5", 0, "2 of 2 cases passed\n"),
        ("points 3 read\\nok fine", 0, "2 of 2 cases passed\n"),
        (
            "points points_info=half some words",
            7,
            "says:\n        points points_info=half some",
        ),
        (
            "points 3 read\\ndebug: FAIL bad answer file",
            3,
            "so there is no verdict",
        ),
    ] {
        let checker = format!("{WANTS_A_NUMBER}; printf '{says}' >&2; exit {code}");
        let outcome = practise(&judged_by("CHECKER", &checker), "");
        let passes = words.contains("passed");
        outcome.exits(if passes { 0 } else { FAILED }).says(words);
    }
}

#[test]
fn a_partial_score_for_the_expected_answer_may_be_full_unless_it_is_0() {
    for (score, words, other_words) in [
        (
            100,
            "the score 100, so that may be the full score",
            "broken",
        ),
        (0, "so it may be broken", "full score"),
    ] {
        let checker = format!("echo 'partially correct ({score}) well' >&2; exit {score}");
        practise(&judged_by("CHECKER", &checker), "")
            .exits(FAILED)
            .says(words)
            .omits(other_words);
    }
}

#[test]
fn a_partial_score_with_no_number_is_not_called_full() {
    practise(&judged_by("CHECKER", "echo partially correct >&2"), "")
        .exits(FAILED)
        .says("so it may be broken")
        .omits("full score");
}

#[test]
fn a_validator_that_aborts_is_quoted_with_its_reason() {
    let validator = r#"echo the answer file is short > "$3/judgemessage.txt"
        echo assertion failed >&2; kill -ABRT $$"#;
    for setting in ["CHECKER", "INTERACTOR"] {
        let repo = judged_by(setting, validator);
        practise(&repo, "PROTOCOL=kattis")
            .exits(FAILED)
            .says("assertion failed")
            .says("the answer file is short");
    }
}
