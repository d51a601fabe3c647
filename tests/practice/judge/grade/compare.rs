//! Compares an answer with the expected one. `make test` and `make practice` share this.

use super::tokens::{self, Rules};
use crate::judge::report::{excerpt, position, section};

#[derive(PartialEq, Debug)]
pub enum Comparison {
    Same,
    /// The same but for these faults in its white space, which strict judges reject.
    Untidy(Vec<&'static str>),
    Different,
}

impl Comparison {
    pub fn is_accepted(&self, strict: bool) -> bool {
        match self {
            Comparison::Same => true,
            Comparison::Untidy(_) => !strict,
            Comparison::Different => false,
        }
    }
}

/// How an answer is graded. The checker is a path in the settings, and a program once built.
pub enum Grading<Checker> {
    Lines,
    Tokens(Rules),
    Checker(Checker),
}

/// How a checker is called, and how it gives its word.
#[derive(Clone, Copy, PartialEq, Default)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

impl<Checker> Grading<Checker> {
    pub fn has_checker(&self) -> bool {
        matches!(self, Grading::Checker(_))
    }

    /// A checker is not asked here: its problem's answers are compared as lines.
    pub fn compare(&self, expected: &[u8], actual: &[u8]) -> Comparison {
        match self {
            Grading::Tokens(_) if actual == expected => Comparison::Same,
            Grading::Tokens(rules) => {
                same_if(tokens::first_mismatch(expected, actual, *rules).is_none())
            }
            Grading::Lines | Grading::Checker(_) => compare_lines(expected, actual),
        }
    }

    /// Why an answer that was accepted may still not be the one that is wanted.
    pub fn doubt(&self, expected: &[u8], actual: &[u8], strict: bool) -> Option<String> {
        match self {
            Grading::Tokens(rules) if rules.eps.is_some() && actual != expected => {
                let (wanted, given) = tokens::different_integers(expected, actual)?;
                Some(format!(
                    "the integers {given} and {wanted} (expected) differ. EPS allows that, as \
                     Kattis does; a judge that wants integers exact does not."
                ))
            }
            Grading::Lines if expected.trim_ascii().is_empty() => None,
            Grading::Lines
                if strict && final_line_ends(expected) > final_line_ends(actual).max(1) =>
            {
                Some(
                    "the expected file ends with a blank line, which the answer lacks. \
                 A strict judge may want it."
                        .into(),
                )
            }
            _ => None,
        }
    }
}

fn final_line_ends(text: &[u8]) -> usize {
    lines(&text[text.trim_ascii_end().len()..]).count() - 1
}

pub fn same_if(right: bool) -> Comparison {
    if right {
        Comparison::Same
    } else {
        Comparison::Different
    }
}

/// Only a strict judge asks for the very words of the message that refuses an input.
pub fn is_the_message(expected: &[u8], stderr: &[u8], strict: bool) -> bool {
    !strict || stderr == expected
}

pub fn compare_lines(expected: &[u8], actual: &[u8]) -> Comparison {
    // An editor may have added a line end to an answer of no bytes.
    let is_rightly_silent = actual.is_empty() && expected.trim_ascii().is_empty();
    if actual == expected || is_rightly_silent {
        return Comparison::Same;
    }
    // An expected file that was saved untidily must not count against a tidy program.
    let wanted = tidy(expected);
    if actual == wanted {
        Comparison::Same
    } else if tidy(actual) == wanted {
        Comparison::Untidy(untidiness(&wanted, actual))
    } else {
        Comparison::Different
    }
}

fn untidiness(wanted: &[u8], actual: &[u8]) -> Vec<&'static str> {
    let mut faults = Vec::new();
    for line in lines(actual) {
        let without_cr = line.strip_suffix(b"\r").unwrap_or(line);
        let blanks = &without_cr[without_cr.trim_ascii_end().len()..];
        if blanks.contains(&b'\t') {
            faults.push(TAB_AT_THE_END);
        } else if !blanks.is_empty() {
            faults.push("blanks at the end of a line");
        }
        if without_cr != line {
            faults.push("CRLF line ends");
        }
    }
    faults.sort();
    faults.dedup();

    let wanted_lines = lines(wanted).count();
    let actual_lines = lines(actual).count();
    if actual_lines < wanted_lines {
        faults.push("no final newline");
    } else if actual_lines > wanted_lines {
        faults.push("blank lines at the end");
    }
    faults
}

pub const TAB_AT_THE_END: &str = "a tab at the end of a line";

/// Each line without its trailing blanks and with one LF; no blank lines at the end.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidied = Vec::with_capacity(text.len() + 1);
    for line in lines(text.trim_ascii_end()) {
        tidied.extend_from_slice(line.trim_ascii_end());
        tidied.push(b'\n');
    }
    tidied
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// The line and column of the first difference that counts.
fn first_difference(expected: &[u8], actual: &[u8]) -> (usize, usize) {
    let first_in = |expected: &[u8], actual: &[u8]| {
        let same = expected.iter().zip(actual).take_while(|(a, b)| a == b);
        position(expected, same.count())
    };
    let tidy_expected = tidy(expected);
    let tidy_actual = tidy(actual);
    if tidy_expected == tidy_actual {
        return first_in(expected, actual);
    }
    first_in(&tidy_expected, &tidy_actual)
}

/// Both texts around their first difference that counts.
pub fn difference(expected: &[u8], actual: &[u8]) -> String {
    let (line, column) = first_difference(expected, actual);
    section("expected", &excerpt(expected, (line, column)))
        + &section("actual", &excerpt(actual, (line, column)))
        + &format!("first difference: line {line}, column {column}\n")
}
