//! Gives a submission its verdict on one case.

use super::build::{Language, Program};
use super::cases::Test;
use super::compare::{compare, Comparison};
use super::helper::Helper;
use super::limits::{Limit, Limits, MB};
use super::process::{self, Run};
use super::workplace::{Io, Workplace};
use super::{checker, Result};
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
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
    Limits::of_submission(Duration::from_secs(seconds), megabytes * MB, 8 * MB)
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a str,
    pub submission: &'a Program,
    pub limits: Limits,
    /// Whether a case's output limit is raised by four times its expected answer.
    pub output_limit_grows: bool,
    pub io: Io,
    pub strict: bool,
    pub eps: Option<f64>,
    pub checker: Option<&'a Helper>,
}

/// One run of the submission, and what was made of it.
pub struct Trial {
    pub test: Test,
    pub limits: Limits,
    pub run: Run,
    pub answer: Vec<u8>,
    /// Whether the answer was taken from `<problem>.out` rather than from stdout.
    pub from_file: bool,
    pub made_answer_file: bool,
    /// If it failed: the files that it wrote and that do not count as its answer.
    pub other_files: Vec<String>,
    pub comparison: Comparison,
    /// The checker's message, if it rejected the answer.
    pub objection: Option<String>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Judge<'_> {
    pub fn try_on(&self, test: Test) -> Result<Trial> {
        let mut limits = self.limits;
        if self.output_limit_grows {
            limits.output += 4 * test.expected.len() as u64;
        }
        let (place, run) = self.run(self.submission.command(limits), &test, limits)?;
        let answer = place.answer(&run.stdout)?;
        let failure = failure_of(&run, &test);
        let mut objection = None;
        let comparison = match self.checker {
            _ if test.is_refusal => self.compare_refusal(&test, &run, &answer),
            Some(checker) if failure.is_none() => {
                objection = checker::objection(checker, &test.input, &answer, &test.expected)?;
                same_if(objection.is_none())
            }
            _ => compare(&test.expected, &answer, self.eps),
        };
        let verdict = match failure {
            Some(verdict) => verdict,
            None if comparison.is_accepted(self.strict) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };
        let mut other_files = Vec::new();
        if verdict != Verdict::Accepted {
            place.scratch.check_room()?;
            other_files = place.other_files();
        }
        Ok(Trial {
            from_file: place.answers_in_file(),
            made_answer_file: place.has_answer_file(),
            other_files,
            test,
            limits,
            run,
            answer,
            comparison,
            objection,
            verdict,
        })
    }

    pub fn run(
        &self,
        mut command: Command,
        test: &Test,
        limits: Limits,
    ) -> Result<(Workplace, Run)> {
        let place = Workplace::new(self.problem, &test.input, test.io(self.io))?;
        command.current_dir(&place.folder);
        let run = process::capture(&command, &place.scratch, limits)?;
        Ok((place, run))
    }

    /// Only a strict judge asks for the very words of the message.
    fn compare_refusal(&self, test: &Test, run: &Run, answer: &[u8]) -> Comparison {
        let refused = run.status.code() == Some(1) && answer.is_empty();
        same_if(refused && (!self.strict || run.stderr == test.expected))
    }
}

fn same_if(right: bool) -> Comparison {
    if right {
        Comparison::Same
    } else {
        Comparison::Different
    }
}

/// The verdict of a run whose answer does not matter.
fn failure_of(run: &Run, test: &Test) -> Option<Verdict> {
    match run.exceeded {
        Some(Limit::Cpu | Limit::Wall) => return Some(Verdict::TimeLimit),
        Some(Limit::Memory) => return Some(Verdict::MemoryLimit),
        Some(Limit::Output) => return Some(Verdict::OutputLimit),
        None => {}
    }
    if run.status.success() || (test.is_refusal && run.status.code() == Some(1)) {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) {
        return Some(Verdict::MemoryLimit);
    }
    Some(Verdict::RuntimeError)
}
