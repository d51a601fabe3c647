//! `make practice`: judges a submission on a problem's cases.

use super::submission::{self, Submission, Warnings};
use crate::judge::data::cases::{self, Case};
use crate::judge::data::sets::Sets;
use crate::judge::files::Result;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{counted, indent, listed, marked_to_stdout, not_utf8, to_stdout};
use crate::judge::{explain, shell};
use crate::problems::knowledge;
use crate::settings::Settings;
use std::path::Path;

/// After this many, a failure is explained only if its verdict is new.
const EXPLAINED: usize = 3;

pub fn practice(settings: &Settings) -> Result<bool> {
    let set = settings.set.as_deref();
    let sets = Sets::of(&settings.problem)?;
    let cases = chosen_cases(settings, &sets)?;
    let Some(program) = submission::compile(settings)? else {
        return Ok(false);
    };
    let submission = Submission::new(program, settings)?;
    submission.print_limits();
    let judge = submission.judge(settings);

    let width = cases.iter().map(|case| case.name.chars().count()).max();
    let mut tally = Tally {
        width: width.unwrap_or(0),
        ..Tally::default()
    };
    for case in &cases {
        tally.try_case(&judge, case)?;
    }
    tally.say(&judge, cases.len())?;
    if settings.case.is_none() {
        for note in left_out(&sets, &cases) {
            to_stdout(note);
        }
    }
    if tally.sample_failed {
        submission::suggest_set(&judge, &sets, set)?;
    }
    Ok(tally.failed.is_empty())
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
        let Some(case) = find_case(wanted, &folder, &settings.problem)? else {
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
            "{} has no cases: add NAME.in and NAME.out",
            folder.display()
        )];
        lines.extend(left_out(sets, &all));
        return Err(lines.join("\n"));
    }
    Ok(all)
}

/// By its name, with or without an extension; or by the path of a file anywhere.
fn find_case(wanted: &Path, set_folder: &Path, problem: &str) -> Result<Option<Case>> {
    let without_extension = match cases::is_part_of_a_case(wanted) {
        true => wanted.with_extension(""),
        false => wanted.to_path_buf(),
    };
    for folder in [set_folder, &cases::folder_of(problem)] {
        let cases = cases::in_tree(folder)?;
        for name in [wanted, &without_extension] {
            if let Some(case) = cases.iter().find(|case| Path::new(&case.name) == name) {
                return Ok(Some(case.clone()));
            }
        }
    }
    match cases::of_file(&set_folder.join(wanted))? {
        Some(case) => Ok(Some(case)),
        None => cases::of_file(wanted),
    }
}

#[derive(Default)]
struct Tally {
    /// Of the column of names.
    width: usize,
    /// Each failed case's name, with its verdict.
    failed: Vec<String>,
    explained: Vec<Verdict>,
    first_unexplained: Option<String>,
    sample_failed: bool,
    warnings: Warnings,
}

impl Tally {
    fn try_case(&mut self, judge: &Judge, case: &Case) -> Result<()> {
        let name = &case.name;
        let test = match case.load() {
            Ok(test) => test,
            Err(fault) => {
                self.add_faulty(case, &fault);
                return Ok(());
            }
        };
        let trial = judge
            .try_on(test)
            .map_err(|error| format!("case {name}: {error}"))?;
        if let Some(fault) = unmatchable(case, &trial) {
            self.add_faulty(case, &fault);
            return Ok(());
        }
        explain::print_line(judge, &format!("{name:<0$}", self.width), &trial);
        if trial.passed() {
            self.warnings.note(judge, name, &trial);
            return Ok(());
        }

        self.sample_failed |= case.is_sample();
        self.failed
            .push(format!("{name} ({})", trial.verdict.code()));
        if self.explained.len() >= EXPLAINED && self.explained.contains(&trial.verdict) {
            self.first_unexplained.get_or_insert(name.clone());
            return Ok(());
        }
        self.explained.push(trial.verdict);
        let mut text = explain::investigate(judge, &trial, knowledge(judge.problem).diagnose)?;
        for note in case.encoding_faults(&trial.case) {
            text += &indent(&note);
        }
        to_stdout(text);
        Ok(())
    }

    /// A case whose files are at fault gets no verdict, and is not passed.
    fn add_faulty(&mut self, case: &Case, fault: &str) {
        marked_to_stdout("error:", false, &format!(" {fault}"));
        self.failed.push(format!("{} (error)", case.name));
    }

    fn say(&self, judge: &Judge, total: usize) -> Result<()> {
        if !self.explained.is_empty() {
            submission::show_compiler_warnings(judge.submission)?;
        }
        let passed = total - self.failed.len();
        let score = format!("{passed} of {} passed", counted(total, "case"));
        if self.failed.is_empty() {
            marked_to_stdout(&score, true, "");
        } else {
            marked_to_stdout(
                &score,
                false,
                &format!("; failed: {}", self.failed.join(", ")),
            );
        }
        if let Some(name) = &self.first_unexplained {
            to_stdout(format!(
                "To have another failure explained, name it: CASE={}",
                shell::quote(name)
            ));
        }
        self.warnings.say(judge.submission)
    }
}

/// An answer in UTF-8 can never match an expected file that is in another encoding.
fn unmatchable(case: &Case, trial: &Trial) -> Option<String> {
    if trial.verdict != Verdict::WrongAnswer || std::str::from_utf8(&trial.answer).is_err() {
        return None;
    }
    not_utf8(case.expected_file()?, &trial.case.expected)
}
