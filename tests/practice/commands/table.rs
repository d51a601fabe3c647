//! Prints a line for each case, and explains the first failures. `make practice` and the
//! tests share this, so a failure reads the same in both. The tests show no case that passes.

use super::summary::Outcome;
use super::warnings::Warnings;
use crate::judge::data::cases::{Case, Contents};
use crate::judge::data::{listing, problems::folder_of};
use crate::judge::explain::SecondLook;
use crate::judge::files::Result;
use crate::judge::grade::compare::Comparison;
use crate::judge::grade::stderr;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{indent, marked_to_stdout, not_utf8, to_stdout};
use crate::judge::{explain, shell};
use crate::problems::knowledge;
use crate::settings::Settings;
use std::slice;

/// After this many, a failure is explained only if its verdict is new.
const EXPLAINED: usize = 3;

pub struct Table<'a> {
    judge: Judge<'a>,
    settings: &'a Settings,
    /// Printed above the first line, if there is any.
    pub heading: Option<String>,
    /// Of the column of names.
    width: usize,
    explained: Vec<Verdict>,
    /// How to have the first failure explained that was not.
    first_unexplained: Option<String>,
    second_look: SecondLook,
    pub sample_failed: bool,
    pub warnings: Warnings,
}

impl<'a> Table<'a> {
    pub fn new(judge: Judge<'a>, settings: &'a Settings, cases: &[Case]) -> Table<'a> {
        let width = cases.iter().map(|case| case.name.chars().count()).max();
        Table {
            judge,
            settings,
            heading: None,
            width: width.unwrap_or(0),
            explained: Vec::new(),
            first_unexplained: None,
            second_look: SecondLook::default(),
            sample_failed: false,
            warnings: Warnings::default(),
        }
    }

    pub fn try_case(
        &mut self,
        case: &Case,
        run: &dyn Fn(Contents) -> Result<Trial>,
    ) -> Result<Outcome> {
        let name = &case.name;
        let contents = match self.judge.load(case) {
            Ok(contents) => contents,
            Err(fault) => return Ok(self.faulty(case, &fault)),
        };
        let trial = run(contents).map_err(|error| format!("case {name}: {error}"))?;
        if let Some(fault) = unmatchable(case, &trial) {
            return Ok(self.faulty(case, &fault));
        }
        self.warnings.note(&self.judge, name, &trial);
        self.warnings.passed_unfilled |=
            case.is_unfilled && trial.passed() && trial.exchange.is_none();
        if !trial.passed() || !self.settings.target.is_a_test() {
            self.print(case, &trial)?;
        }
        Ok(Outcome::Judged(trial.verdict))
    }

    /// What is said once, after the cases.
    pub fn finish(&mut self) -> Result<()> {
        let mut lines = self.warnings.finish(&self.judge)?;
        if self.settings.target.is_a_test() {
            lines.extend(self.warnings.on_passes());
        } else {
            lines.extend(self.warnings.on_real_judges(self.judge.submission)?);
        }
        for line in lines {
            self.say(&line);
        }
        if let Some(how) = self.first_unexplained.take() {
            self.say(&format!(
                "To have another failure explained, name it: {how}"
            ));
        }
        Ok(())
    }

    pub fn say(&mut self, line: &str) {
        self.print_heading();
        to_stdout(line);
    }

    fn print_heading(&mut self) {
        if let Some(heading) = self.heading.take() {
            to_stdout(heading);
        }
    }

    fn print(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let is_alone = self.settings.case.is_some();
        self.print_heading();
        explain::print_line(
            &self.judge,
            &format!("{:<1$}", case.name, self.width),
            trial,
        );
        if let Some(exchange) = &trial.exchange {
            let path = exchange.keep(self.judge.problem, &case.name)?;
            if !trial.passed() || is_alone {
                to_stdout(format!("    the whole exchange is in {}", path.display()));
            }
        }
        if !trial.passed() {
            self.sample_failed |= case.is_sample();
            return self.explain(case, trial);
        }
        let mut text = String::new();
        let program = self.judge.submission;
        if is_alone || program.is_for_debugging() {
            text += &stderr::whole(&trial.run.stderr, &program.source);
        }
        if is_alone {
            text += &explain::messages_on_a_pass(trial);
        }
        if !text.is_empty() {
            to_stdout(indent(&text));
        }
        Ok(())
    }

    fn explain(&mut self, case: &Case, trial: &Trial) -> Result<()> {
        let judge = &self.judge;
        let again = self.how_to_run_again(case, depends_on_strict(judge, trial));
        if self.explained.len() >= EXPLAINED && self.explained.contains(&trial.verdict) {
            self.first_unexplained.get_or_insert(again);
            return Ok(());
        }
        self.explained.push(trial.verdict);
        let mut text = explain::investigate(judge, trial, knowledge(judge.problem).diagnose)?;
        let mut notes = case.encoding_faults(&trial.case);
        notes.extend(forgotten_answer(judge.problem, case, trial)?);
        notes.extend(leftover_message(case, trial));
        for note in notes {
            text += &indent(&note);
        }
        // The second look may take seconds, in which the rest can be read.
        to_stdout(text.trim_end());
        let mut text = self.second_look.at(judge, trial).unwrap_or_default();
        if self.settings.target.is_a_test() {
            text += &format!("To run this case again: {again}\n");
        }
        to_stdout(indent(&text));
        Ok(())
    }

    /// A whole command under the tests; in `make practice`, what to add to the command.
    fn how_to_run_again(&self, case: &Case, needs_strict: bool) -> String {
        let choice = format!("CASE={}", shell::quote(&case.name));
        if !self.settings.target.is_a_test() {
            return choice;
        }
        let is_implied = needs_strict && self.settings.strict.is_none();
        let strict = if is_implied { " STRICT=1" } else { "" };
        format!("{}{strict} {choice}", self.settings.practice_command())
    }

    fn faulty(&mut self, case: &Case, fault: &str) -> Outcome {
        self.print_heading();
        marked_to_stdout("error:", false, &format!(" {fault}"));
        if self.settings.target.is_a_test() {
            let again = self.how_to_run_again(case, false);
            to_stdout(format!("    To run this case again: {again}"));
        }
        Outcome::Faulty
    }
}

