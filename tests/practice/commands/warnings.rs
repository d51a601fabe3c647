//! What a whole run shows beside its verdicts. Each thing is said once, after the cases.

use super::doubts::Doubts;
use super::wordings::Wordings;
use crate::judge::build::{messages, pitfalls, Program};
use crate::judge::grade::compare::{Comparison, TAB_AT_THE_END};
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::grade::{crash, stderr};
use crate::judge::report::{indent, listed, section};
use crate::judge::Result;
use std::collections::BTreeSet;

const ONLY_BLANKS: &str = "every answer file is empty and the program printed no text, \
    so the checker may have checked nothing.\nFill in the answers, or add a case whose output has some text.";

#[derive(Default)]
pub struct Warnings {
    untidiness: BTreeSet<&'static str>,
    sanitizer_report: Option<String>,
    lenience: Option<String>,
    pub doubts: Doubts,
    /// Of the cases that passed, each with its name.
    scores: Vec<String>,
    wordings: Wordings,
    some_failed: bool,
    pub some_answered: bool,
    /// Whether an answer was empty, and no thread had died to explain that.
    some_vanished: bool,
    /// Whether a checker accepted an output, in a problem whose answers are all blank.
    pub passed_unfilled: bool,
}

impl Warnings {
    pub fn note(&mut self, judge: &Judge, name: &str, trial: &Trial) {
        self.doubts.note(judge, name, trial);
        let is_empty = trial.answer.trim_ascii().is_empty();
        self.some_answered |= !is_empty;
        if trial.passed() {
            return self.note_pass(judge, name, trial);
        }
        self.some_failed = true;
        let has_an_answer = trial
            .exchange
            .as_ref()
            .is_none_or(|exchange| exchange.ruling.accepts());
        if trial.verdict == Verdict::WrongAnswer && !trial.case.is_refusal && has_an_answer {
            self.some_vanished |= is_empty && !crash::lost_a_thread(&trial.run);
        }
    }

    fn note_pass(&mut self, judge: &Judge, name: &str, trial: &Trial) {
        if let Comparison::Untidy(faults) = &trial.comparison {
            self.untidiness.extend(faults);
        }
        if self.sanitizer_report.is_none() {
            let report = stderr::sanitizer_report(&trial.run.stderr, &judge.submission.source);
            let lead = format!("{name} passed, but a sanitizer found a fault.");
            self.sanitizer_report = report.map(|report| format!("{lead}\n{}", indent(&report)));
        }
        if self.lenience.is_none() && !trial.case.is_refusal && trial.exchange.is_none() {
            let doubt = judge
                .grading
                .doubt(&trial.case.expected, &trial.answer, judge.strict);
            self.lenience = doubt.map(|doubt| format!("{name} passed, but {doubt}"));
        }
        if let Some(score) = trial.score() {
            self.scores.push(format!("{name} ({})", score.number()));
        }
        self.wordings.note(name, trial);
    }

    /// For where a case that passes has no line of its own.
    pub fn on_passes(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.scores.is_empty() {
            lines.push(format!("passed, with the score: {}", listed(&self.scores)));
        }
        lines.extend(self.wordings.report());
        lines
    }

    /// To be called once, after the last case.
    pub fn finish(&mut self, judge: &Judge) -> Result<Vec<String>> {
        self.doubts.show_nothing(judge);
        if self.passed_unfilled && !self.some_answered {
            let in_short = "every answer and every output is empty";
            self.doubts.add(in_short, ONLY_BLANKS.into());
        }
        let program = judge.submission;
        let mut lines = Vec::new();
        // A compiler's warnings often name the fault, but would be noise when all is well.
        if self.some_failed && !program.warnings.trim().is_empty() {
            let warnings = messages::on_one_screen(&program.warnings, &program.source)?;
            lines.push(section("The compiler's warnings", &warnings));
        }
        if self.some_vanished && !self.some_answered {
            lines.extend(hints_on_lost_output(program)?);
        }
        for warning in [&self.sanitizer_report, &self.lenience] {
            lines.extend(warning.as_deref().map(as_a_warning));
        }
        lines.extend(self.doubts.in_full().map(|text| as_a_warning(text)));
        Ok(lines)
    }

    /// What passes here, and may fail when it is submitted.
    pub fn on_real_judges(&self, program: &Program) -> Result<Vec<String>> {
        let mut warnings = Vec::from_iter(self.on_untidiness());
        // What a build for debugging holds and includes is not what a judge will see.
        if !program.is_for_debugging() {
            warnings.extend(pitfalls::warnings(program)?);
        }
        Ok(warnings.iter().map(|text| as_a_warning(text)).collect())
    }

    fn on_untidiness(&self) -> Option<String> {
        if self.untidiness.is_empty() {
            return None;
        }
        let faults = Vec::from_iter(self.untidiness.iter().copied());
        let mut text = format!("accepted despite {}.\n", faults.join(", "));
        if faults.contains(&TAB_AT_THE_END) {
            text += "Luogu ignores spaces there, but gives WA for a tab.\n";
        }
        Some(
            text
                + "A strict grader such as USACO's may reject that; STRICT=1 makes it WA here too.",
        )
    }
}

/// For a program that never gave an answer.
pub fn hints_on_lost_output(program: &Program) -> Result<Vec<String>> {
    let mut hints = Vec::new();
    for way in pitfalls::ways_to_lose_output(program)? {
        hints.push(format!("hint: no case got an answer. Look for {way}."));
    }
    Ok(hints)
}

fn as_a_warning(text: &str) -> String {
    format!("warning: {}", text.trim_end())
}
