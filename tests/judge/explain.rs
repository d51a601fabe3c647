//! Puts a trial into words: its line in the table, and why it failed.

use super::compare::{first_difference, tidy, Likeness};
use super::report::{excerpt, indent, paint, position, say, tail};
use super::run::{Io, Limit, MB};
use super::verdict::{Judge, Trial, Verdict};
use super::{sys, Result};
use std::collections::BTreeSet;

/// From the input, the expected answer and a wrong one: what went wrong, if it can tell.
pub type Diagnose = fn(&str, &str, &str) -> Option<String>;

/// Verdict, name, time, peak memory, and where the answer was found.
pub fn line(judge: &Judge, name: &str, trial: &Trial) -> String {
    let verdict = paint(&format!("{:<3}", trial.verdict.code()), trial.passed());
    let time = trial.run.time.as_secs_f64() * 1000.0;
    let memory = match trial.run.memory {
        Some(bytes) => format!("{:.1} MB", bytes as f64 / MB as f64),
        None => "memory unknown".into(),
    };
    let place = if trial.from_file {
        format!("{}.out", judge.problem)
    } else {
        "stdout".into()
    };
    let remark = match trial.verdict {
        Verdict::RuntimeError => format!("  {}", sys::describe(trial.run.status)),
        _ => String::new(),
    };
    format!("{verdict} {name} {time:>7.1} ms {memory:>9}  {place}{remark}")
}

pub fn failure(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Result<String> {
    let mut text = section("input", &excerpt(&trial.input, (1, 1)));
    let limits = judge.limits;
    let cause = match trial.verdict {
        Verdict::WrongAnswer => {
            text += &difference(trial);
            wrong_answer(judge, trial, diagnose)
        }
        Verdict::Exceeded(Limit::Time) => Some(format!(
            "It ran past the time limit of {} s.",
            limits.time.as_secs_f64()
        )),
        Verdict::Exceeded(Limit::Memory) => Some(format!(
            "It wanted more than {} MB.",
            limits.memory as f64 / MB as f64
        )),
        Verdict::Exceeded(Limit::Output) => {
            text += &section("actual", &excerpt(&trial.answer, (1, 1)));
            Some(format!("It wrote more than {} MB.", limits.output / MB))
        }
        Verdict::RuntimeError if trial.likeness != Likeness::Different => {
            Some("The answer is right, but a judge also wants exit code 0.".into())
        }
        Verdict::RuntimeError | Verdict::Accepted => None,
    };
    if !trial.run.stderr.trim_ascii().is_empty() {
        text += &section("end of stderr", &tail(&trial.run.stderr));
    }
    text.extend(wrong_channel(judge, trial)?.or(cause));
    Ok(indent(&text))
}

pub fn section(title: &str, body: &str) -> String {
    format!("{title}:\n{}", indent(body))
}

/// Both outputs around their first difference that counts.
fn difference(trial: &Trial) -> String {
    let (mut expected, mut actual) = (trial.expected.clone(), trial.answer.clone());
    if trial.likeness == Likeness::Different {
        (expected, actual) = (tidy(&expected), tidy(&actual));
    }
    let place = position(&expected, first_difference(&expected, &actual));
    section("expected", &excerpt(&trial.expected, place))
        + &section("actual", &excerpt(&trial.answer, place))
        + &format!("first difference: line {}, column {}\n", place.0, place.1)
}

fn wrong_answer(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    let [input, expected, actual] =
        [&trial.input, &trial.expected, &trial.answer].map(|bytes| String::from_utf8_lossy(bytes));
    if let Likeness::Blemished(blemishes) = &trial.likeness {
        return Some(format!(
            "Only the white space differs: {}.",
            blemishes.join(", ")
        ));
    }
    if actual.trim().is_empty() {
        if trial.from_file && !trial.run.stdout.trim_ascii().is_empty() {
            let file = format!("{}.out", judge.problem);
            return Some(format!(
                "{file} is empty, but the program printed to stdout."
            ));
        }
        return Some(
            "The output is empty. The usual causes: a writer that is never flushed or closed,\n\
             or a leftover freopen that sends the input or output to another file."
                .into(),
        );
    }
    if expected.split_whitespace().eq(actual.split_whitespace()) {
        return Some("Only the white space differs: check the spaces and line breaks.".into());
    }
    diagnose?(&input, &expected, &actual)
}

/// When only one channel is allowed: whether the program counts on the other.
fn wrong_channel(judge: &Judge, trial: &Trial) -> Result<Option<String>> {
    let files = format!("{0}.in and {0}.out", judge.problem);
    let (used_other, allowed, other, setting) = match judge.io {
        Io::Both => return Ok(None),
        Io::Stdin => (
            trial.run.file.is_some(),
            "stdin and stdout",
            &*files,
            "IO=file",
        ),
        Io::File => {
            let printed = trial.run.file.is_none() && !trial.run.stdout.is_empty();
            (printed, &*files, "stdin and stdout", "IO=stdin")
        }
    };
    // A program that finds no input may die before it shows where it would write.
    let with_both = || {
        let judge = Judge {
            io: Io::Both,
            ..*judge
        };
        judge
            .try_on(trial.input.clone(), trial.expected.clone())
            .map(|again| again.passed())
    };
    Ok((used_other || with_both()?).then(|| {
        format!("Only {allowed} are allowed here, but the program uses {other}: try {setting}.")
    }))
}

/// Once, for all the blemishes that were let pass.
pub fn warn_of(blemishes: BTreeSet<&str>) {
    if !blemishes.is_empty() {
        say(format!(
            "warning: accepted despite {}, as on Luogu.\n\
             A strict grader such as USACO's may reject that; STRICT=1 makes it WA here too.",
            Vec::from_iter(blemishes).join(", ")
        ));
    }
}
