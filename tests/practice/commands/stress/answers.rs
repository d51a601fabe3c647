//! Two programs also agree if neither answers, or if they have only one answer. So the answers of
//! the inputs that passed are looked at together. An exchange has no such answer.

use crate::commands::doubts::Doubts;
use crate::commands::warnings::{hints_on_lost_output, Warnings};
use crate::judge::explain;
use crate::judge::grade::verdict::{Judge, Trial};
use crate::judge::report::from_the_top;
use crate::judge::Result;

/// Fewer answers than this may well be the same by chance.
const SUSPICIOUS_REPEATS: usize = 10;

const ALL_THE_SAME: &str = "every answer was the same, \
    so the programs may ignore the input or the generator may vary too little";

#[derive(Default)]
pub struct Answers {
    first: Option<Trial>,
    some_differ: bool,
}

impl Answers {
    pub fn note(&mut self, pass: Trial) {
        if pass.exchange.is_some() {
            return;
        }
        match &self.first {
            Some(first) => self.some_differ |= right_answer(first) != right_answer(&pass),
            None => self.first = Some(pass),
        }
    }

    /// An error if the program gave none, with where they may have gone.
    pub fn check_some_were_given(&self, judge: &Judge, warnings: &Warnings) -> Result<()> {
        let Some(first) = self.first.as_ref().filter(|_| !warnings.some_answered) else {
            return Ok(());
        };
        let mut message = format!(
            "{} gave no answer to any input, so nothing was checked. This was the first:\n{}",
            judge.submission.source.display(),
            explain::investigate(judge, first, None)?
        );
        message += &hints_on_lost_output(judge.submission)?.join("\n");
        Err(message.trim_end().to_string())
    }

    pub fn doubt_if_all_the_same(&self, count: usize, doubts: &mut Doubts) {
        if self.some_differ || count < SUSPICIOUS_REPEATS {
            return;
        }
        if let Some(first) = &self.first {
            let title = format!("all {count} inputs had the same answer");
            doubts.add(ALL_THE_SAME, from_the_top(&title, right_answer(first)));
        }
    }
}

/// For a checker, the expected file may be empty or hold only a part of an answer.
fn right_answer(pass: &Trial) -> &[u8] {
    match pass.ruling {
        Some(_) => &pass.answer,
        None => &pass.case.expected,
    }
}
