//! A checker may exit with 0 for any answer, and give its verdict in words that we do not read.
//! So those words are compared with the ones that it has for the expected answer.

use super::checker::Checker;
use super::compare::Protocol;
use super::ruling::{Decision, Ruling};
use crate::judge::data::cases::Contents;
use crate::judge::files::Result;
use crate::judge::report::section;

pub const NONSENSE: &[u8] = b"this is nonsense and not an answer\n";
const CONTRADICTS: &str = "its words contradict its exit code";

/// An error if the checker may not mean to accept `answer`.
pub fn confirm(checker: &Checker, case: &Contents, answer: &[u8], ruling: &Ruling) -> Result<()> {
    let text = &ruling.message;
    let says_ok = text.lines().any(is_ok) && !refuses(text);
    let is_expected = case.has_answer && answer == case.expected;
    if !has_unread_words(checker, ruling) || says_ok || is_expected {
        return Ok(());
    }
    let other = case.has_answer.then(|| checker.ask(case, &case.expected));
    let other = other.and_then(Result::ok).filter(Ruling::accepts);
    let error = |reason| Err(not_understood(checker, reason, ruling, other.as_ref()));
    let on_nonsense = || checker.ask(case, NONSENSE).map(|ruling| ruling.decision);

    // The expected file may hold no whole answer, and be refused in the same words.
    let may_refuse_all = refuses(text) || lone_numbers(text).any(|number| number == 0.0);
    match other.as_ref().map(|other| &other.message) {
        Some(usual) if usual != text => match on_nonsense() {
            _ if says_wrong(text) || has_a_lower_number(text, usual) => error(CONTRADICTS),
            Ok(Decision::Rejected) => Ok(()),
            Ok(Decision::Failed) | Err(_) if no_numbers(text) == no_numbers(usual) => Ok(()),
            _ => error("the judge cannot know what its words mean"),
        },
        None if says_wrong(text) => error(CONTRADICTS),
        _ if may_refuse_all && on_nonsense() == Ok(Decision::Accepted) => error(CONTRADICTS),
        _ => Ok(()),
    }
}

/// An exchange cannot be repeated with the expected answer, so only plain words count against it.
pub fn confirm_exchange(interactor: &Checker, mut ruling: Ruling) -> Ruling {
    let text = ruling.message.trim();
    let ends_with_ok = text.lines().last().is_some_and(is_ok);
    if has_unread_words(interactor, &ruling) && says_wrong(text) && !ends_with_ok {
        ruling.message = not_understood(interactor, CONTRADICTS, &ruling, None);
        ruling.decision = Decision::Failed;
    }
    ruling
}

fn has_unread_words(checker: &Checker, ruling: &Ruling) -> bool {
    let has_words = !ruling.message.trim().is_empty() && ruling.score.is_none();
    checker.protocol == Protocol::Testlib && ruling.accepts() && has_words
}

fn is_ok(line: &str) -> bool {
    words(line).next() == Some("ok")
}

fn says_wrong(text: &str) -> bool {
    refuses(text) || matches!(words(&text.to_lowercase()).next(), Some("wrong" | "wa"))
}

/// Debug text may come before a verdict, so any line counts that can hardly mean anything else.
fn refuses(text: &str) -> bool {
    text.to_lowercase().lines().any(|line| {
        let words = Vec::from_iter(words(line));
        let words = words.strip_prefix(&["verdict"]).unwrap_or(&words);
        matches!(words, ["wrong" | "wa"] | ["wrong", "answer", ..])
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn lone_numbers(text: &str) -> impl Iterator<Item = f64> + '_ {
    text.lines().filter_map(|line| line.trim().parse().ok())
}

/// Where the usual text has no such line, the number is held against a full score of 1.
fn has_a_lower_number(text: &str, usual: &str) -> bool {
    let mut usual = lone_numbers(usual);
    lone_numbers(text).any(|number| number < usual.next().unwrap_or(1.0))
}

fn no_numbers(text: &str) -> String {
    let mut rest = String::new();
    for word in text.split_whitespace() {
        let has_a_digit = word.contains(|c: char| c.is_ascii_digit());
        rest += &word.replace(|c| has_a_digit && "0123456789+-.,e".contains(c), "");
    }
    rest
}

fn not_understood(who: &Checker, reason: &str, ruling: &Ruling, other: Option<&Ruling>) -> String {
    let other = other.map(|other| section("For the expected answer it prints", &other.quoted()));
    format!(
        "{} is not understood, so there is no verdict: {reason}.\n{}{}\
         Make it exit with 1 for WA, and begin an accepting message with `ok`.",
        who.helper.title,
        section("It exits with 0, but prints", &ruling.quoted()),
        other.unwrap_or_default()
    )
}
