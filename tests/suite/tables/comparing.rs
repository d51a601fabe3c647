//! Comparing an answer with the expected one.

use crate::judge::data::cases::with_lf;
use crate::judge::grade::compare::{is_the_message, Grading};
use crate::judge::grade::tokens::{rules_that_accept, Rules};

fn rules(ignore_case: bool, eps: Option<f64>) -> Rules {
    Rules { ignore_case, eps }
}

fn tokens(ignore_case: bool, eps: Option<f64>) -> Grading<()> {
    Grading::Tokens(rules(ignore_case, eps))
}

#[test]
fn a_number_may_be_off_by_the_absolute_or_the_relative_bound() {
    for (expected, actual, is_right) in [
        ("0.5", "0.500001", true),
        ("0.5", "0.5000011", false),
        ("0", "-0.000001", true),
        ("0", "-1e-5", false),
        ("-2000000", "-2000002", true),
        ("-2000000", "-2000003", false),
        ("1500", "1.5E3", true),
        ("YES 1.0\n2.0\n", " YES\r\n1 +2.", true),
        ("YES 1.0", "yes 1.0", false),
        ("1.0", "1.0 1.0", false),
        ("1.0 1.0", "1.0", false),
        ("1.0", "", false),
        ("1.0", "1,0", false),
        ("1.0", "nan", false),
        ("1.0", "-NaN", false),
        ("1e308", "inf", false),
        ("1e308", "1e999", false),
        ("1e308", "-1e308", false),
        ("inf", "1e308", false),
        ("inf", "infinity", false),
        ("nan", "0", false),
    ] {
        let comparison = tokens(false, Some(1e-6)).compare(expected.as_bytes(), actual.as_bytes());
        assert_eq!(
            comparison.is_accepted(true),
            is_right,
            "{expected:?} and {actual:?}"
        );
    }
}

#[test]
fn tokens_ignore_white_space_and_nocase_also_ascii_case() {
    for (expected, actual, by_tokens, by_nocase) in [
        ("1 2\n3\n", "\n1\t2\x0b 3\r\n\x0c", true, true),
        ("YES\nNO\n", "Yes no", false, true),
        ("É\n", "é\n", false, false),
        ("1 2\n", "12\n", false, false),
        ("1\n", "1.0\n", false, false),
        ("1\n", "1 1\n", false, false),
    ] {
        for (ignore_case, is_right) in [(false, by_tokens), (true, by_nocase)] {
            let comparison =
                tokens(ignore_case, None).compare(expected.as_bytes(), actual.as_bytes());
            assert_eq!(comparison.is_accepted(true), is_right, "{actual:?}");
        }
    }
}

#[test]
fn the_strictest_rules_that_would_accept_an_answer_are_suggested() {
    for (expected, actual, suggestion) in [
        ("1\n2", "1 2", Some(rules(false, None))),
        ("YES\n2", "yes 2", Some(rules(true, None))),
        ("2.333333", "2.3333333333", Some(rules(false, Some(1e-6)))),
        ("2", "2.0", Some(rules(false, Some(1e-6)))),
        ("a 0.33", "A 0.3333", Some(rules(true, Some(1e-2)))),
        ("2.3", "2.9", None),
        ("1000000000", "1000000001", None),
        ("a 2.0", "b 2.00", None),
        ("2.0", "2.00 1", None),
    ] {
        let found = rules_that_accept(expected.as_bytes(), actual.as_bytes(), Rules::default());
        assert_eq!(found, suggestion, "{actual}");
    }
}

#[test]
fn an_accepted_answer_may_leave_a_doubt() {
    let eps = tokens(false, Some(1e-6));
    let huge = "9".repeat(60);
    for (grading, strict, expected, actual, has_doubt) in [
        (&eps, false, "1000000007", "1000000900", true),
        (
            &eps,
            false,
            &*format!("{huge}1"),
            &*format!("{huge}2"),
            true,
        ),
        (&eps, false, "7 0 3", "+007 -0 3.0000001", false),
        (&Grading::Lines, true, "1\n\n", "1\n", true),
        (&Grading::Lines, false, "1\n\n", "1\n", false),
        (&Grading::Lines, true, "1\n\n", "1\n\n", false),
        (&Grading::Lines, true, "1", "1\n", false),
    ] {
        let (expected, actual) = (expected.as_bytes(), actual.as_bytes());
        assert!(grading.compare(expected, actual).is_accepted(strict));
        let doubt = grading.doubt(expected, actual, strict);
        assert_eq!(doubt.is_some(), has_doubt, "{}", actual.escape_ascii());
    }
}

#[test]
fn an_expected_file_may_have_any_line_ends() {
    for (saved, meant) in [
        ("1\r2\r", "1\n2\n"),
        ("\u{feff}1\r\r2", "1\n\n2"),
        ("1\r\n2\n", "1\n2\n"),
        ("a\rb\n", "a\rb\n"),
    ] {
        assert_eq!(with_lf(saved.into()), meant.as_bytes());
    }
}

#[test]
fn only_a_strict_judge_wants_the_very_message() {
    for (stderr, is_the_same) in [
        ("line 1: bad\n", true),
        ("line 2: bad\n", false),
        ("line 1: BAD\n", false),
        ("line 1: bad", false),
        ("line 1: bad\nmore\n", false),
        ("", false),
    ] {
        let is_accepted = |strict| is_the_message(b"line 1: bad\n", stderr.as_bytes(), strict);
        assert_eq!(is_accepted(true), is_the_same, "{stderr:?}");
        assert!(is_accepted(false), "{stderr:?}");
    }
}
