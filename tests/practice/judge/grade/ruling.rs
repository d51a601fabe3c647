//! What a checker or an interactor made of an answer.

use crate::judge::report::{shortened, tail};

pub struct Ruling {
    pub decision: Decision,
    /// What it printed; after a failure, the whole error.
    pub message: String,
    pub score: Option<Score>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Accepted,
    Rejected,
    /// It crashed, hung, or ended with an exit code that means nothing.
    Failed,
}

/// Each holds its number as it was written.
#[derive(PartialEq, Debug)]
pub enum Score {
    /// testlib's `points X`, where X is 1 or 100, or Kattis's multiplier of 1.
    FullPoints(String),
    /// Any other X, or `points_info=…` in its place.
    OtherPoints(String),
    /// testlib's `partially correct (N)`, or Kattis's multiplier below 1.
    Partial(String),
    /// Any other score from a Kattis validator.
    Unscaled(String),
}

impl Ruling {
    pub fn accepts(&self) -> bool {
        self.decision == Decision::Accepted
    }

    /// Its score, if that is a number.
    pub fn points(&self) -> Option<f64> {
        self.score.as_ref()?.value()
    }

    /// The end of its message, for a report.
    pub fn quoted(&self) -> String {
        if self.message.trim().is_empty() {
            return "(nothing)".into();
        }
        tail(self.message.as_bytes())
    }
}

impl Score {
    /// Debug text may come before testlib's verdict, and any words after it. So the exit code
    /// tells which verdicts it can be, and of those that stderr holds, the lowest counts.
    pub fn of_testlib(stderr: &str, code: i32) -> Option<Score> {
        if stderr.contains(&format!("partially correct ({code})")) {
            return Some(Score::Partial(code.to_string()));
        }
        match code {
            0 if holds_testlibs_ok(stderr) => None,
            1 | 2 => None,
            3 if stderr.contains("FAIL") => None,
            7 => lowest(stderr.split("points ").skip(1)),
            // Another checker may borrow testlib's words without its exit codes.
            _ if stderr.contains("partially correct") => Some(Score::Partial("partial".into())),
            _ => lowest(format!("\n{stderr}").split("\npoints ").skip(1)),
        }
    }

    /// From the texts of `score.txt` and `score_multiplier.txt`. The latter runs from 0 to 1.
    pub fn of_kattis(score: &str, multiplier: &str) -> Option<Score> {
        let first_word = |text: &str| text.split_whitespace().next().map(String::from);
        let (score, multiplier) = (first_word(score), first_word(multiplier));
        match multiplier.as_deref().map(str::parse::<f64>) {
            Some(Ok(..1.0)) => multiplier.map(Score::Partial),
            Some(Ok(1.0)) if score.is_none() => multiplier.map(Score::FullPoints),
            _ => score.or(multiplier).map(Score::Unscaled),
        }
    }

    /// From what follows the word "points".
    fn of_points(rest: &str) -> Option<Score> {
        let word = rest.split_whitespace().next()?;
        match word.parse::<f64>() {
            Ok(1.0 | 100.0) => Some(Score::FullPoints(word.to_string())),
            Err(_) if !word.starts_with("points_info=") => None,
            _ => Some(Score::OtherPoints(word.to_string())),
        }
    }

    pub fn value(&self) -> Option<f64> {
        self.as_written().parse().ok()
    }

    pub fn number(&self) -> String {
        shortened(self.as_written(), 24)
    }

    fn as_written(&self) -> &str {
        match self {
            Score::FullPoints(number)
            | Score::OtherPoints(number)
            | Score::Partial(number)
            | Score::Unscaled(number) => number,
        }
    }
}

/// Any score that is not full is lower than one that is.
fn lowest<'a>(after_points: impl Iterator<Item = &'a str>) -> Option<Score> {
    let rank = |score: &Score| (matches!(score, Score::FullPoints(_)), score.value());
    let scores = after_points.filter_map(Score::of_points);
    scores.reduce(|a, b| if rank(&b) < rank(&a) { b } else { a })
}

/// It may follow debug text on the same line. "not ok" and "points 5 ok" do not hold it.
fn holds_testlibs_ok(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.starts_with("points "));
    let mut words_before = lines.filter_map(|line| match line.split_once("ok ") {
        Some((before, _)) => Some(before),
        None => line.strip_suffix("ok"),
    });
    words_before.any(|before| !before.trim_end().ends_with(char::is_alphabetic))
}
