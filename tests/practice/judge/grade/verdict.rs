//! Gives a submission its verdict on one case.

use super::acceptance;
use super::checker::Checker;
use super::compare::{is_the_message, same_if, Comparison, Grading};
use super::interaction::{self, Exchange};
use super::message::{begins_with_ok, last_line};
use super::ruling::{Decision, Ruling, Score};
use super::{crash, stderr};
use crate::judge::build::{Language, Program};
use crate::judge::data::cases::{Case, Contents, USUAL_OUTPUT};
use crate::judge::data::channels::Channels;
use crate::judge::files::Result;
use crate::judge::report::from_the_top;
use crate::judge::run::job::Job;
use crate::judge::run::limits::{Limit, Limits, MB, WALL_FACTOR};
use crate::judge::run::process::{self, Run};
use crate::judge::run::procfs::Activity;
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

pub fn default_limits(language: Language) -> Limits {
    let (seconds, megabytes) = match language {
        Language::Java => (3, 512),
        Language::Python => (3, 256),
        _ => (1, 256),
    };
    Limits::of_submission(Duration::from_secs(seconds), megabytes * MB, USUAL_OUTPUT)
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a str,
    pub submission: &'a Program,
    pub limits: Limits,
    /// Without one, the limit on time only ends a hang.
    pub has_time_limit: bool,
    /// Whether the output limit is each case's usual one, which grows with its answer.
    pub output_limit_grows: bool,
    pub channels: &'a Channels,
    pub strict: bool,
    pub grading: &'a Grading<Checker>,
    pub interactor: Option<&'a Checker>,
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
    /// If it failed or gave no answer: the files that it wrote and that do not count as its answer.
    pub other_files: Vec<String>,
    /// After OLE: the streams and files that are over the output limit.
    pub overflowed: Vec<String>,
    pub comparison: Comparison,
    pub exchange: Option<Exchange>,
    /// The checker's, if it was asked.
    pub ruling: Option<Ruling>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The checker's, or else the interactor's.
    pub fn score(&self) -> Option<&Score> {
        let of_exchange = self.exchange.as_ref().map(|exchange| &exchange.ruling);
        let mut rulings = self.ruling.iter().chain(of_exchange);
        rulings.find_map(|ruling| ruling.score.as_ref())
    }

    /// Each with the role of the program that gave it.
    pub fn rulings_with_words(&self) -> Vec<(&'static str, &Ruling)> {
        let mut rulings = Vec::new();
        if let Some(exchange) = &self.exchange {
            rulings.push(("interactor", &exchange.ruling));
        }
        if let Some(ruling) = &self.ruling {
            rulings.push(("checker", ruling));
        }
        rulings.retain(|(_, ruling)| !ruling.message.trim().is_empty());
        rulings
    }

    /// The judge cannot tell `Correct` from `Incorrect` in a message that accepts, but the user
    /// can. Gives the last line of each such message, after the role of its program.
    pub fn unread_words(&self) -> Vec<(&'static str, &str)> {
        let mut unread = Vec::new();
        for (who, ruling) in self.rulings_with_words() {
            let line = last_line(&ruling.message);
            let was_read =
                ruling.score.is_some() || begins_with_ok(&ruling.message) || begins_with_ok(line);
            if self.passed() && !was_read {
                unread.push((who, line));
            }
        }
        unread
    }
}

