//! Two programs also agree if neither answers, or if they have only one answer. So the answers of
//! the inputs that passed are looked at together. An exchange has no such answer.

use super::brute::Brute;
use crate::commands::warnings::{hints_on_lost_output, Warnings};
use crate::judge::explain;
use crate::judge::grade::compare::tidy;
use crate::judge::grade::verdict::{Judge, Trial};
use crate::judge::report::from_the_top;
use crate::judge::Result;

/// Fewer answers than this may well be the same by chance.
const SUSPICIOUS_REPEATS: usize = 10;

const ALL_THE_SAME: &str = "every answer was the same, \
    so the programs may ignore the input or the generator may vary too little";

const IF_RIGHTLY_EMPTY: &str =
    "If the answers are rightly empty, raise COUNT, or make the generator give other inputs too.";

#[derive(Default)]
pub struct Answers {
    /// With its right answer, to which the others are compared.
    first: Option<(Trial, Vec<u8>)>,
    some_differ: bool,
    brute_answered: bool,
}

impl Answers {
    pub fn note(&mut self, pass: Trial) {
        if pass.exchange.is_some() {
            return;
        }
        self.brute_answered |= !pass.case.expected.trim_ascii().is_empty();
        match &self.first {
            Some(_) if self.some_differ => {}
            Some((_, answer)) => self.some_differ = *answer != right_answer(&pass),
            None => {
                let answer = right_answer(&pass);
                self.first = Some((pass, answer));
            }
        }
    }

    /// An error if the program gave none, with where they may have gone.
    pub fn check_some_were_given(
        &self,
        judge: &Judge,
        brute: &Brute,
        warnings: &Warnings,
    ) -> Result<()> {
        let Some((first, _)) = self.first.as_ref().filter(|_| !warnings.some_answered) else {
            return Ok(());
        };
        let mut silent = judge.submission.source.display().to_string();
        if let Some(title) = brute.title().filter(|_| !self.brute_answered) {
            silent += &format!(" and {title}");
        }
        let mut message = format!(
            "{silent} gave no answer to any input, so nothing was checked. This was the first:\n{}",
            explain::investigate(judge, first, None)?
        );
        for hint in hints_on_lost_output(judge.submission)? {
            message += &format!("{hint}\n");
        }
        Err(message + IF_RIGHTLY_EMPTY)
    }

    pub fn doubt_if_all_the_same(&self, count: usize, warnings: &mut Warnings) {
        if self.some_differ || count < SUSPICIOUS_REPEATS || !warnings.some_answered {
            return;
        }
        if let Some((_, answer)) = &self.first {
            let title = format!("all {count} inputs had the same answer");
            let in_full = from_the_top(&title, answer);
            warnings.doubts.add(ALL_THE_SAME, in_full);
        }
    }
}

/// An input may hold several tests, so a line that is only repeated counts once.
fn right_answer(pass: &Trial) -> Vec<u8> {
    // For a checker, the expected file may be empty or hold only a part of an answer.
    let answer = match pass.ruling {
        Some(_) => tidy(&pass.answer),
        None => tidy(&pass.case.expected),
    };
    let mut lines = Vec::from_iter(answer.split_inclusive(|&byte| byte == b'\n'));
    lines.dedup();
    match lines[..] {
        [line] => line.to_vec(),
        _ => answer,
    }
}
