//! Tests one problem. Whatever is wrong with it, the others are still tested.

use super::case::{Case, Feed};
use super::commands::submission::Submission;
use super::commands::summary::{Outcome, Summary};
use super::commands::table::Table;
use super::judge::build::Language;
use super::judge::data::cases::{self, Contents};
use super::judge::data::channels::Io;
use super::judge::data::sets::Sets;
use super::judge::files::Result;
use super::judge::grade::verdict::{Judge, Trial, Verdict};
use super::judge::report::to_stdout;
use super::judge::run::limits::Limit;
use super::judge::run::sys;
use super::results::Ended;
use super::settings::Settings;
use super::solution;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A case that runs for longer is named while it runs.
const PATIENCE: Duration = Duration::from_secs(5);

/// What gets one line in the results.
pub struct Part {
    pub problem: String,
    pub title: String,
    /// The one channel to use, whatever the settings say.
    io: Option<Io>,
}

impl Part {
    pub fn whole(problem: &str) -> Part {
        Part {
            problem: problem.to_string(),
            title: problem.to_string(),
            io: None,
        }
    }

    pub fn through(problem: &str, io: Io) -> Part {
        let title = match io {
            Io::File => format!("{problem}, from {problem}.in to {problem}.out"),
            _ => format!("{problem}, on stdin alone"),
        };
        Part {
            title,
            io: Some(io),
            ..Part::whole(problem)
        }
    }

    pub fn test(&self, typed: &Settings, feed: Feed) -> Ended {
        self.try_to_test(typed, feed).unwrap_or_else(|error| {
            if sys::interruption().is_none() {
                to_stdout(format!("---- {} ----\nerror: {error}", self.title));
            }
            Ended::Failed("with the error above".into())
        })
    }

    fn try_to_test(&self, typed: &Settings, feed: Feed) -> Result<Ended> {
        let problem = &self.problem;
        if let Some(reason) = solution::reason_to_skip(typed, problem)? {
            if std::env::var_os("NO_SKIPS").is_some() {
                return Err(format!("{reason}, and NO_SKIPS is set"));
            }
            return Ok(Ended::Skipped(reason));
        }
        let settings = self.settings(typed)?;
        let Some(program) = solution::build(&settings)? else {
            return Ok(Ended::DoesNotCompile);
        };
        let sets = Sets::of(problem)?;
        let cases = self.cases(&sets)?;
        let submission = Submission::new(program, &settings)?;
        let judge = submission.judge(&settings);

        let mut table = Table::new(judge, &settings, &cases);
        table.heading = Some(format!("---- {} ----", self.title));
        let mut summary = Summary::new(cases.iter().map(|case| case.name.clone()).collect(), 0);
        for case in &cases {
            let outcome = table.try_case(case, &|contents| {
                self.run(&judge, &case.name, contents, feed)
            })?;
            summary.add(outcome);
            if is_a_runaway(outcome) {
                break;
            }
        }

        // The test of the whole problem has given the notes and the warnings.
        if self.io.is_none() || summary.has_failures() {
            table.finish()?;
            summary.doubts = table.warnings.doubts.pointer();
            let mut notes = settings.notes.clone();
            notes.extend(sets.notes_on_the_package(settings.has_own_file));
            notes.extend(sets.note_on_odd_files());
            for note in &notes {
                table.say(note);
            }
        }
        if summary.has_failures() {
            return Ok(Ended::Failed(summary.failed_cases()));
        }
        Ok(Ended::Passed {
            cases: cases.len(),
            doubts: summary.doubts,
        })
    }

    fn settings(&self, typed: &Settings) -> Result<Settings> {
        let Some(io) = self.io else {
            return typed.for_problem(&self.problem);
        };
        let word = if io == Io::File { "file" } else { "stdin" };
        let mut typed = typed.with_typed("IO", word)?;
        // The usual names hold, whatever the defaults for other problems are.
        let stored = typed.for_problem(&self.problem)?;
        if stored.input_file.is_some() {
            typed = typed.with_typed("INFILE", "")?;
        }
        if stored.output_file.is_some() {
            typed = typed.with_typed("OUTFILE", "")?;
        }
        typed.for_problem(&self.problem)
    }

    fn cases(&self, sets: &Sets) -> Result<Vec<cases::Case>> {
        let mut cases = sets.all_cases();
        if self.io.is_some() {
            // A refusal's message names the file that was read, so it holds for stdin only.
            cases.retain(|case| !case.answers.is_empty());
        }
        if cases.is_empty() {
            let mut lines = vec![format!("{0} has no cases in testdata/{0}/", self.problem)];
            lines.extend(sets.note_on_odd_files());
            return Err(lines.join("\n"));
        }
        Ok(cases)
    }

    fn run(&self, judge: &Judge, name: &str, contents: Contents, feed: Feed) -> Result<Trial> {
        let notice = format!(
            "{}: case {name} is still running. It will be stopped after {}, or by Ctrl-C.",
            self.title,
            judge.limits.amount(Limit::Cpu)
        );
        let (_until_it_ends, ended) = mpsc::channel::<()>();
        thread::spawn(move || {
            if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                to_stdout(notice);
            }
        });
        // An exchange takes two programs at once, and Java may take several tries.
        if judge.interactor.is_some() || judge.submission.language == Language::Java {
            return judge.try_on(contents);
        }
        let trial = Case::new(judge, contents).and_then(|case| feed(&case));
        trial.map_err(|error| error.to_string())
    }
}

/// Each further case would probably take as long to be stopped.
fn is_a_runaway(outcome: Outcome) -> bool {
    matches!(
        outcome,
        Outcome::Judged(Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    )
}
