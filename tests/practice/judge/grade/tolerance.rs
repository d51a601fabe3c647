//! `EPS`: compares token by token, and lets numbers be a little off.

use crate::judge::report::{counted, shortened};

/// Says where the two texts first differ by more than `eps`, if they do.
pub fn first_mismatch(expected: &[u8], actual: &[u8], eps: f64) -> Option<String> {
    let expected = tokens(expected);
    let actual = tokens(actual);
    for (index, (&wanted, &given)) in expected.iter().zip(&actual).enumerate() {
        if wanted == given {
            continue;
        }
        let flaw = match (number(wanted), number(given)) {
            (Some(wanted), Some(given)) if is_within(wanted, given, eps) => continue,
            (Some(wanted), Some(given)) => describe_error(wanted, given, eps),
            (Some(_), None) => ", which is no number".to_string(),
            (None, _) => String::new(),
        };
        let wanted = shortened(&String::from_utf8_lossy(wanted), 40);
        let given = shortened(&String::from_utf8_lossy(given), 40);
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

/// An `EPS` that would accept `actual`, if it differs only in decimals, and slightly.
pub fn suggestion(expected: &[u8], actual: &[u8]) -> Option<&'static str> {
    let has_decimals = |token: &[u8]| token.iter().any(|byte| b".eE".contains(byte));
    let mut some_differ = false;
    for (wanted, given) in tokens(expected).into_iter().zip(tokens(actual)) {
        if wanted != given && !has_decimals(wanted) && !has_decimals(given) {
            return None;
        }
        some_differ |= wanted != given;
    }
    let accepts = |eps: &&str| match eps.parse() {
        Ok(eps) => some_differ && first_mismatch(expected, actual, eps).is_none(),
        Err(_) => false,
    };
    ["1e-6", "1e-4", "1e-2"].into_iter().find(accepts)
}

pub fn same_tokens(expected: &[u8], actual: &[u8]) -> bool {
    tokens(expected) == tokens(actual)
}

fn tokens(text: &[u8]) -> Vec<&[u8]> {
    let pieces = text.split(u8::is_ascii_whitespace);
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
