//! A name for a problem that a contestant would recognise.

use crate::judge::data::problems::check_name;

/// Leaves room for a number that tells two problems apart.
pub const LONGEST: usize = 56;

pub fn choose(title: &str, url: &str) -> String {
    let without_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (_host, rest) = without_scheme.split_once('/').unwrap_or_default();
    let path = rest.split(['?', '#']).next().unwrap_or_default();
    let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();

    let last_number = rest
        .rsplit(|c: char| !c.is_ascii_digit())
        .find(|digits| !digits.is_empty());
    let guesses = [
        judges_code(&parts),
        Some(slug(without_label(title))),
        last_number.map(String::from),
        parts.last().map(|part| slug(part)),
    ];
    let mut valid = guesses
        .into_iter()
        .flatten()
        .filter(|name| name.len() <= LONGEST && check_name(name).is_ok());
    valid.next().unwrap_or("problem".into())
}

/// `1A` from `contest/1/problem/A`; `abc096_a` from `tasks/abc096_a`; `P1213` from `problem/P1213`.
fn judges_code(parts: &[&str]) -> Option<String> {
    let (last, before) = parts.split_last()?;
    if is_index(last) {
        let is_number = |part: &&&str| part.bytes().all(|byte| byte.is_ascii_digit());
        return Some(format!("{}{last}", before.iter().rfind(is_number)?));
    }
    let follows_the_word = matches!(*before.last()?, "problem" | "problems" | "task" | "tasks");
    let has_a_letter = last.contains(|c: char| c.is_ascii_alphabetic());
    (follows_the_word && has_a_letter).then(|| last.to_string())
}

/// A problem's place in a contest, such as `A` or `F2`.
fn is_index(word: &str) -> bool {
    match word.as_bytes() {
        [letter] | [letter, b'0'..=b'9'] => letter.is_ascii_alphabetic(),
        _ => false,
    }
}

/// Without the `A. `, `B - ` or `Problem 1. ` that only its contest gives it.
fn without_label(title: &str) -> &str {
    for separator in [". ", " - ", ": "] {
        if let Some((label, rest)) = title.split_once(separator) {
            let label = label.trim_start_matches("Problem ");
            if is_index(label) || label.parse::<u8>().is_ok() {
                return rest;
            }
        }
    }
    title
}

/// Its ASCII words in lower case, joined by `_`.
fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut slug = words.join("_").to_ascii_lowercase();
    slug.truncate(LONGEST);
    slug
}
