//! Puts a trial into words: its line in the table, and why it failed.

mod cause;
mod channel;

// Users' modules may know it by this path.
pub use super::report::section;

use super::cases::{Case, Test};
use super::compare::{first_difference, tidy};
use super::limits::{Limit, MB};
use super::report::{excerpt, harmless, indent, position, say_marked, tail};
use super::verdict::{Judge, Trial, Verdict};
use super::{evidence, sys, Result};
use cause::cause;
use channel::wrong_channel;
use std::process::Output;

/// From the input, the expected answer and a wrong one: what went wrong, if it can tell.
pub type Diagnose = fn(&str, &str, &str) -> Option<String>;

/// Prints the verdict, name, CPU time, peak memory, and where the answer was found.
pub fn say_line(judge: &Judge, name: &str, trial: &Trial) {
    let usage = trial.run.usage;
    let time = usage.cpu.as_secs_f64() * 1000.0;
    let memory = match usage.memory {
        0 => "memory unknown".to_string(),
        bytes => format!("{:.1} MB", bytes as f64 / MB as f64),
    };
    let place = match trial.from_file {
        true => format!("{}.out", judge.problem),
        false => "stdout".to_string(),
    };
    let remark = if trial.verdict == Verdict::RuntimeError {
        format!("  {}", sys::describe(trial.run.status))
    } else if trial.run.exceeded == Some(Limit::Wall) {
        format!("  still waiting after {}", trial.limits.amount(Limit::Wall))
    } else {
        String::new()
    };
    let code = format!("{:<3}", trial.verdict.code());
    let rest = format!(" {name} {time:>7.1} ms {memory:>9}  {place}{remark}");
    say_marked(&code, trial.passed(), &rest);
}

pub fn failure(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Result<String> {
    let mut text = section("input", &excerpt(&trial.test.input, (1, 1)));
    text += &what_it_wrote(judge, trial);
    text += &evidence::stderr(&trial.run.stderr, &judge.submission.source);
    let cause = match wrong_channel(judge, trial)? {
        Some(hint) => Some(hint),
        None => cause(judge, trial, diagnose),
    };
    for remark in cause.into_iter().chain(odd_input(&trial.test.input)) {
        text += remark.trim_end();
        text += "\n";
    }
    Ok(indent(&text))
}

fn what_it_wrote(judge: &Judge, trial: &Trial) -> String {
    let expected = &trial.test.expected;
    let answer = &trial.answer;
    let from_the_top = |title, text| section(title, &excerpt(text, (1, 1)));
    match trial.verdict {
        Verdict::WrongAnswer if trial.test.is_refusal => {
            from_the_top("expected on stderr", expected) + &from_the_top("answer", answer)
        }
        // There are many right answers, so the first difference means nothing.
        Verdict::WrongAnswer if judge.checker.is_some() || judge.eps.is_some() => {
            from_the_top("expected", expected) + &from_the_top("actual", answer)
        }
        Verdict::WrongAnswer => difference(expected, answer),
        Verdict::OutputLimit if !answer.is_empty() => from_the_top("actual", answer),
        _ if trial.from_file && !answer.is_empty() => {
            let title = format!("end of {}.out", judge.problem);
            section(&title, &tail(answer)) + &evidence::last_words(judge, trial)
        }
        _ => evidence::last_words(judge, trial),
    }
}

/// For `make test`: how a solution's output differs from what a case expects.
pub fn test_failure(case: &Case, test: &Test, output: &Output) -> String {
    let mut text = String::new();
    if test.is_refusal {
        text += &difference(&test.expected, &output.stderr);
        text += &evidence::stdout(&output.stdout);
    } else {
        if output.stdout != test.expected {
            text += &difference(&test.expected, &output.stdout);
        }
        text += &evidence::stderr(&output.stderr, &case.input);
    }
    for remark in odd_input(&test.input)
        .into_iter()
        .chain(case.encoding_faults(test))
    {
        text += &remark;
        text += "\n";
    }
    let ending = sys::describe(output.status);
    harmless(&format!(
        "{} ({ending})\n{}",
        case.input.display(),
        indent(&text)
    ))
}

/// Both texts around their first difference that counts.
fn difference(expected: &[u8], actual: &[u8]) -> String {
    let tidy_expected = tidy(expected);
    let tidy_actual = tidy(actual);
    let (line, column) = if tidy_expected == tidy_actual {
        position(expected, first_difference(expected, actual))
    } else {
        position(
            &tidy_expected,
            first_difference(&tidy_expected, &tidy_actual),
        )
    };
    section("expected", &excerpt(expected, (line, column)))
        + &section("actual", &excerpt(actual, (line, column)))
        + &format!("first difference: line {line}, column {column}\n")
}

/// What an input holds that a program may not expect.
fn odd_input(input: &[u8]) -> Vec<String> {
    let mut remarks = Vec::new();
    if input.starts_with("\u{feff}".as_bytes()) {
        remarks.push(
            "The input begins with a byte-order mark, which most readers take for text.".into(),
        );
    }
    if input.contains(&b'\r') {
        remarks.push(
            "The input has CRLF or CR line ends: a line that is read whole may end in \\r.".into(),
        );
    }
    remarks
}
