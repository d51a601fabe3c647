//! Splits Rust source into words and punctuation, without its comments and literals.

use crate::judge::build::literals;

pub fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// If a comment or a string is never closed, no one can tell what is code. Then all words count.
pub fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let Some((token, after)) = take_one(rest) else {
            return source.split(|c| !in_word(c)).collect();
        };
        tokens.extend(token);
        rest = after.trim_start();
    }
    tokens
}

/// The token that `text` begins with, if it is one, and the text that follows.
fn take_one(text: &str) -> Option<(Option<&str>, &str)> {
    let (first, rest) = first_word_or_sign(text);
    let is_raw = rest.trim_start_matches('#').starts_with('"');
    let after = match first {
        "/" if rest.starts_with('/') => rest.trim_start_matches(|c| c != '\n'),
        "/" if rest.starts_with('*') => after_block_comment(text)?,
        "r" | "br" | "cr" if is_raw => after_raw_string(rest)?,
        "b" | "c" if rest.starts_with(['"', '\'']) => rest,
        "\"" => literals::after(rest, "\"", true)?,
        "'" if rest.starts_with('\\') || rest.chars().nth(1) == Some('\'') => {
            literals::after(rest, "'", true)?
        }
        "'" => rest.trim_start_matches(in_word), // a lifetime
        number if number.starts_with(|c: char| c.is_ascii_digit()) => rest,
        token => return Some((Some(token), rest)),
    };
    Some((None, after))
}

fn first_word_or_sign(text: &str) -> (&str, &str) {
    let word = text.find(|c| !in_word(c)).unwrap_or(text.len());
    let sign = text.chars().next().map_or(0, char::len_utf8);
    text.split_at(word.max(sign))
}

/// `text` follows the `r`, as in `#"..."#`.
fn after_raw_string(text: &str) -> Option<&str> {
    let (hashes, inside) = text.split_once('"')?;
    let (_, after) = inside.split_once(&format!("\"{hashes}"))?;
    Some(after)
}

/// These comments may nest.
fn after_block_comment(text: &str) -> Option<&str> {
    let mut rest = text.strip_prefix("/*")?;
    loop {
        if let Some(after) = rest.strip_prefix("*/") {
            return Some(after);
        }
        rest = if rest.starts_with("/*") {
            after_block_comment(rest)?
        } else {
            &rest[rest.chars().next()?.len_utf8()..]
        };
    }
}
