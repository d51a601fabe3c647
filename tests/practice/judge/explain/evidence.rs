//! What a failed run printed last.

use super::has_hung;
use crate::judge::grade::stderr;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{section, tail};
use crate::judge::run::process;

/// The end of what a failed run printed. A program that is killed loses what it had not
/// flushed, often all of it, so where buffering can be turned off it is run once more.
pub fn last_words(judge: &Judge, trial: &Trial) -> String {
    let printed = &trial.run.stdout;
    let was_killed = trial.run.ending.status.code().is_none();
    let may_have_lost_some =
        was_killed && matches!(trial.verdict, Verdict::TimeLimit | Verdict::RuntimeError);
    if !may_have_lost_some || has_hung(judge, trial) {
        return stdout(printed);
    }
    if let Some(command) = judge.submission.unbuffered_command(trial.limits) {
        // After Ctrl-C this fails, and the first run's words must do.
        let prepared = judge.prepare(command, &trial.case, trial.limits);
        if let Ok(again) = prepared.and_then(|(_place, job)| process::capture(job)) {
            if again.stdout.len() > printed.len() {
                return section(
                    "end of stdout, when run again unbuffered",
                    &tail(&again.stdout),
                );
            }
        }
    }
    if printed.is_empty() && trial.answer.is_empty() {
        return "It had printed nothing, or had not flushed it.\n".into();
    }
    stdout(printed)
}

fn stdout(stdout: &[u8]) -> String {
    if stdout.trim_ascii().is_empty() {
        return String::new();
    }
    section("end of stdout", &tail(stdout))
}

pub fn stderr(judge: &Judge, trial: &Trial) -> String {
    let program = judge.submission;
    if program.is_for_debugging() {
        return stderr::whole(&trial.run.stderr, &program.source);
    }
    stderr::quote(&trial.run.stderr, &program.source)
}
