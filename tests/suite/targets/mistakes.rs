//! Each known mistake is rejected by the top-level cases alone, and is explained.

use super::{attempt, is_tle_unless_starved, practise_script, with_real_cases, Repo, FAILED};

#[test]
fn the_wrong_solutions_are_right_when_no_mistake_is_chosen() {
    for problem in ["clocks", "slide_unlock"] {
        let outcome = attempt(&with_real_cases(problem), "practice", problem, "none", "");
        assert!(outcome.exits(0).stdout.matches("AC  ").count() > 12);
    }
}

#[test]
fn clocks_mistakes() {
    let repo = with_real_cases("clocks");
    for (mistake, settings, explanation) in [
        ("even-pivot", "", "These moves do not solve the board"),
        (
            "quarter-turns-only",
            "",
            "These moves do not solve the board",
        ),
        (
            "descending",
            "",
            "do solve the board, but they are out of order",
        ),
        (
            "needless-moves",
            "",
            "do solve the board, but they are too many: 8 moves, not 4",
        ),
        ("numbered-from-0", "CASE=one-move", "\"0\" is no move"),
        ("leading-space", "", "Only the white space differs"),
        ("a-move-a-line", "", "Only the white space differs"),
        ("trailing-space", "STRICT=1", "Only the white space differs"),
        (
            "no-final-newline",
            "STRICT=1",
            "Only the white space differs",
        ),
        // It has no set of the boards seen so far.
        (
            "breadth-first",
            "CASE=longest-answer ML=32",
            "MLE longest-answer",
        ),
        // Move 2 is made once of twice, so the top row lacks a quarter turn.
        (
            "each-move-once",
            "CASE=one-move-twice",
            "end on:\n        9 9 9\n        12 12 12\n",
        ),
    ] {
        attempt(&repo, "practice", "clocks", mistake, settings)
            .exits(FAILED)
            .says(explanation);
    }
    let settings = "CASE=longest-answer TL=0.2";
    let outcome = attempt(&repo, "practice", "clocks", "ordered-sequences", settings);
    is_tle_unless_starved(&outcome, "TLE longest-answer");
}

#[test]
fn clocks_are_drawn_in_the_notation_of_the_input() {
    let outcome = practise_script(&Repo::new(), "echo 4 5 8", "SET=quarters");
    outcome.says("They end on:\n        0 0 0\n        0 3 3\n        0 3 3\n");
}

#[test]
fn a_crash_on_the_solved_board_is_re() {
    let repo = Repo::new();
    repo.add_case("clocks/corner/solved", &"12 ".repeat(9), "\n");
    let outcome = attempt(
        &repo,
        "practice",
        "clocks",
        "needs-a-first-move",
        "SET=corner",
    );
    outcome
        .exits(FAILED)
        .says("RE  solved")
        .says("index out of bounds");
}

/// Each with the start of its explanation.
const MISREADINGS: [(&str, &str); 8] = [
    (
        "short-patterns",
        "- patterns of fewer than 4 points are counted\n",
    ),
    ("no-knights", "- knight steps such as 2→9 are forbidden\n"),
    ("always-jump", "- jumps are always allowed"),
    ("never-jump", "- jumps are never allowed"),
    ("neighbours-only", "- only steps to neighbouring points"),
    ("directed", "- segments are taken as directed"),
    (
        "glimpsed-jumps",
        "- a glimpsed segment is allowed to jump an unvisited point\n",
    ),
    (
        "halves",
        "- a jump such as 1→3 is taken to contain 1 2 and 2 3\n",
    ),
];

#[test]
fn slide_unlock_misreadings() {
    let repo = with_real_cases("slide_unlock");
    for (mistake, explanation) in MISREADINGS {
        let outcome = attempt(&repo, "practice", "slide_unlock", mistake, "STOP=1");
        outcome.exits(FAILED).says(explanation);
    }
}

#[test]
fn misreadings_give_the_counts_seen_in_public_solutions() {
    let repo = Repo::new();
    repo.add_case("slide_unlock/none", "0\n", "389112\n");
    for (count, (_, explanation)) in [389497, 45912, 985824, 139880, 10096]
        .iter()
        .zip(MISREADINGS)
    {
        repo.script("mine", &format!("echo {count}"));
        let outcome = repo.shell("make practice P=slide_unlock SRC=mine CASE=none TL=90");
        outcome.says("Likely cause");
        assert_eq!(outcome.says(explanation).stdout.matches("  - ").count(), 1);
    }
}

#[test]
fn two_misreadings_together_are_named() {
    let repo = Repo::new();
    repo.add_case("slide_unlock/jump", "1\n1 3\n", "44536\n");
    attempt(
        &repo,
        "practice",
        "slide_unlock",
        "short-patterns,glimpsed-jumps",
        "CASE=jump",
    )
    .says("98140↵")
    .says("4 points are counted,\n        and a glimpsed segment is allowed to jump");
}

#[test]
fn misreadings_that_only_unusual_input_shows() {
    let repo = Repo::new();
    repo.add_case("slide_unlock/repeat", "2\n1 2\n2 1\n", "86405\n");
    repo.add_case("slide_unlock/wide", "2\n1 2 1 3\n", "6916\n");
    let twice = attempt(&repo, "practice", "slide_unlock", "repeats-count-twice", "");
    twice
        .says("failed: repeat (WA);")
        .says("a repeated segment is counted twice");
    let by_line = attempt(&repo, "practice", "slide_unlock", "line-by-line", "");
    by_line
        .says("failed: wide (WA);")
        .says("the input is read line by line");
}

#[test]
fn a_misreading_is_found_across_several_cases() {
    attempt(
        &Repo::new(),
        "practice",
        "slide_unlock",
        "reads-a-count,directed",
        "SET=hihocoder",
    )
    .says("first difference: line 2")
    .says("The first wrong answer is to case 2: N = 1, 1 2\n")
    .says("- segments are taken as directed");
}

#[test]
fn nothing_is_said_when_no_misreading_fits() {
    let outcome = attempt(&Repo::new(), "practice", "slide_unlock", "one-too-many", "");
    outcome
        .exits(FAILED)
        .says("first difference: line 1, column 3\n\n")
        .omits("  - ");
}
