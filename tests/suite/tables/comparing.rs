//! Comparing an answer with the expected one.

use crate::judge::grade::compare::Grading;
use crate::judge::grade::tolerance::suggestion;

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
        let comparison =
            Grading::<()>::Tokens(1e-6).compare(expected.as_bytes(), actual.as_bytes());
        assert_eq!(
            comparison.is_accepted(true),
            is_right,
            "{expected:?} and {actual:?}"
        );
    }
}

#[test]
fn eps_is_suggested_only_where_decimals_differ_slightly() {
    for (expected, actual, eps) in [
        ("2.333333", "2.3333333333", Some("1e-6")),
        ("2", "2.0", Some("1e-6")),
        ("a 0.33", "a 0.3333", Some("1e-2")),
        ("2.3", "2.9", None),
        ("1000000000", "1000000001", None),
        ("a 2.0", "b 2.00", None),
        ("2.0", "2.00 1", None),
    ] {
        assert_eq!(
            suggestion(expected.as_bytes(), actual.as_bytes()),
            eps,
            "{actual}"
        );
    }
}
