//! Reasons not to trust a run's verdicts, most of them about its checker or interactor. A right
//! program may give them too, so they are warnings.

use crate::judge::data::cases::{words, Contents};
use crate::judge::grade::acceptance::NONSENSE;
use crate::judge::grade::checker::Checker;
use crate::judge::grade::compare::{Grading, Protocol};
use crate::judge::grade::ruling::Score;
use crate::judge::grade::verdict::{Judge, Trial};
use crate::judge::report::{excerpt, indent};

const ACCEPTS_NONSENSE: &str = "the checker accepts nonsense too";

#[derive(Default)]
pub struct Doubts {
    has_shown_nonsense: bool,
    has_shown_the_answer: bool,
    /// Of the cases on which the checker accepted, the one with the longest answer.
    longest: Option<(String, Contents)>,
    longest_length: Length,
    found: Vec<Doubt>,
}

/// The number of words, so that `1 2 3` goes before `IMPOSSIBLE`. Then the number of bytes.
/// Then the first byte, so that `5` goes before `0`.
type Length = (usize, usize, Option<u8>);

struct Doubt {
    /// For the result's line.
    in_short: &'static str,
    in_full: String,
}

impl Doubts {
    pub fn note(&mut self, judge: &Judge, name: &str, trial: &Trial) {
        match (judge.grading, &trial.ruling) {
            (Grading::Checker(checker), Some(ruling)) if ruling.accepts() => {
                self.show_nonsense(checker, name, trial);
                self.note_the_length(name, trial);
            }
            (Grading::Checker(checker), Some(_)) => self.show_the_answer(checker, name, trial),
            _ if trial.passed() => self.note_unread_output(name, trial),
            _ => {}
        }
        if let (true, Some(score @ Score::Unscaled(_))) = (trial.passed(), trial.score()) {
            let in_full = format!(
                "{name} passed with the score {}. The full score is not known here.",
                score.number()
            );
            self.add("the score may not be full", in_full);
        }
    }

    fn show_nonsense(&mut self, checker: &Checker, name: &str, trial: &Trial) {
        if self.has_shown_nonsense {
            return;
        }
        self.has_shown_nonsense = true;
        if let Some(words) = words_if_it_accepts(checker, &trial.case, NONSENSE) {
            let in_full = format!(
                "{} accepts nonsense too, so its verdicts may mean nothing.\n\
                 For nonsense as the answer to {name}, it printed:\n{words}",
                checker.helper.title
            );
            self.add(ACCEPTS_NONSENSE, in_full);
        }
    }

    fn note_the_length(&mut self, name: &str, trial: &Trial) {
        let length = match trial.case.has_answer {
            true => length_of(&trial.case.expected),
            false => length_of(&trial.answer),
        };
        if length > self.longest_length {
            self.longest_length = length;
            self.longest = Some((name.to_string(), trial.case.clone()));
        }
    }

    /// A checker that stops at the end of the output rejects nonsense, but not a short answer.
    /// It may have its own rule for an answer such as `0`, so this waits for the longest one.
    pub fn show_nothing(&mut self, judge: &Judge) {
        let (Grading::Checker(checker), Some((name, case))) = (judge.grading, &self.longest) else {
            return;
        };
        if self.has(ACCEPTS_NONSENSE) {
            return;
        }
        if let Some(words) = words_if_it_accepts(checker, case, b"") {
            let in_full = format!(
                "{} accepts an empty output too, so it may accept an answer that is missing or cut short.\n\
                 For an empty output as the answer to {name}, it printed:\n{words}",
                checker.helper.title
            );
            self.add("the checker accepts an empty output too", in_full);
        }
    }

    /// The expected file may hold only a part of an answer, such as the optimum.
    fn show_the_answer(&mut self, checker: &Checker, name: &str, trial: &Trial) {
        let expected = &trial.case.expected;
        if self.has_shown_the_answer || expected.trim_ascii().is_empty() {
            return;
        }
        self.has_shown_the_answer = true;
        let title = &checker.helper.title;
        let message = match checker.ask(&trial.case, expected) {
            Ok(ruling) if ruling.accepts() => return,
            Ok(ruling) => match &ruling.score {
                Some(score) if checker.protocol == Protocol::Testlib && may_be_full(score) => {
                    let in_full = format!(
                        "{title} gives the expected answer of {name} the score {}, so that may be the full score.",
                        score.number()
                    );
                    return self.add("the full score may not be 1 or 100", in_full);
                }
                _ => indent(&ruling.quoted()),
            },
            Err(error) => indent(&error),
        };
        let in_full = format!(
            "{title} rejects the expected answer of {name} too, so it may be broken:\n{message}"
        );
        self.add("the checker rejects the expected answer too", in_full);
    }

    /// An interactor may only copy the replies to its output file, for a checker to judge.
    fn note_unread_output(&mut self, name: &str, trial: &Trial) {
        let Some(exchange) = &trial.exchange else {
            return;
        };
        if trial.case.has_answer && !exchange.output.is_empty() {
            let in_full = format!(
                "the interactor wrote an output file for {name}, and no CHECKER read it.\n\
                 If the problem has a checker, name it with CHECKER=. The file holds:\n{}",
                indent(&excerpt(&exchange.output, (1, 1)))
            );
            self.add("no CHECKER read the interactor's output", in_full);
        }
    }

    pub fn add(&mut self, in_short: &'static str, in_full: String) {
        if !self.has(in_short) {
            self.found.push(Doubt { in_short, in_full });
        }
    }

    fn has(&self, in_short: &str) -> bool {
        self.found.iter().any(|doubt| doubt.in_short == in_short)
    }

    pub fn in_full(&self) -> impl Iterator<Item = &String> {
        self.found.iter().map(|doubt| &doubt.in_full)
    }

    /// What ends the result's line. It is empty if there is no doubt.
    pub fn pointer(&self) -> String {
        if self.found.is_empty() {
            return String::new();
        }
        let doubts: Vec<&str> = self.found.iter().map(|doubt| doubt.in_short).collect();
        format!("; see the warning above: {}", doubts.join(", and "))
    }
}

fn length_of(answer: &[u8]) -> Length {
    const MOST_WORDS: usize = 100; // to count all of a large answer would slow each case
    let text = answer.trim_ascii();
    let count = words(text).take(MOST_WORDS).count();
    (count, text.len(), text.first().copied())
}

/// What it prints, if it accepts `output` as the answer to the case.
fn words_if_it_accepts(checker: &Checker, case: &Contents, output: &[u8]) -> Option<String> {
    let ruling = checker.judge(case, output).ok()?;
    ruling.accepts().then(|| indent(&ruling.quoted()))
}

/// Whether it may be the best that a checker with its own scale gives.
fn may_be_full(score: &Score) -> bool {
    match score {
        Score::OtherPoints(_) => true,
        Score::Partial(_) => score.value().is_some_and(|value| value > 0.0),
        _ => false,
    }
}
