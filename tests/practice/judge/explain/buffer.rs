//! Wrong answers that come from how a Rust program uses its `BufWriter`. Each needs a sign in
//! the source, and another in the answer.

use crate::judge::build::pitfalls;
use crate::judge::grade::compare::Grading;
use crate::judge::grade::verdict::{Judge, Trial};

const EXIT: &str = "std::process::exit skips the flush, so what the BufWriter holds is lost.\n\
    To end early, return instead.";
const MIXED: &str = "Two writers are mixed: println! prints at once, and the BufWriter only when \
    it is flushed.\nWrite every answer with writeln!(output, ...).";

pub fn misuse(judge: &Judge, trial: &Trial) -> Option<&'static str> {
    let expected = &trial.case.expected;
    let answer = trial.answer.trim_ascii_end();
    let is_cut_short =
        answer.len() < expected.trim_ascii_end().len() && expected.starts_with(answer);
    if (answer.is_empty() || is_cut_short) && pitfalls::exits_unflushed(judge.submission) {
        return Some(EXIT);
    }
    if !pitfalls::mixes_writers(judge.submission) {
        return None;
    }
    // Where several texts are right, the expected one cannot show it.
    let is_exact = matches!(judge.grading, Grading::Lines);
    (!is_exact || is_in_another_order(expected, answer)).then_some(MIXED)
}

fn is_in_another_order(expected: &[u8], answer: &[u8]) -> bool {
    let mut texts = [expected.to_vec(), answer.to_vec()];
    for text in &mut texts {
        text.retain(|byte| !byte.is_ascii_whitespace());
    }
    let differ = texts[0] != texts[1];
    for text in &mut texts {
        text.sort();
    }
    differ && texts[0] == texts[1]
}
