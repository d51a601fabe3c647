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
    OtherPoints(String),
    /// testlib's `partially correct (N)`.
    Partial(String),
    /// Kattis's `score.txt`, which has no scale.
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
    /// From the stderr of a checker that uses testlib.
    pub fn of_testlib(stderr: &str) -> Option<Score> {
        for line in stderr.lines() {
            if let Some(rest) = line.strip_prefix("partially correct") {
                let inside = rest
                    .strip_prefix(" (")
                    .and_then(|rest| rest.split_once(')'));
                let (number, _) = inside.unwrap_or(("partial", ""));
                return Some(Score::Partial(number.to_string()));
            }
            let Some(rest) = line.strip_prefix("points ") else {
                continue;
            };
            let word = rest.split_whitespace().next().unwrap_or_default();
            match word.parse::<f64>() {
                Ok(1.0 | 100.0) => return Some(Score::FullPoints(word.to_string())),
                Ok(_) => return Some(Score::OtherPoints(word.to_string())),
                Err(_) => {}
            }
        }
        None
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
