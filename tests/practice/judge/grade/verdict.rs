//! Gives a submission its verdict on one case.

use super::checker;
use super::compare::{is_the_message, same_if, Comparison, Grading};
use super::helper::Helper;
use crate::judge::build::{Language, Program};
use crate::judge::data::cases::Contents;
use crate::judge::data::channels::Channels;
use crate::judge::files::Result;
use crate::judge::run::job::Job;
use crate::judge::run::limits::{Limit, Limits, MB};
use crate::judge::run::process::{self, Run};
use crate::judge::run::workplace::Workplace;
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
    pub channels: &'a Channels,
    pub strict: bool,
    pub grading: &'a Grading<Helper>,
}

/// One run of the submission, and what was made of it.
pub struct Trial {
    pub case: Contents,
    pub limits: Limits,
    pub run: Run,
    pub answer: Vec<u8>,
    /// Whether the answer was taken from the output file rather than from stdout.
    pub from_file: bool,
    pub made_output_file: bool,
    /// If it failed: the files that it wrote and that do not count as its answer.
    pub other_files: Vec<String>,
    pub comparison: Comparison,
    /// The checker's message, if it rejected the answer.
    pub rejection: Option<String>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

impl Judge<'_> {
    pub fn try_on(&self, case: Contents) -> Result<Trial> {
        let mut limits = self.limits;
        if self.output_limit_grows {
            limits.output += 4 * case.expected.len() as u64;
        }
        let (place, run) = self.run(self.submission.command(limits), &case, limits)?;
        let answer = place.answer(&run.stdout)?;
        let failure = failure_of(&run, &case);
        let mut rejection = None;
        let comparison = match self.grading {
            _ if case.is_refusal => self.compare_refusal(&case, &run, &answer),
            Grading::Checker(checker) if failure.is_none() => {
                rejection = checker::rejection(checker, &case, &answer)?;
                same_if(rejection.is_none())
            }
            grading => grading.compare(&case.expected, &answer),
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
            made_output_file: place.has_output_file(),
            other_files,
            case,
            limits,
            run,
            answer,
            comparison,
            rejection,
            verdict,
        })
    }

    pub fn run(
        &self,
        mut command: Command,
        case: &Contents,
        limits: Limits,
    ) -> Result<(Workplace, Run)> {
        let place = Workplace::new(case.channels(self.channels), &case.input)?;
        command.current_dir(&place.folder);
        let run = process::capture(Job::new(command, &place.scratch, limits))?;
        Ok((place, run))
    }

    fn compare_refusal(&self, case: &Contents, run: &Run, answer: &[u8]) -> Comparison {
        let refused = run.ending.status.code() == Some(1) && answer.is_empty();
        same_if(refused && is_the_message(&case.expected, &run.stderr, self.strict))
    }
}

/// The verdict of a run whose answer does not matter.
fn failure_of(run: &Run, case: &Contents) -> Option<Verdict> {
    match run.ending.exceeded {
        Some(Limit::Cpu | Limit::Wall) => return Some(Verdict::TimeLimit),
        Some(Limit::Memory) => return Some(Verdict::MemoryLimit),
        Some(Limit::Output) => return Some(Verdict::OutputLimit),
        None => {}
    }
    if run.ending.status.success() || (case.is_refusal && run.ending.status.code() == Some(1)) {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) {
        return Some(Verdict::MemoryLimit);
    }
    Some(Verdict::RuntimeError)
}
