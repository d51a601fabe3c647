//! `make stress`: tries a submission against a brute force, and makes a failure small.

mod answers;
mod brute;
mod checks;
mod generator;
mod saved;

use super::submission::{self, Submission};
use super::warnings::Warnings;
use crate::judge::data::sets::Sets;
use crate::judge::explain::{self, SecondLook};
use crate::judge::files::{is_one_of, Result};
use crate::judge::grade::verdict::{Judge, Trial};
use crate::judge::report::{counted, indent, marked_to_stdout, progress, to_stdout};
use crate::judge::run::sys;
use crate::problems::knowledge;
use crate::settings::{Settings, Target};
use answers::Answers;
use brute::Brute;
use checks::check;
use generator::{Generator, ModuleInputs};
use saved::{save, save_input};
use std::time::{Duration, Instant};

/// Without `COUNT`, whichever comes first.
const USUAL_COUNT: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(25);

/// After a failure, `GEN` is asked for so many more inputs: the most if there is time.
const FEWEST_MORE: usize = 20;
const MOST_MORE: usize = 500;
const TIME_FOR_MORE: Duration = Duration::from_secs(5);

const NO_BRUTE_FORCE: &str = "No brute force ran, so the checker got an empty answer file.\n\
    If the checker relies on that file, add BRUTE= to give it an answer.";

const ONLY_CRASHES: &str =
    "; the program is its own BRUTE, so only crashes and limits were looked for";

pub fn stress(settings: &Settings) -> Result<bool> {
    check(settings)?;
    let Some(program) = submission::compile(settings)? else {
        return Ok(false);
    };
    let submission = Submission::new(program, settings)?;
    let seed = settings.seed.unwrap_or(1);
    let mut search = Search {
        settings,
        judge: submission.judge(settings),
        generator: Generator::new(settings, seed, submission.limits)?,
        brute: Brute::new(settings, submission.limits)?,
        is_own_brute: is_one_of(&submission.program.source, &settings.brute),
        warnings: Warnings::default(),
        answers: Answers::default(),
        passed: 0,
        origin: String::new(),
    };
    submission.print_heading(settings);

    let outcome = search.first_failure();
    progress("");
    let tally = format!("{} passed (SEED={seed})", counted(search.passed, "input"));
    if matches!(outcome, Ok(None)) {
        search.report_pass(&tally)?;
        return Ok(true);
    }
    to_stdout(tally);
    if let Some(failure) = outcome? {
        search.report(failure)?;
    }
    search.print_warnings()?;
    Ok(false)
}

/// False for a command with a mistake too, which `stress` will then name.
pub fn uses_a_module() -> bool {
    let typed = Settings::from_command_line(Target::Stress);
    let Ok(settings) = typed.and_then(|typed| typed.for_chosen_problem()) else {
        return false;
    };
    let has_own_programs = settings.generator.is_some() && settings.brute.is_some();
    knowledge(&settings.problem).stress.is_some() && !has_own_programs && check(&settings).is_ok()
}

struct Search<'a> {
    settings: &'a Settings,
    judge: Judge<'a>,
    generator: Generator,
    brute: Brute,
    /// The program is then compared with itself, so its answers prove nothing.
    is_own_brute: bool,
    warnings: Warnings,
    answers: Answers,
    passed: usize,
    /// Where the input came from that is being tried, or that failed.
    origin: String,
}

