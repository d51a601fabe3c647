//! Names the line of the source at which a check trips.

use crate::judge::build::{self, Built, Language, Mode, Options};
use crate::judge::files::{absolute, read_text};
use crate::judge::grade::compare::{Comparison, Grading};
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{indent, progress, shortened};
use std::path::Path;

/// Looks for the line behind a run's first failure, with a second build.
#[derive(Default)]
pub struct SecondLook {
    has_run: bool,
    has_pointed_to_debug: bool,
}

impl SecondLook {
    /// What there is to add to the explanation of `trial`.
    pub fn at(&mut self, judge: &Judge, trial: &Trial) -> Option<String> {
        let program = judge.submission;
        if program.is_for_debugging() {
            return Some(Fault::reported_in(&trial.run.stderr, &program.source)?.in_words());
        }
        let is_wrong =
            trial.verdict == Verdict::WrongAnswer && trial.comparison == Comparison::Different;
        let has_crashed = trial.verdict == Verdict::RuntimeError;
        let was_killed = has_crashed && trial.run.ending.status.code().is_none();
        match program.language {
            Language::Rust if is_wrong || has_crashed => {
                // Any other panic has named its line already.
                let fault = self
                    .run_with_checks(judge, trial)
                    .filter(Fault::is_an_overflow)?;
                Some(fault.in_words() + &fault.advice_to_wrap().unwrap_or_default())
            }
            Language::C | Language::Cpp if was_killed => {
                Some(self.run_with_checks(judge, trial)?.in_words())
            }
            // The sanitizers take seconds to build, and most wrong answers have other causes.
            Language::C | Language::Cpp if is_wrong => self.point_to_debug(trial),
            _ => None,
        }
    }

    /// A build or a run that goes wrong finds nothing.
    fn run_with_checks(&mut self, judge: &Judge, trial: &Trial) -> Option<Fault> {
        if self.has_run {
            return None;
        }
        self.has_run = true;
        let source = &judge.submission.source;
        let options = Options {
            mode: Mode::Checked,
            ..judge.submission.options.clone()
        };
        let built = build::build(source, &options, |_| {
            progress("building it again, with checks")
        });
        progress("");
        let Ok(Built::Ready(checked)) = built else {
            return None;
        };
        let with_checks = Judge {
            submission: &checked,
            limits: Mode::Checked.limits(judge.limits),
            grading: &Grading::Lines, // no checker need be asked
            ..*judge
        };
        let again = with_checks.try_on(trial.case.clone()).ok()?;
        Fault::reported_in(&again.run.stderr, source)
    }

    /// An answer that is missing altogether has likelier causes, which other hints name.
    fn point_to_debug(&mut self, trial: &Trial) -> Option<String> {
        let has_answered = !trial.answer.is_empty() || trial.exchange.is_some();
        if self.has_pointed_to_debug || !has_answered {
            return None;
        }
        self.has_pointed_to_debug = true;
        Some("To look for an overflow or a bad index, add DEBUG=1 to make practice.\n".into())
    }
}

struct Fault {
    /// In the check's own words.
    what: String,
    line_number: usize,
    line: String,
}

impl Fault {
    /// The first that `stderr` reports, at the first line of `source` that the report names.
    fn reported_in(stderr: &[u8], source: &Path) -> Option<Fault> {
        let stderr = String::from_utf8_lossy(stderr);
        let lines: Vec<&str> = stderr.lines().collect();
        let start = (0..lines.len()).find(|&at| message_at(&lines[at..]).is_some())?;
        let place = format!("{}:", absolute(source).ok()?.display());
        let line_number = lines[start..]
            .iter()
            .find_map(|line| number_after(&place, line))?;
        let text = read_text(source).ok()?;
        let line = text.lines().nth(line_number.checked_sub(1)?)?;
        Some(Fault {
            what: message_at(&lines[start..])?.to_string(),
            line_number,
            line: line.trim().to_string(),
        })
    }

    fn is_an_overflow(&self) -> bool {
        self.what.ends_with(" with overflow") || self.what.contains("integer overflow")
    }

    /// A hash multiplies and adds. A difference below zero, as in `v[i - 1]`, is a mistake.
    fn advice_to_wrap(&self) -> Option<String> {
        let method = match &*self.what {
            "attempt to multiply with overflow" => "wrapping_mul",
            "attempt to add with overflow" => "wrapping_add",
            _ => return None,
        };
        Some(format!(
            "If it should wrap, as a hash does, write {method}.\n"
        ))
    }

    fn in_words(&self) -> String {
        let verb = if self.is_an_overflow() {
            "overflows"
        } else {
            "fails"
        };
        format!(
            "On this input, line {} {verb}: {}\n{}",
            self.line_number,
            shortened(&self.what, 200),
            indent(&shortened(&self.line, 200))
        )
    }
}

/// If a report begins with the first of these lines: what it says is wrong.
fn message_at<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let first = lines.first()?;
    // An old rustc, such as 1.63, puts the message in quotes before the place.
    if let Some((_, rest)) = first.split_once(" panicked at '") {
        return Some(rest.rsplit_once("', ").map_or(rest, |(message, _)| message));
    }
    if first.contains(" panicked at ") {
        return lines.get(1).copied();
    }
    if let Some((_, rest)) = first.split_once("ERROR: AddressSanitizer: ") {
        return rest.split(" on ").next(); // an address follows
    }
    if let Some(at) = first.find(": Assertion ") {
        return Some(&first[at + 2..]);
    }
    if let Some(at) = first.find("terminate called ") {
        return Some(&first[at..]);
    }
    Some(first.split_once(": runtime error: ")?.1)
}

fn number_after(words: &str, line: &str) -> Option<usize> {
    let (_, rest) = line.split_once(words)?;
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}
