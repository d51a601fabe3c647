//! The lines that end the judge's report: what became of each problem.

use super::solution::NO_SOLUTION;
use crate::judge::report::{counted, marked_to_stdout};

/// With more problems than this, those that need no attention share their lines.
const MOST_LINES: usize = 12;
const COLUMNS: usize = 80;

pub struct Judged {
    pub problem: String,
    pub ended: Ended,
}

pub enum Ended {
    Passed {
        cases: usize,
        /// What ends its line if its verdicts are in doubt.
        doubts: String,
    },
    /// With the reason.
    Skipped(String),
    /// With the words that follow "failed".
    Failed(String),
    DoesNotCompile,
}

/// Says whether none has failed.
pub fn print(results: &[Judged]) -> bool {
    let is_crowded = results.len() > MOST_LINES;
    let mut passed = Vec::new();
    let mut without_solution = Vec::new();
    let mut others = Vec::new();
    for Judged { problem, ended } in results {
        match ended {
            Ended::Passed { cases, doubts } if is_crowded && doubts.is_empty() => {
                passed.push(format!("{problem} ({cases})"))
            }
            Ended::Skipped(reason) if is_crowded && reason == NO_SOLUTION => {
                without_solution.push(problem.clone())
            }
            _ => others.push((problem, ended)),
        }
    }
    print_together("passed, with the number of cases:", &passed);
    print_together("skipped, with no file in src/bin/:", &without_solution);

    let mut all_is_well = true;
    for (problem, ended) in others {
        let (word, rest, is_well) = match ended {
            Ended::Passed { cases, doubts } => (
                "passed",
                format!(" {}{doubts}", counted(*cases, "case")),
                true,
            ),
            Ended::Skipped(reason) => ("skipped", format!(", since {reason}"), true),
            Ended::Failed(how) => ("failed", format!(" {how}"), false),
            Ended::DoesNotCompile => ("does not compile", String::new(), false),
        };
        marked_to_stdout(&format!("{problem}: {word}"), is_well, &rest);
        all_is_well &= is_well;
    }
    all_is_well
}

fn print_together(lead: &str, names: &[String]) {
    if names.is_empty() {
        return;
    }
    let mut text = String::new();
    let mut column = lead.len();
    for name in names {
        if column + 1 + name.len() > COLUMNS {
            text += "\n ";
            column = 1;
        }
        text += &format!(" {name}");
        column += 1 + name.len();
    }
    marked_to_stdout(lead, true, &text);
}
