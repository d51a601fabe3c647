//! Why an exchange with an interactor went wrong.

use super::cause::{cause, says};
use crate::judge::build::Language;
use crate::judge::grade::crash;
use crate::judge::grade::interaction::Exchange;
use crate::judge::grade::ruling::Decision;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::run::limits::Limit;
use crate::judge::run::procfs::Activity;
use crate::judge::run::transcript::SUBMISSION;
use crate::judge::run::words;

pub fn story(judge: &Judge, trial: &Trial, exchange: &Exchange) -> String {
    let mut text = exchange.last_lines();
    text += &crash::quote_stderr(&trial.run.stderr, &judge.submission.source);
    let ending = trial.run.ending;
    let has_rejected = trial.verdict == Verdict::WrongAnswer;
    let ruling = &exchange.ruling;
    match ruling.decision {
        Decision::Accepted => text += "The interactor accepted the exchange.\n",
        Decision::Rejected if has_rejected => text += &says("the interactor says", ruling),
        Decision::Rejected if ruling.message.trim().is_empty() => {}
        Decision::Rejected => text += &says("the interactor, left alone, then says", ruling),
        // It only follows from the submission's end.
        Decision::Failed => {}
    }

    if is_deadlock(trial) {
        text += &deadlock(judge.submission.language, exchange);
    } else if !has_rejected {
        text.extend(cause(judge, trial, None));
    } else if let Some(ruling) = &trial.ruling {
        text += &says("the checker says", ruling);
    } else if let Some(limit) = ending.exceeded {
        let amount = trial.limits.amount(limit);
        text +=
            &format!("The submission also passed its limit of {amount}; the rejection came first.");
    } else if !ending.status.success() {
        let how = words::describe(ending.status);
        text += &format!("The submission also ended with {how}; the rejection came first.");
    }
    text
}

pub fn is_deadlock(trial: &Trial) -> bool {
    let ending = trial.run.ending;
    let submission_waited =
        ending.exceeded == Some(Limit::Wall) && ending.activity == Activity::OnAPipe;
    let interactor_waited = trial
        .exchange
        .as_ref()
        .is_some_and(|exchange| exchange.interactor_waited);
    trial.verdict == Verdict::TimeLimit && submission_waited && interactor_waited
}

fn deadlock(language: Language, exchange: &Exchange) -> String {
    let last = match exchange.last_speaker() {
        None => "Neither had spoken.",
        Some(SUBMISSION) if !exchange.transcript.ends_with(b"\n") => {
            "The submission spoke last, and did not end its line."
        }
        Some(SUBMISSION) => "The submission spoke last.",
        Some(_) => "The interactor spoke last.",
    };
    let how = match language {
        Language::C => ": fflush(stdout);",
        Language::Cpp => ": std::cout << std::endl; or, after printf, fflush(stdout);",
        Language::Java => ": System.out.flush(); or flush() on your own writer",
        Language::Python => ": print(..., flush=True)",
        Language::Rust => ": output.flush()?;",
        Language::Executable => ".",
    };
    format!(
        "Both sides were waiting for each other. {last}\n\
         Read no more than the reply, end each question with a newline, and flush it{how}"
    )
}
