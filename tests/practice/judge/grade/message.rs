//! The little that the judge reads in what a checker or an interactor prints.
//! `ok` counts only in lower case, since SIO2's `OK` may be followed by a partial score.

pub fn begins_with_ok(text: &str) -> bool {
    words(text).next() == Some("ok")
}

/// The first or the last line begins with `wrong` or `WA`, or some line is a refusal.
pub fn says_wrong(text: &str) -> bool {
    begins_with_wrong(text) || begins_with_wrong(last_line(text)) || has_a_refusal(text)
}

fn begins_with_wrong(text: &str) -> bool {
    matches!(words(&text.to_lowercase()).next(), Some("wrong" | "wa"))
}

/// Debug text may come before a verdict, so any line counts that can hardly mean anything else.
pub fn has_a_refusal(text: &str) -> bool {
    text.to_lowercase().lines().any(|line| {
        let words = Vec::from_iter(words(line));
        let words = words.strip_prefix(&["verdict"]).unwrap_or(&words);
        matches!(words, ["wrong" | "wa"] | ["wrong", "answer", ..])
    })
}

/// Blank lines at the end do not count.
pub fn last_line(text: &str) -> &str {
    text.trim().lines().last().unwrap_or_default().trim()
}

/// Each number that has a line to itself, as a score would.
pub fn lone_numbers(text: &str) -> impl Iterator<Item = f64> + '_ {
    text.lines().filter_map(|line| line.trim().parse().ok())
}

pub fn without_numbers(text: &str) -> String {
    let mut rest = String::new();
    for word in text.split_whitespace() {
        let has_a_digit = word.contains(|c: char| c.is_ascii_digit());
        rest += &word.replace(|c| has_a_digit && "0123456789+-.,e".contains(c), "");
    }
    rest
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}
