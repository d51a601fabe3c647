//! Gives a program its verdict on one input.

use super::build::{Language, Program};
use super::compare::{compare, Likeness};
use super::run::{run, Io, Limit, Limits, Run, MB};
use super::Result;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    Exceeded(Limit),
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::Exceeded(Limit::Time) => "TLE",
            Verdict::Exceeded(Limit::Memory) => "MLE",
            Verdict::Exceeded(Limit::Output) => "OLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

/// Part of what Java and Python, C++, and Rust say when they die because memory was refused.
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "std::bad_alloc", "memory allocation of"];

pub fn default_limits(language: Language) -> Limits {
    let (seconds, megabytes) = match language {
        Language::Java => (3, 512),
        Language::Python => (3, 256),
        _ => (1, 256),
    };
    Limits {
        time: Duration::from_secs(seconds),
        memory: megabytes * MB,
        output: 8 * MB,
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a str,
    pub program: &'a Program,
    pub limits: Limits,
    pub io: Io,
    pub strict: bool,
}

pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub answer: Vec<u8>,
    /// Whether the answer was taken from `<problem>.out` rather than from stdout.
    pub from_file: bool,
    pub likeness: Likeness,
    pub verdict: Verdict,
    pub run: Run,
}

impl Judge<'_> {
    pub fn try_on(&self, input: Vec<u8>, expected: Vec<u8>) -> Result<Trial> {
        let run = run(self.program, self.problem, &input, self.io, self.limits)?;
        let from_file = self.io == Io::File || self.io == Io::Both && run.file.is_some();
        let answer = if from_file {
            run.file.clone().unwrap_or_default()
        } else {
            run.stdout.clone()
        };
        let likeness = compare(&expected, &answer);
        let starved = || {
            let stderr = String::from_utf8_lossy(&run.stderr);
            OUT_OF_MEMORY.iter().any(|words| stderr.contains(words))
        };
        let verdict = match (run.exceeded, run.status.success(), &likeness) {
            (Some(limit), ..) => Verdict::Exceeded(limit),
            (_, false, _) if starved() => Verdict::Exceeded(Limit::Memory),
            (_, false, _) => Verdict::RuntimeError,
            (.., Likeness::Different) => Verdict::WrongAnswer,
            (.., Likeness::Blemished(_)) if self.strict => Verdict::WrongAnswer,
            _ => Verdict::Accepted,
        };
        Ok(Trial {
            input,
            expected,
            answer,
            from_file,
            likeness,
            verdict,
            run,
        })
    }
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}
