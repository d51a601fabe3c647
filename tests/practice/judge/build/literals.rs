//! Finds the end of a string or a comment in source code.

/// What follows the first `close`, if there is any. With escapes, a backslash hides a character.
pub fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> Option<&'a str> {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return Some(rest);
        }
        if chars.next()? == '\\' && has_escapes {
            chars.next();
        }
    }
}
