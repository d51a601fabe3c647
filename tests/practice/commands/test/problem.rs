//! Judges one problem. Whatever is wrong with it, the others are still judged.

use super::results::{Ended, Judged};
use super::solution;
use crate::commands::submission::{self, Submission};
use crate::commands::summary::Summary;
use crate::commands::table::Table;
use crate::judge::data::cases::{is_part_of_a_case, Contents};
use crate::judge::data::problems::OtherShapes;
use crate::judge::data::sets::Sets;
use crate::judge::files::{entries, Result};
use crate::judge::grade::verdict::{Judge, Trial};
use crate::judge::report::to_stdout;
use crate::judge::run::limits::Limit;
use crate::judge::run::sys;
use crate::settings::Settings;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A case that runs for longer is named while it runs.
const PATIENCE: Duration = Duration::from_secs(5);

/// The only error is an interruption.
pub fn judge(typed: &Settings, problem: &str, shapes: &OtherShapes) -> Result<Judged> {
    let ended = try_to_judge(typed, problem, shapes);
    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    let ended = ended.unwrap_or_else(|error| {
        to_stdout(format!("---- {problem} ----\nerror: {error}"));
        Ended::Failed("with the error above".into())
    });
    Ok(Judged {
        problem: problem.to_string(),
        ended,
    })
}

/// No solution would ever be run on these.
pub fn cases_of_no_problem() -> Result<Vec<Judged>> {
    let mut failures = Vec::new();
    for file in entries(Path::new("testdata"))? {
        if file.is_file() && is_part_of_a_case(&file) {
            failures.push(Judged {
                problem: file.display().to_string(),
                ended: Ended::Failed("to run, since it is in no problem's folder".into()),
            });
        }
    }
    Ok(failures)
}

fn try_to_judge(typed: &Settings, problem: &str, shapes: &OtherShapes) -> Result<Ended> {
    if let Some(reason) = solution::reason_to_skip(typed, problem, shapes)? {
        if !typed.problem.is_empty() {
            return Err(format!("nothing was tested, since {reason}"));
        }
        if std::env::var_os("NO_SKIPS").is_some() {
            return Err(format!("{reason}, and NO_SKIPS is set"));
        }
        return Ok(Ended::Skipped(reason));
    }
    let settings = typed.for_problem(problem)?;
    let Some(program) = submission::compile(&settings)? else {
        return Ok(Ended::DoesNotCompile);
    };
    let obstacle = solution::reason_not_to_submit(problem, &program)?;
    let submission = Submission::new(program, &settings)?;
    let ended = run_cases(submission.judge(&settings), &settings)?;
    Ok(match (ended, obstacle) {
        (ended @ Ended::RanAway(_), _) | (ended, None) => ended,
        (Ended::Failed(how), Some(reason)) => Ended::Failed(format!("{how}; also, {reason}")),
        (_, Some(reason)) => Ended::Failed(format!("although its cases pass, since {reason}")),
    })
}

fn run_cases(judge: Judge, settings: &Settings) -> Result<Ended> {
    let problem = judge.problem;
    let sets = Sets::of(problem)?;
    let cases = sets.all_cases();
    if cases.is_empty() {
        let mut lines = vec![format!("{problem} has no cases in testdata/{problem}/")];
        lines.extend(sets.note_on_odd_files());
        return Err(lines.join("\n"));
    }

    let mut table = Table::new(judge, settings, &cases);
    table.heading = Some(format!("---- {problem} ----"));
    let mut summary = Summary::new(&cases, 0);
    for case in &cases {
        summary.add(table.try_case(case, &|contents| run(&judge, &case.name, contents))?);
        if summary.ran_away() {
            break;
        }
    }

    table.finish()?;
    summary.doubts = table.warnings.doubts.pointer();
    let mut notes = settings.notes.clone();
    notes.extend(sets.notes_on_the_package(settings.has_own_file));
    notes.extend(sets.note_on_odd_files());
    for note in &notes {
        table.say(note);
    }
    if summary.ran_away() {
        return Ok(Ended::RanAway(summary.failed_cases()));
    }
    if summary.has_failures() {
        return Ok(Ended::Failed(summary.failed_cases()));
    }
    Ok(Ended::Passed {
        cases: cases.len(),
        doubts: summary.doubts,
    })
}

fn run(judge: &Judge, name: &str, contents: Contents) -> Result<Trial> {
    let notice = format!(
        "{}: case {name} is still running. It will be stopped after {}, or by Ctrl-C.",
        judge.problem,
        judge.limits.amount(Limit::Cpu)
    );
    let (_until_it_ends, ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            to_stdout(notice);
        }
    });
    judge.try_on(contents)
}
