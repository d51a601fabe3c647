//! The lines that end a test: what became of each problem.

use super::judge::files::Result;
use super::judge::report::{counted, marked_to_stdout};
use super::solution::NO_SOLUTION;

/// With more problems than this, those that need no attention share their lines.
const MOST_LINES: usize = 12;
const COLUMNS: usize = 80;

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
    /// It failed an earlier test, and was not run again.
    FailedBefore,
}

/// An error names the problems that failed.
pub fn print(results: &[(String, Ended)]) -> Result<()> {
    let is_crowded = results.len() > MOST_LINES;
    let mut passed = Vec::new();
    let mut without_solution = Vec::new();
    let mut others = Vec::new();
    for (title, ended) in results {
        match ended {
            Ended::Passed { cases, doubts } if is_crowded && doubts.is_empty() => {
                passed.push(format!("{title} ({cases})"))
            }
            Ended::Skipped(reason) if is_crowded && reason == NO_SOLUTION => {
                without_solution.push(title.clone())
            }
            _ => others.push((title, ended)),
        }
    }
    print_together("passed, with the number of cases:", &passed);
    print_together("skipped, with no file in src/bin/:", &without_solution);

    let mut failed = Vec::new();
    for (title, ended) in others {
        let (word, rest, is_well) = match ended {
            Ended::Passed { cases, doubts } => (
                "passed",
                format!(" {}{doubts}", counted(*cases, "case")),
                true,
            ),
            Ended::Skipped(reason) => ("skipped", format!(", since {reason}"), true),
            Ended::Failed(how) => ("failed", format!(" {how}"), false),
            Ended::DoesNotCompile => ("does not compile", String::new(), false),
            Ended::FailedBefore => ("not run", ", after the failure above".into(), false),
        };
        marked_to_stdout(&format!("{title}: {word}"), is_well, &rest);
        if !is_well {
            failed.push(title.as_str());
        }
    }
    if failed.is_empty() {
        return Ok(());
    }
    Err(format!("see the report above on {}", failed.join("; ")))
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
