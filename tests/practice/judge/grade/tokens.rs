//! `COMPARE` and `EPS`: compares token by token, so that white space does not count.

use crate::judge::report::{counted, shortened};

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Rules {
    /// Of ASCII letters.
    pub ignore_case: bool,
    /// The error that a number may have.
    pub eps: Option<f64>,
}

/// Says where the two texts first differ by these rules, if they do.
pub fn first_mismatch(expected: &[u8], actual: &[u8], rules: Rules) -> Option<String> {
    let expected = tokens(expected);
    let actual = tokens(actual);
    for (index, (&wanted, &given)) in expected.iter().zip(&actual).enumerate() {
        if wanted == given || (rules.ignore_case && wanted.eq_ignore_ascii_case(given)) {
            continue;
        }
        let flaw = match (rules.eps, number(wanted), number(given)) {
            (Some(eps), Some(wanted), Some(given)) if is_within(wanted, given, eps) => continue,
            (Some(eps), Some(wanted), Some(given)) => describe_error(wanted, given, eps),
            (Some(_), Some(_), None) => ", which is no number".to_string(),
            _ => String::new(),
        };
        let wanted = shown(wanted);
        let given = shown(given);
        return Some(format!(
            "Token {}: expected {wanted}, found {given}{flaw}.",
            index + 1
        ));
    }
    if expected.len() != actual.len() {
        let wanted = counted(expected.len(), "token");
        return Some(format!("Expected {wanted}, found {}.", actual.len()));
    }
    None
}

/// The strictest rules that accept `actual`, of those that are no stricter than `now`.
/// A bound is offered only where there is none, and only for decimals.
pub fn rules_that_accept(expected: &[u8], actual: &[u8], now: Rules) -> Option<Rules> {
    let mut bounds = vec![now.eps];
    if now.eps.is_none() && different_integers(expected, actual).is_none() {
        bounds.extend([Some(1e-6), Some(1e-4), Some(1e-2)]);
    }
    for eps in bounds {
        for ignore_case in [now.ignore_case, true] {
            let rules = Rules { ignore_case, eps };
            if first_mismatch(expected, actual, rules).is_none() {
                return Some(rules);
            }
        }
    }
    None
}

/// The first expected integer in whose place stands another integer, and that other.
pub fn different_integers(expected: &[u8], actual: &[u8]) -> Option<(String, String)> {
    for (wanted, given) in tokens(expected).into_iter().zip(tokens(actual)) {
        if wanted != given
            && matches!((integer(wanted), integer(given)), (Some(a), Some(b)) if a != b)
        {
            return Some((shown(wanted), shown(given)));
        }
    }
    None
}

/// The first two tokens that differ, if they are such as `0.00` and `-0.00`.
pub fn zeros_of_other_signs(expected: &[u8], actual: &[u8]) -> Option<(String, String)> {
    let mut pairs = tokens(expected).into_iter().zip(tokens(actual));
    let (wanted, given) = pairs.find(|(wanted, given)| wanted != given)?;
    let are_zeros = number(wanted)? == 0.0 && number(given)? == 0.0;
    let signs_differ = wanted.starts_with(b"-") != given.starts_with(b"-");
    (are_zeros && signs_differ).then(|| (shown(wanted), shown(given)))
}

/// Of any length: whether it is negative, and its digits without leading zeros.
fn integer(token: &[u8]) -> Option<(bool, &str)> {
    let text = std::str::from_utf8(token).ok()?;
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    Some((text.starts_with('-') && !digits.is_empty(), digits))
}

fn shown(token: &[u8]) -> String {
    shortened(&String::from_utf8_lossy(token), 40)
}

fn tokens(text: &[u8]) -> Vec<&[u8]> {
    const VERTICAL_TAB: u8 = 11;
    let pieces = text.split(|&byte| byte.is_ascii_whitespace() || byte == VERTICAL_TAB);
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// `nan` and `inf` are words here, and so is a number too large to hold.
fn number(token: &[u8]) -> Option<f64> {
    let value: f64 = std::str::from_utf8(token).ok()?.parse().ok()?;
    value.is_finite().then_some(value)
}

/// Whether the absolute error or the relative one is at most `eps`.
fn is_within(wanted: f64, given: f64, eps: f64) -> bool {
    let bound = eps * wanted.abs().max(1.0);
    // Decimals are not exact in binary, and an error of just `eps` must still pass.
    let rounding = f64::EPSILON * wanted.abs().max(given.abs());
    (wanted - given).abs() <= bound + rounding
}

fn describe_error(wanted: f64, given: f64, eps: f64) -> String {
    let absolute = (wanted - given).abs();
    let mut error = format!("{absolute:.2e}");
    if wanted != 0.0 {
        error += &format!(" (relative: {:.2e})", absolute / wanted.abs());
    }
    format!(".\nThe error is {error}, and EPS is {eps:e}")
}