impl Judge<'_> {
    /// With an interactor, a case needs only its input. A checker may need no text in the answer.
    pub fn load(&self, case: &Case) -> Result<Contents> {
        if self.interactor.is_some() {
            return case.load_even_if_lone();
        }
        let contents = case.load()?;
        if case.is_unfilled && !self.grading.has_checker() {
            return Err(case.how_to_fill());
        }
        Ok(contents)
    }

    fn limits_for(&self, case: &Contents) -> Limits {
        let mut limits = self.limits;
        if self.output_limit_grows {
            limits.output = case.usual_output_limit();
        }
        limits
    }

    pub fn try_on(&self, case: Contents) -> Result<Trial> {
        let limits = self.limits_for(&case);
        let trial = self.try_command(self.submission.command(limits), case)?;
        if trial.verdict == Verdict::MemoryLimit {
            for command in self.submission.commands_with_other_heaps(limits) {
                let again = self.try_command(command, trial.case.clone())?;
                if !matches!(again.verdict, Verdict::MemoryLimit | Verdict::TimeLimit) {
                    return Ok(again);
                }
            }
        }
        Ok(trial)
    }

    fn try_command(&self, command: Command, case: Contents) -> Result<Trial> {
        let (place, job) = self.prepare(command, &case, self.limits_for(&case))?;
        let (run, exchange) = match self.interactor {
            Some(interactor) if !case.is_refusal => {
                let (run, exchange) = interaction::run(job, interactor, &case)?;
                (run, Some(exchange))
            }
            _ => (process::capture(job)?, None),
        };
        let answer = match &exchange {
            Some(exchange) => exchange.output.clone(),
            None => place.answer(&run.stdout)?,
        };
        self.grade(case, &place, run, answer, exchange)
    }

    /// Gives its verdict to a run that has ended in `place`.
    fn grade(
        &self,
        case: Contents,
        place: &Workplace,
        run: Run,
        answer: Vec<u8>,
        exchange: Option<Exchange>,
    ) -> Result<Trial> {
        if self.submission.language == Language::Java && crash::jvm_did_not_start(&run) {
            return Err(format!(
                "the JVM did not start, so there is no verdict\n{}",
                stderr::quote(&run.stderr, &self.submission.source).trim_end()
            ));
        }
        let limits = self.limits_for(&case);
        let is_rejected = match &exchange {
            Some(exchange) => exchange.is_rejected(&run.ending)?,
            None => false,
        };
        // What a submission does once its interactor has rejected it does not count.
        let failure = match is_rejected {
            true => None,
            false => failure_of(&run, case.exit_code(), limits)?,
        };
        let mut ruling = None;
        let comparison = match self.grading {
            _ if case.is_refusal => self.compare_refusal(&case, &run, &answer),
            Grading::Checker(checker) if failure.is_none() && !is_rejected => {
                let ruling = ruling.insert(ruling_of(checker, &case, &answer)?);
                same_if(ruling.accepts())
            }
            _ if exchange.is_some() => same_if(!is_rejected),
            // As in `make answers`. An empty output must not pass for the answer that is missing.
            _ if !case.has_answer => Comparison::Different,
            grading => grading.compare(&case.expected, &answer),
        };
        let verdict = match failure {
            Some(verdict) => verdict,
            None if self.submission.is_for_debugging() && crash::lost_a_thread(&run) => {
                Verdict::RuntimeError
            }
            None if comparison.is_accepted(self.strict) => Verdict::Accepted,
            None if crash::lost_a_thread(&run) && crash::was_refused_memory(&run) => {
                Verdict::MemoryLimit
            }
            None => Verdict::WrongAnswer,
        };
        let mut other_files = Vec::new();
        let gave_no_answer = exchange.is_none() && answer.trim_ascii().is_empty();
        if verdict != Verdict::Accepted || gave_no_answer {
            place.scratch.check_room()?;
            other_files = place.other_files();
        }
        let mut overflowed = Vec::new();
        if verdict == Verdict::OutputLimit {
            overflowed = place.longer_than(limits.output);
        }
        Ok(Trial {
            from_file: place.answers_in_file(),
            made_output_file: place.has_output_file(),
            other_files,
            overflowed,
            case,
            limits,
            run,
            answer,
            comparison,
            exchange,
            ruling,
            verdict,
        })
    }

    pub fn prepare(
        &self,
        command: Command,
        case: &Contents,
        limits: Limits,
    ) -> Result<(Workplace, Job)> {
        // The input of an exchange is the interactor's secret.
        let is_secret = self.interactor.is_some() && !case.is_refusal;
        let input = if is_secret { &[] } else { &case.input[..] };
        let place = Workplace::new(case.channels(self.channels), input)?;
        let job = place.job(command, limits);
        Ok((place, job))
    }

    fn compare_refusal(&self, case: &Contents, run: &Run, answer: &[u8]) -> Comparison {
        let refused = run.ending.status.code() == Some(case.exit_code()) && answer.is_empty();
        same_if(refused && is_the_message(&case.expected, &run.stderr, self.strict))
    }
}

/// If the checker gives no verdict, the error shows what it was given, as a WA does.
fn ruling_of(checker: &Checker, case: &Contents, answer: &[u8]) -> Result<Ruling> {
    let with_the_case = |error: String| {
        let shown = from_the_top("input", &case.input) + &expected_and_actual(case, answer);
        format!("{error}\n{}", shown.trim_end())
    };
    let ruling = checker.judge(case, answer).map_err(with_the_case)?;
    if ruling.decision == Decision::Failed {
        return Err(with_the_case(ruling.message));
    }
    acceptance::confirm(checker, case, answer, &ruling).map_err(with_the_case)?;
    Ok(ruling)
}

/// For a report. A case with no answer expects nothing in particular.
pub fn expected_and_actual(case: &Contents, answer: &[u8]) -> String {
    let mut text = String::new();
    if case.has_answer {
        text += &from_the_top("expected", &case.expected);
    }
    text + &from_the_top("actual", answer)
}

/// The verdict of a run whose answer does not matter.
pub fn failure_of(run: &Run, wanted_code: i32, limits: Limits) -> Result<Option<Verdict>> {
    let ending = run.ending;
    let has_wanted_code = ending.status.code() == Some(wanted_code);
    let was_starved =
        ending.activity == Activity::Ready && ending.usage.cpu < limits.wall / WALL_FACTOR;
    Ok(match ending.exceeded {
        Some(Limit::Wall) if was_starved => {
            return Err(format!(
                "the machine is too busy for a verdict: the program was ready to run, \
                 but got only {:.2} s of CPU time in {}",
                ending.usage.cpu.as_secs_f64(),
                limits.amount(Limit::Wall)
            ));
        }
        Some(Limit::Cpu | Limit::Wall) => Some(Verdict::TimeLimit),
        Some(Limit::Memory) => Some(Verdict::MemoryLimit),
        Some(Limit::Output) => Some(Verdict::OutputLimit),
        None if ending.status.success() => None,
        None if has_wanted_code && !crash::had_uncaught_exception(run) => None,
        None if crash::was_refused_memory(run) => Some(Verdict::MemoryLimit),
        None => Some(Verdict::RuntimeError),
    })
}