impl Search<'_> {
    fn first_failure(&mut self) -> Result<Option<Trial>> {
        let start = Instant::now();
        let count = self.settings.count;
        while self.passed < count.unwrap_or(USUAL_COUNT) {
            // Without `COUNT` there is no use in trying one input for ever.
            let is_enough = start.elapsed() > USUAL_TIME || self.generator.only_repeats_itself();
            if count.is_none() && is_enough {
                break;
            }
            progress(format!("{} passed", counted(self.passed, "input")));
            let input = self.generator.next_input()?;
            self.origin = self.generator.origin_of_last(self.passed + 1);
            let trial = self.try_on(input).map_err(|error| self.explained(&error))?;
            self.warnings.note(&self.judge, &self.origin, &trial);
            if !trial.passed() {
                return Ok(Some(trial));
            }
            if !self.is_own_brute {
                self.answers.note(trial);
            }
            self.passed += 1;
        }
        Ok(None)
    }

    /// The error on an input, with where that input came from.
    fn explained(&self, error: &str) -> String {
        let mut text = format!("{}: {error}", self.origin);
        if self.brute.title().is_none() && self.judge.grading.has_checker() {
            text += &format!("\n{NO_BRUTE_FORCE}");
        }
        text
    }

    fn report_pass(&mut self, tally: &str) -> Result<()> {
        self.answers
            .doubt_if_all_the_same(self.passed, &mut self.warnings);
        self.print_warnings()?;
        self.answers
            .check_some_were_given(&self.judge, &self.brute, &self.warnings)?;
        let mut ending = String::new();
        if self.is_own_brute {
            ending += ONLY_CRASHES;
            if self.judge.grading.has_checker() || self.judge.interactor.is_some() {
                ending += ", and what the checker or the interactor rejects";
            }
        }
        marked_to_stdout(tally, true, &(ending + &self.warnings.doubts.pointer()));
        Ok(())
    }

    fn print_warnings(&mut self) -> Result<()> {
        if let Generator::Program(inputs) = &self.generator {
            inputs.warn_of_repeats();
        }
        let mut lines = self.warnings.on_passes();
        lines.extend(self.warnings.finish(&self.judge)?);
        lines.extend(self.warnings.on_real_judges(self.judge.submission)?);
        for line in lines {
            to_stdout(line);
        }
        Ok(())
    }

    /// An error shows only the start of the input, so the input is saved.
    fn try_on(&self, input: Vec<u8>) -> Result<Trial> {
        let case = self.brute.solve(self.judge.channels, input.clone());
        match case.and_then(|case| self.judge.try_on(case)) {
            Err(error) if sys::interruption().is_none() => {
                Err(format!("{error}\n{}", save_input(self.settings, &input)))
            }
            outcome => outcome,
        }
    }

    /// Drops a piece at a time while the verdict stays, until none can go.
    fn shrink(&self, inputs: &ModuleInputs, failure: &mut Trial) -> Result<()> {
        let mut dropped = 0;
        let mut candidates = inputs.smaller(&failure.case.input).into_iter();
        while let Some(input) = candidates.next() {
            progress(format!("shrinking: {} dropped", counted(dropped, "piece")));
            let trial = self.try_on(input.into())?;
            if trial.verdict == failure.verdict {
                *failure = trial;
                dropped += 1;
                candidates = inputs.smaller(&failure.case.input).into_iter();
            }
        }
        Ok(())
    }

    /// Only its generator knows what an input may look like, so it is asked for more.
    fn look_for_shorter(&mut self, failure: &mut Trial) -> Result<()> {
        let start = Instant::now();
        for tried in 0..MOST_MORE {
            let is_enough = start.elapsed() > TIME_FOR_MORE || self.generator.only_repeats_itself();
            if tried >= FEWEST_MORE && is_enough {
                break;
            }
            let shortest = failure.case.input.len();
            progress(format!(
                "looking for a failure shorter than {}",
                counted(shortest, "byte")
            ));
            let input = self.generator.next_input()?;
            if input.len() < shortest {
                let trial = self.try_on(input)?;
                if !trial.passed() {
                    *failure = trial;
                    self.origin = self.generator.origin_of_last(self.passed + 2 + tried);
                }
            }
        }
        Ok(())
    }

    /// After Ctrl-C or an error, the smallest failure so far is still shown and saved.
    fn report(&mut self, mut failure: Trial) -> Result<()> {
        let (made_small, name) = match &self.generator {
            Generator::Module(inputs) => {
                let shrunk = self.shrink(inputs, &mut failure);
                let partly = if shrunk.is_ok() { "" } else { "partly " };
                (shrunk, format!("{}, {partly}shrunk", self.origin))
            }
            Generator::Program(_) => (
                self.look_for_shorter(&mut failure),
                format!("the shortest failing input, of {}", self.origin),
            ),
        };
        progress("");
        let judge = &self.judge;
        let saved = save(self.settings, &failure);
        explain::print_line(judge, &name, &failure);
        if let Ok(text) = explain::investigate(judge, &failure, knowledge(judge.problem).diagnose) {
            to_stdout(text.trim_end());
            let line = SecondLook::default().at(judge, &failure);
            to_stdout(indent(&line.unwrap_or_default()));
        }
        if let (Some(brute), []) = (self.brute.title(), &failure.case.expected[..]) {
            to_stdout(format!(
                "warning: {brute} printed nothing, and may be the one at fault."
            ));
        }
        if failure.ruling.is_some() && !failure.case.has_answer {
            to_stdout(NO_BRUTE_FORCE);
        }
        to_stdout(saved);

        let set = self.settings.set.as_deref();
        if sys::interruption().is_none() {
            let sets = Sets::of(judge.problem)?;
            if submission::passes_samples(judge, &sets, set)? == Some(false) {
                submission::suggest_set(judge, &sets, set)?;
            }
        }
        made_small
    }
}
