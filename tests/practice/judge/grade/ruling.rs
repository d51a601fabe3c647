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
    /// testlib's `points X`, where X is 1 or 100.
    FullPoints(String),
    /// Any other X, or `points_info=…` in its place.
    OtherPoints(String),
    /// testlib's `partially correct (N)`.
    Partial(String),
    /// Kattis's `score.txt` or `score_multiplier.txt`.
    Unscaled(String),
}

impl Ruling {
    pub fn accepts(&self) -> bool {
        self.decision == Decision::Accepted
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
    /// testlib's verdict is the last thing that a checker writes to stderr. It may follow an
    /// unfinished line, and its message may have more lines. So the last line that holds a
    /// verdict decides, and the exit code tells which words may be one.
    pub fn of_testlib(stderr: &str, code: i32) -> Option<Score> {
        let mut score = None;
        for line in stderr.lines() {
            let is_partial = matches!(score, Some(Score::Partial(_)));
            let says_ok = if is_partial {
                line.split(' ').next() == Some("ok")
            } else {
                line.split(|c: char| !c.is_alphabetic())
                    .any(|word| word == "ok")
            };
            if let Some(partial) = Score::partial_in(line) {
                score = Some(partial);
            } else if let Some(points) = line.strip_prefix("points ").and_then(Score::of_points) {
                score = Some(points);
            } else if (code == 0 && says_ok) || (code == 3 && line.contains("FAIL")) {
                score = None;
            } else if code == 7 {
                match line.split("points ").skip(1).find_map(Score::of_points) {
                    // Within a line, full points may be just words of an earlier score's message.
                    Some(Score::FullPoints(_)) if score.is_some() => {}
                    points => score = points.or(score),
                }
            }
        }
        score
    }

    fn partial_in(line: &str) -> Option<Score> {
        let (before, rest) = line.split_once("partially correct")?;
        let inside = rest
            .strip_prefix(" (")
            .and_then(|rest| rest.split_once(')'));
        match inside {
            Some((number, _)) => Some(Score::Partial(number.to_string())),
            None if before.is_empty() => Some(Score::Partial("partial".into())),
            None => None,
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

    /// Whether it may be the best that a checker with its own scale gives.
    pub fn may_be_full(&self) -> bool {
        match self {
            Score::Partial(number) => number.parse::<f64>().is_ok_and(|number| number > 0.0),
            _ => true,
        }
    }

    pub fn number(&self) -> String {
        match self {
            Score::FullPoints(number)
            | Score::OtherPoints(number)
            | Score::Partial(number)
            | Score::Unscaled(number) => shortened(number, 24),
        }
    }
}