fn depends_on_strict(judge: &Judge, trial: &Trial) -> bool {
    judge.strict && (trial.case.is_refusal || matches!(trial.comparison, Comparison::Untidy(_)))
}

/// An empty answer may be right, so this is only a note.
fn forgotten_answer(problem: &str, case: &Case, trial: &Trial) -> Result<Option<String>> {
    let was_compared = trial.verdict == Verdict::WrongAnswer && trial.exchange.is_none();
    let Some(file) = case.blank_answer().filter(|_| was_compared) else {
        return Ok(None);
    };
    let mut note = format!(
        "{} is empty. If it was forgotten, fill it in",
        file.display()
    );
    let without_it = listing::cases_without(&folder_of(problem), slice::from_ref(file))?;
    let awaits_an_answer = |case: &Case| case.is_a_lone_input() && case.has_a_real_input();
    if without_it.get(&case.input).is_some_and(awaits_an_answer) {
        note += ", or delete it and run `make answers SRC=`";
    }
    Ok(Some(note + "."))
}

/// A log of stderr has the same name as the message of a refusal.
fn leftover_message(case: &Case, trial: &Trial) -> Option<String> {
    if !trial.case.is_refusal {
        return None;
    }
    Some(format!(
        "{} marks this input as one to refuse. If it is only a leftover, delete it and add the answer.",
        case.expected_file()?.display()
    ))
}

/// An answer in UTF-8 can never match an expected file that is in another encoding.
fn unmatchable(case: &Case, trial: &Trial) -> Option<String> {
    if trial.verdict != Verdict::WrongAnswer
        || trial.exchange.is_some()
        || std::str::from_utf8(&trial.answer).is_err()
    {
        return None;
    }
    not_utf8(case.expected_file()?, &trial.case.expected)
}
