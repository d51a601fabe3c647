//! Why a trial failed, where that can be told.

use super::Diagnose;
use crate::judge::grade::compare::{Comparison, Grading};
use crate::judge::grade::tolerance;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{listed, section, tail};
use crate::judge::run::limits::{Limit, WALL_FACTOR};
use crate::judge::run::sys;
use std::os::unix::process::ExitStatusExt;

pub fn cause(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    match trial.verdict {
        Verdict::WrongAnswer => wrong_answer(judge, trial, diagnose),
        Verdict::TimeLimit => Some(out_of_time(trial)),
        Verdict::MemoryLimit => Some(out_of_memory(trial)),
        Verdict::OutputLimit => Some(too_much_output(trial)),
        Verdict::RuntimeError if trial.comparison != Comparison::Different => {
            Some("The answer is right, but a judge also wants exit code 0.".into())
        }
        Verdict::RuntimeError | Verdict::Accepted => None,
    }
}

fn out_of_time(trial: &Trial) -> String {
    if trial.run.ending.exceeded == Some(Limit::Wall) {
        return format!(
            "It was stopped after {} by the wall clock, {WALL_FACTOR} times TL, with CPU time to spare.\n\
             It sleeps or waits for something, or the machine is very busy.",
            trial.limits.amount(Limit::Wall)
        );
    }
    format!(
        "It used more than {} of CPU time.",
        trial.limits.amount(Limit::Cpu)
    )
}

fn out_of_memory(trial: &Trial) -> String {
    let limit = trial.limits.amount(Limit::Memory);
    if trial.run.ending.status.signal() == Some(sys::SIGSEGV) {
        return format!("It wanted more than {limit} and crashed: look for an endless recursion.");
    }
    format!("It wanted more than {limit}, its stack included.")
}

fn too_much_output(trial: &Trial) -> String {
    let mut text = format!("It wrote more than {}", trial.limits.amount(Limit::Output));
    if !trial.other_files.is_empty() {
        text += &format!(" (its files: {})", listed(&trial.other_files));
    }
    if trial.case.expected.len() as u64 > trial.limits.output {
        text += ", but so does the expected answer: raise OL";
    }
    text + "."
}

fn wrong_answer(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    let expected = &trial.case.expected;
    if trial.case.is_refusal {
        let words = if judge.strict {
            "just that message, "
        } else {
            ""
        };
        return Some(format!(
            "This input is invalid. It calls for {words}no answer and exit code 1."
        ));
    }
    if let Comparison::Untidy(faults) = &trial.comparison {
        return Some(format!(
            "Only the white space differs: {}.",
            faults.join(", ")
        ));
    }
    if let Some(message) = &trial.rejection {
        let words = if message.trim().is_empty() {
            "(nothing)"
        } else {
            message
        };
        let mut text = section("the checker says", &tail(words.as_bytes()));
        text.extend(no_answer(judge, trial));
        return Some(text);
    }
    if let Some(cause) = no_answer(judge, trial) {
        return Some(cause);
    }
    if let Grading::Tokens(eps) = *judge.grading {
        return tolerance::first_mismatch(expected, &trial.answer, eps);
    }
    if tolerance::same_tokens(expected, &trial.answer) {
        return Some("Only the white space differs: check the spaces and line breaks.".into());
    }
    if let Some(eps) = tolerance::suggestion(expected, &trial.answer) {
        return Some(format!(
            "Only decimals differ, and slightly. If the statement allows an error, give it\n\
             as EPS, on the command line or in settings.txt: EPS={eps} accepts this answer."
        ));
    }
    let text = String::from_utf8_lossy;
    diagnose?(
        &text(&trial.case.input),
        &text(expected),
        &text(&trial.answer),
    )
}

fn no_answer(judge: &Judge, trial: &Trial) -> Option<String> {
    if !trial.answer.trim_ascii().is_empty() {
        return None;
    }
    if trial.from_file && !trial.run.stdout.trim_ascii().is_empty() {
        return Some(format!(
            "{} is empty, but the program printed to stdout.",
            judge.channels.output_file
        ));
    }
    let mut text =
        "The output is empty. The usual causes: a writer that is never flushed or closed,\n\
         or a leftover freopen that sends the input or output to another file."
            .to_string();
    if !trial.other_files.is_empty() {
        text += &format!("\nThe program wrote {}.", listed(&trial.other_files));
    }
    Some(text)
}
