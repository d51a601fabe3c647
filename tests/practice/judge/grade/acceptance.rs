//! A checker may exit with 0 for any answer, and give its verdict in words that we do not read.
//! So those words are compared with its usual ones: those that it has for the expected answer.
//! The numbered steps are the rows of the table in docs/settings.md.

use super::checker::Checker;
use super::compare::Protocol;
use super::message::{begins_with_ok, has_a_refusal, last_line, says_wrong};
use super::message::{lone_numbers, without_numbers};
use super::ruling::{Decision, Ruling};
use crate::judge::data::cases::Contents;
use crate::judge::files::Result;
use crate::judge::report::section;

pub const NONSENSE: &[u8] = b"this is nonsense and not an answer\n";
const CONTRADICTS: &str = "its words contradict its exit code";
const UNKNOWN: &str = "the judge cannot know what its words mean";
const ACCEPTS_ALL: &str =
    "it exits with 0 for nonsense too, and there is no right answer to compare with";

/// An error if the checker may not mean to accept `answer`.
pub fn confirm(checker: &Checker, case: &Contents, answer: &[u8], ruling: &Ruling) -> Result<()> {
    if !has_unread_words(checker, ruling) {
        return Ok(());
    }
    let text = &ruling.message;
    // 1. It says `ok`.
    if has_ok_and_no_refusal(text) {
        return Ok(());
    }
    // 2. The answer needs no checker.
    if is_the_expected_answer(case, answer) {
        return Ok(());
    }

    let usual = acceptance_of_the_expected_answer(checker, case);
    let usual_text = usual.as_ref().map(|usual| &usual.message);
    let error = |reason| Err(checkers_error(checker, reason, ruling, usual.as_ref()));
    // 3. The usual message. The expected file may hold no whole answer, and be refused in it.
    if usual_text == Some(text) {
        if looks_like_a_refusal(text) && accepts_nonsense(checker, case) {
            return error(CONTRADICTS);
        }
        return Ok(());
    }
    // 4. It says `wrong`.
    if says_wrong(text) {
        return error(CONTRADICTS);
    }
    // 5. There is nothing to compare with.
    let Some(usual_text) = usual_text else {
        if accepts_nonsense(checker, case) {
            return error(ACCEPTS_ALL);
        }
        return Ok(());
    };
    // 6. It seems to give a lower score.
    if has_a_lower_number(text, usual_text) {
        return error(CONTRADICTS);
    }
    // 7. It rejects nonsense, so it does use its exit code.
    let of_nonsense = decision_on_nonsense(checker, case);
    if of_nonsense == Decision::Rejected {
        return Ok(());
    }
    // 8. It crashes on nonsense, and its words are the usual ones.
    if of_nonsense == Decision::Failed && only_numbers_differ(text, usual_text) {
        return Ok(());
    }
    // 9. Anything else.
    error(UNKNOWN)
}

/// An exchange cannot be repeated with the expected answer, so only plain words count against it.
/// Where the submission has left the interactor waiting, those words are all that is needed for WA.
pub fn confirm_exchange(
    interactor: &Checker,
    mut ruling: Ruling,
    was_left_waiting: bool,
) -> Ruling {
    let text = &ruling.message;
    let ends_with_ok = begins_with_ok(last_line(text));
    if !has_unread_words(interactor, &ruling) || !says_wrong(text) || ends_with_ok {
        return ruling;
    }
    if was_left_waiting {
        ruling.decision = Decision::Rejected;
        return ruling;
    }
    ruling.decision = Decision::Failed;
    ruling.message = not_understood(interactor, CONTRADICTS, &ruling)
        + "Make it exit with 1 for WA. When it accepts, begin its last line with `ok`, \
           in lower case.";
    ruling
}

/// Whether it exits with 0, and prints something that is no score.
fn has_unread_words(checker: &Checker, ruling: &Ruling) -> bool {
    let has_words = !ruling.message.trim().is_empty() && ruling.score.is_none();
    checker.protocol == Protocol::Testlib && ruling.accepts() && has_words
}

fn has_ok_and_no_refusal(text: &str) -> bool {
    text.lines().any(begins_with_ok) && !has_a_refusal(text)
}

fn is_the_expected_answer(case: &Contents, answer: &[u8]) -> bool {
    case.has_answer && answer == case.expected
}

/// None if there is no such answer, or the checker does not accept it.
fn acceptance_of_the_expected_answer(checker: &Checker, case: &Contents) -> Option<Ruling> {
    if !case.has_answer {
        return None;
    }
    let ruling = checker.ask(case, &case.expected).ok()?;
    ruling.accepts().then_some(ruling)
}

/// testlib's `FAIL` is an error where an answer is judged. Here it is one more way to crash.
fn decision_on_nonsense(checker: &Checker, case: &Contents) -> Decision {
    match checker.ask(case, NONSENSE) {
        Ok(ruling) => ruling.decision,
        Err(_) => Decision::Failed,
    }
}

fn accepts_nonsense(checker: &Checker, case: &Contents) -> bool {
    decision_on_nonsense(checker, case) == Decision::Accepted
}

fn looks_like_a_refusal(text: &str) -> bool {
    has_a_refusal(text) || lone_numbers(text).any(|number| number == 0.0)
}

/// Where the usual text has no such line, the number is held against a full score of 1.
fn has_a_lower_number(text: &str, usual: &str) -> bool {
    let mut usual = lone_numbers(usual);
    lone_numbers(text).any(|number| number < usual.next().unwrap_or(1.0))
}

fn only_numbers_differ(text: &str, usual: &str) -> bool {
    without_numbers(text) == without_numbers(usual)
}

fn checkers_error(
    checker: &Checker,
    reason: &str,
    ruling: &Ruling,
    usual: Option<&Ruling>,
) -> String {
    let mut text = not_understood(checker, reason, ruling);
    if let Some(usual) = usual {
        text += &section("For the expected answer it prints", &usual.quoted());
    }
    text + "Make it exit with 1 for WA, and begin an accepting message with `ok`, in lower case."
}

fn not_understood(who: &Checker, reason: &str, ruling: &Ruling) -> String {
    format!(
        "{} is not understood, so there is no verdict: {reason}.\n{}",
        who.helper.title,
        section("It exits with 0, but prints", &ruling.quoted())
    )
}
