//! What the sets of segments leave out: how a case is written, and how many there are.

use crate::binaries::run;
use crate::problems::random::Random;
use crate::problems::slide_unlock::brute::{self, Case};
use crate::problems::slide_unlock::generate::{arbitrary, glimpsed, some_of, write};
use crate::support::Outcome;

const T_FORM: &str = "(the input was read as a count T, then T cases)";

#[test]
fn order_direction_and_repetition_change_nothing() {
    let mut random = Random::new(4);
    let mut cases: Vec<Case> = (0..500)
        .map(|at| glimpsed(&mut random, 1 + at % 8))
        .collect();
    cases.extend((0..500).map(|at| arbitrary(&mut random, 1 + at % 8)));
    let answers = Outcome::answer(&brute::answer(&write(&cases, true)).unwrap());
    for round in 0..20 {
        let restate = |case: &Case| {
            let size = case.len() + random.below(9 - case.len());
            let repeats: Case = (case.len()..size).map(|_| random.pick(case)).collect();
            some_of(&mut random, [&case[..], &repeats].concat(), size)
        };
        let restated: Vec<Case> = cases.iter().map(restate).collect();
        assert_eq!(
            run("slide_unlock", write(&restated, round % 2 == 0)),
            answers
        );
    }
}

#[test]
fn a_segment_from_a_point_to_itself_fits_no_pattern() {
    let mut random = Random::new(5);
    let spoilt = |at: usize| {
        [
            glimpsed(&mut random, at / 9),
            vec![(1 + at as u8 % 9, 1 + at as u8 % 9)],
        ]
        .concat()
    };
    let cases: Vec<Case> = (0..72).map(spoilt).collect();
    assert_eq!(
        run("slide_unlock", write(&cases, true)),
        Outcome::answer(&"0\n".repeat(72))
    );
}

#[test]
fn the_first_two_lines_decide_the_form() {
    for (input, answer) in [
        ("1\n0\n", "389112\n"),
        ("0\n0\n", "389112\n389112\n"),
        ("1\n1 2\n", "86405\n"),
        ("1\n1\n1 2\n", "86405\n"),
        ("1 1 2\n0\n", "86405\n389112\n"),
        ("2 1 2\n1 3\n", "6916\n"),
        ("2\n1 2 1 3\n1\n1 3", "6916\n44536\n"),
        ("\n2\n\n0\n1 1 3\n", "389112\n44536\n"),
    ] {
        assert_eq!(
            run("slide_unlock", input),
            Outcome::answer(answer),
            "{input:?}"
        );
    }
}

#[test]
fn a_count_may_follow_a_title() {
    let outcome = run("slide_unlock", "Input\n2\n0\n1 1 3\n");
    assert_eq!(outcome.exits(0).stdout, "389112\n44536\n");
}

#[test]
fn a_failed_input_is_not_tried_in_another_form() {
    // As a count and its case this would be right, but the second line has three numbers.
    run("slide_unlock", "1\n1 1 2\n")
        .exits(1)
        .says("line 2: found \"2\"")
        .omits(T_FORM);
    // As one case this would be the segment 1 2, but it has the shape of the T form.
    run("slide_unlock", "1\n1\n2\n")
        .exits(1)
        .says("line 3: found \"2\"")
        .says(T_FORM);
}

#[test]
fn the_limit_on_cases_is_exact() {
    let cases = "1\n1 1\n".repeat(2_000_000);
    assert!(run("slide_unlock", &cases) == Outcome::answer(&"0\n".repeat(2_000_000)));
    let refusal = "expected at most 2,000,000 cases";
    let one_more = format!("slide_unlock: line 4000001: found \"0\", {refusal}");
    assert_eq!(
        run("slide_unlock", cases + "0\n"),
        Outcome::refusal(&one_more)
    );
    let announced = format!("slide_unlock: line 1: found \"2000001\", {refusal} {T_FORM}");
    assert_eq!(
        run("slide_unlock", "2000001\n0\n"),
        Outcome::refusal(&announced)
    );
}
