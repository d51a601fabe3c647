//! `make practice`: judges a submission on a problem's cases.

use super::submission::{self, Submission};
use super::summary::Summary;
use super::warnings::Warnings;
use crate::judge::build::{Language, Program};
use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::files::Result;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{
    indent, listed, marked_to_stdout, not_utf8, section, shortened, to_stdout,
};
use crate::judge::{explain, shell};
use crate::problems::knowledge;
use crate::settings::Settings;

/// After this many, a failure is explained only if its verdict is new.
const EXPLAINED: usize = 3;

pub fn practice(settings: &Settings) -> Result<bool> {
    let sets = Sets::of(&settings.problem)?;
    let cases = chosen_cases(settings, &sets)?;
    // A source that is missing or of no known language is a mistake in the command: no result.
    Language::of(&submission::source(settings)?)?;
    let names = cases.iter().map(|case| case.name.clone()).collect();
    let in_other_sets = match settings.case {
        Some(_) => 0,
        None => sets.not_among(&cases).len(),
    };
    let mut summary = Summary::new(names, in_other_sets);

    // Whatever happens from here on, the last line on stdout is the result.
    let outcome = match submission::compile(settings) {
        Ok(Some(program)) => judge_all(settings, program, &sets, &cases, &mut summary),
        Ok(None) => {
            summary.print_early_end("CE, it does not compile");
            return Ok(false);
        }
        Err(error) => Err(error),
    };
    match outcome {
        Ok(()) => summary.print(),
        Err(_) => summary.print_early_end("no result, the run was cut short"),
    }
    outcome.map(|()| !summary.has_failures())
}

fn judge_all(
    settings: &Settings,
    program: Program,
    sets: &Sets,
    cases: &[Case],
    summary: &mut Summary,
) -> Result<()> {
    let submission = Submission::new(program, settings)?;
    submission.print_limits();
    let judge = submission.judge(settings);
    let width = cases.iter().map(|case| case.name.chars().count()).max();
    let mut table = Table {
        width: width.unwrap_or(0),
        shows_stderr: settings.case.is_some(),
        ..Table::default()
    };
    for case in cases {
        summary.add(table.try_case(&judge, case)?);
        if settings.stop == Some(true) && summary.has_failures() {
            break;
        }
    }

    table.warnings.print(judge.submission)?;
    if let Some(name) = &table.first_unexplained {
        let name = shell::quote(name);
        to_stdout(format!(
            "To have another failure explained, name it: CASE={name}"
        ));
    }
    if settings.case.is_none() {
        for note in left_out(sets, cases) {
            to_stdout(note);
        }
    }
    if table.sample_failed && settings.set.as_deref() != Some(".") {
        submission::suggest_set(&judge, sets, settings.set.as_deref())?;
    }
    Ok(())
}

fn left_out(sets: &Sets, chosen: &[Case]) -> Vec<String> {
    let mut notes = Vec::new();
    notes.extend(sets.note_on_other_sets(chosen));
    notes.extend(sets.note_on_odd_files());
    notes
}

fn chosen_cases(settings: &Settings, sets: &Sets) -> Result<Vec<Case>> {
    let set = settings.set.as_deref();
    let folder = sets.folder(set);
    let all = sets.cases(set)?;
    if let Some(wanted) = &settings.case {
        let Some(case) = sets.find_case(wanted, set)? else {
            let names: Vec<String> = all.into_iter().map(|case| case.name).collect();
            let folder = folder.display();
            return Err(format!(
                "{folder} has no case {wanted:?}; it has: {}",
                listed(&names)
            ));
        };
        return Ok(vec![case]);
    }
    if all.is_empty() {
        let mut lines = vec![format!(
            "{} has no cases: add NAME.in{}",
            folder.display(),
            if settings.interactor.is_some() {
                ""
            } else {
                " and NAME.out"
            }
        )];
        lines.extend(left_out(sets, &all));
        return Err(lines.join("\n"));
    }
    Ok(all)
}

/// Prints a line for each case, and explains the first failures.
#[derive(Default)]
struct Table {
    /// Of the column of names.
    width: usize,
    /// Whether a case that passes has its stderr shown.
    shows_stderr: bool,
    explained: Vec<Verdict>,
    first_unexplained: Option<String>,
    sample_failed: bool,
    warnings: Warnings,
}

impl Table {
    /// The verdict's code, if the case is not passed.
    fn try_case(&mut self, judge: &Judge, case: &Case) -> Result<Option<&'static str>> {
        let name = &case.name;
        let contents = match judge.load(case) {
            Ok(contents) => contents,
            Err(fault) => return Ok(faulty(&fault)),
        };
        let trial = judge
            .try_on(contents)
            .map_err(|error| format!("case {name}: {error}"))?;
        if let Some(fault) = unmatchable(case, &trial) {
            return Ok(faulty(&fault));
        }
        explain::print_line(judge, &format!("{name:<0$}", self.width), &trial);
        self.warnings.note(judge, name, &trial);
        if let Some(exchange) = &trial.exchange {
            let path = exchange.keep(judge.problem, name)?;
            if !trial.passed() || self.shows_stderr {
                to_stdout(format!("    the whole exchange is in {}", path.display()));
            }
        }
        if !trial.passed() {
            self.sample_failed |= case.is_sample();
            self.explain(judge, case, &trial)?;
            return Ok(Some(trial.verdict.code()));
        }
        if self.shows_stderr && !trial.run.stderr.is_empty() {
            let stderr = String::from_utf8_lossy(&trial.run.stderr);
            to_stdout(indent(&section("stderr", &shortened(&stderr, 10_000))));
        }
        Ok(None)
    }

    fn explain(&mut self, judge: &Judge, case: &Case, trial: &Trial) -> Result<()> {
        if self.explained.len() >= EXPLAINED && self.explained.contains(&trial.verdict) {
            self.first_unexplained.get_or_insert(case.name.clone());
            return Ok(());
        }
        self.explained.push(trial.verdict);
        let mut text = explain::investigate(judge, trial, knowledge(judge.problem).diagnose)?;
        for note in case.encoding_faults(&trial.case) {
            text += &indent(&note);
        }
        to_stdout(text);
        Ok(())
    }
}

/// A case whose files are at fault gets no verdict, and is not passed.
fn faulty(fault: &str) -> Option<&'static str> {
    marked_to_stdout("error:", false, &format!(" {fault}"));
    Some("error")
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
