//! The lines that end the judge's report: what became of each problem.

use super::solution::NO_SOLUTION;
use crate::judge::data::problems::source_of;
use crate::judge::report::{counted, first_few, marked_to_stdout};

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
    /// The same, where a case exceeded a limit.
    RanAway(String),
    DoesNotCompile,
}

#[derive(Default)]
pub struct Findings {
    /// Each of these three has names of problems.
    pub failed: Vec<String>,
    pub skipped: Vec<String>,
    pub in_doubt: Vec<String>,
    /// Why cargo could not build its tests, or they might not end.
    pub obstacle_to_cargo: Option<String>,
}

impl Findings {
    pub fn of(results: &[Judged]) -> Findings {
        let mut findings = Findings::default();
        for Judged { problem, ended } in results {
            match ended {
                Ended::Passed { doubts, .. } if doubts.is_empty() => {}
                Ended::Passed { .. } => findings.in_doubt.push(problem.clone()),
                Ended::Skipped(_) => findings.skipped.push(problem.clone()),
                _ => findings.failed.push(problem.clone()),
            }
            let obstacle = match ended {
                Ended::RanAway(_) => "exceeded a limit",
                Ended::DoesNotCompile => "does not compile",
                _ => continue,
            };
            // cargo knows nothing of a stored SRC.
            if source_of(problem).exists() {
                findings.obstacle_to_cargo = Some(format!("{problem} {obstacle}"));
            }
        }
        findings
    }

    /// For the last line, since cargo's output pushes the problems' own lines away.
    pub fn reservations(&self) -> String {
        let mut text = String::new();
        if !self.skipped.is_empty() {
            text += &format!("; skipped: {}", first_few(&self.skipped));
        }
        if !self.in_doubt.is_empty() {
            text += &format!("; verdicts in doubt: {}", first_few(&self.in_doubt));
        }
        text
    }
}

pub fn print(results: &[Judged]) {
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

    for (problem, ended) in others {
        let (word, rest, is_well) = match ended {
            Ended::Passed { cases, doubts } => (
                "passed",
                format!(" {}{doubts}", counted(*cases, "case")),
                true,
            ),
            Ended::Skipped(reason) => ("skipped", format!(", since {reason}"), true),
            Ended::Failed(how) | Ended::RanAway(how) => ("failed", format!(" {how}"), false),
            Ended::DoesNotCompile => ("does not compile", String::new(), false),
        };
        marked_to_stdout(&format!("{problem}: {word}"), is_well, &rest);
    }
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
