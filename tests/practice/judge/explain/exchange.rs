//! Why an exchange with an interactor went wrong.

use super::cause::{cause, says};
use super::evidence;
use crate::judge::build::Language;
use crate::judge::grade::crash;
use crate::judge::grade::interaction::Exchange;
use crate::judge::grade::ruling::Decision;
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::counted;
use crate::judge::run::limits::Limit;
use crate::judge::run::procfs::Activity;
use crate::judge::run::transcript::SUBMISSION;
use crate::judge::run::words;

/// What each side said on stderr, and how the exchange ended.
pub fn story(judge: &Judge, trial: &Trial, exchange: &Exchange) -> String {
    let mut text = evidence::stderr(judge, trial);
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

    let mut remarks = Vec::from_iter(on_the_end(judge, trial, exchange));
    remarks.extend(on_unread_replies(trial, exchange));
    if matches!(trial.verdict, Verdict::TimeLimit | Verdict::OutputLimit) && !is_deadlock(trial) {
        remarks.push(exchange.length(&trial.run.ending));
    }
    for remark in remarks {
        text += remark.trim_end();
        text += "\n";
    }
    text
}

fn on_the_end(judge: &Judge, trial: &Trial, exchange: &Exchange) -> Option<String> {
    let ending = trial.run.ending;
    if is_deadlock(trial) {
        return Some(deadlock(judge.submission.language, trial, exchange));
    }
    if trial.verdict == Verdict::RuntimeError {
        return Some(format!(
            "The submission ended with {}.",
            crash::describe(&trial.run)
        ));
    }
    if trial.verdict != Verdict::WrongAnswer {
        return cause(judge, trial, None);
    }
    if let Some(ruling) = &trial.ruling {
        return Some(says("the checker says", ruling));
    }
    if exchange.was_cut_short() {
        let mut text = "The submission ended while the interactor waited for more.".to_string();
        if exchange.ruling.decision == Decision::Failed {
            let how = if exchange.ending.status.success() {
                "an uncaught exception in a thread".into()
            } else {
                words::describe(exchange.ending.status)
            };
            text += &format!(
                "\nAt the end of its input, the interactor then failed with {how}.\n\
                 Its message is in the .error file beside the saved exchange."
            );
        }
        return Some(text);
    }
    let also = match ending.exceeded {
        Some(limit) => format!("passed its limit of {}", trial.limits.amount(limit)),
        None if ending.status.success() => return None,
        None => format!("ended with {}", crash::describe(&trial.run)),
    };
    Some(format!(
        "The submission also {also}; the rejection came first."
    ))
}

/// Right programs often leave the last reply unread, and a crash leaves all the rest.
fn on_unread_replies(trial: &Trial, exchange: &Exchange) -> Option<String> {
    let unread = trial.run.ending.talk.lines_unread;
    let said = exchange.ending.talk.lines_said;
    let is_telling = unread > 1 || unread == said || is_deadlock(trial);
    if unread == 0
        || !is_telling
        || matches!(trial.verdict, Verdict::Accepted | Verdict::RuntimeError)
    {
        return None;
    }
    Some(format!(
        "The submission never read the replies: it left {} unread.",
        counted(unread as usize, "line")
    ))
}

pub fn is_deadlock(trial: &Trial) -> bool {
    let ending = trial.run.ending;
    let submission_waited =
        ending.exceeded == Some(Limit::Wall) && ending.activity == Activity::OnAPipe;
    let interactor_waited = trial
        .exchange
        .as_ref()
        .is_some_and(|exchange| exchange.ending.talk.was_left_waiting);
    trial.verdict == Verdict::TimeLimit && submission_waited && interactor_waited
}

fn deadlock(language: Language, trial: &Trial, exchange: &Exchange) -> String {
    if trial.run.ending.talk.lines_unread > 0 {
        return "Both sides were waiting to write, since the pipes between them were full.".into();
    }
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
        Language::Rust => ": output.flush().unwrap();",
        Language::Executable => ".",
    };
    format!(
        "Both sides were waiting for each other. {last}\n\
         Read no more than the reply, end each question with a newline, and flush it{how}"
    )
}
