//! The end of `make practice`: a line for each group of cases, and one for the result.

use crate::judge::grade::verdict::Verdict;
use crate::judge::report::{counted, marked_to_stdout, shortened};

/// The list of failures is cut after this many characters, to keep the result to two lines.
const ROOM_FOR_NAMES: usize = 70;

/// What became of one case.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Judged(Verdict),
    /// Its own files are at fault.
    Faulty,
}

pub struct Summary {
    /// The cases that were chosen, in their order.
    names: Vec<String>,
    /// For each of them that has run: its verdict's code if it failed.
    failures: Vec<Option<&'static str>>,
    in_other_sets: usize,
    /// What ends the result's line if its verdicts are in doubt.
    pub doubts: String,
}

impl Summary {
    pub fn new(names: Vec<String>, in_other_sets: usize) -> Summary {
        Summary {
            names,
            failures: Vec::new(),
            in_other_sets,
            doubts: String::new(),
        }
    }

    pub fn add(&mut self, outcome: Outcome) {
        self.failures.push(match outcome {
            Outcome::Judged(Verdict::Accepted) => None,
            Outcome::Judged(verdict) => Some(verdict.code()),
            Outcome::Faulty => Some("error"),
        });
    }

    pub fn has_failures(&self) -> bool {
        self.failures.iter().any(Option::is_some)
    }

    pub fn print(&self) {
        let mut groups: Vec<&str> = Vec::new();
        for name in &self.names {
            if !groups.contains(&group_of(name)) {
                groups.push(group_of(name));
            }
        }
        if groups != [TOP_LEVEL] && self.names.len() > 1 {
            for group in groups {
                self.print_score(&format!("{group}: "), &|name| group_of(name) == group, "");
            }
        }
        self.print_score("", &|_| true, &(self.other_sets() + &self.doubts));
    }

    /// For a run that a compile error or an error has ended. `mark` says which.
    pub fn print_early_end(&self, mark: &str) {
        let done = self.failures.len();
        let total = counted(self.names.len(), "case");
        let rest = format!(": {done} of {total} got a verdict{}", self.other_sets());
        marked_to_stdout(mark, false, &rest);
    }

    fn other_sets(&self) -> String {
        match self.in_other_sets {
            0 => String::new(),
            count => format!("; {} in other sets not run", counted(count, "case")),
        }
    }

    fn print_score(&self, lead: &str, counts: &dyn Fn(&str) -> bool, ending: &str) {
        let Tally {
            passed,
            failed,
            not_run,
        } = self.tally(counts);
        let total = passed + failed.len() + not_run;
        let mut rest = String::new();
        if !failed.is_empty() {
            rest += &format!("; failed: {}", first_few(&failed));
        }
        if not_run > 0 {
            rest += &format!("; {not_run} not run after STOP");
        }
        let score = format!("{lead}{passed} of {} passed", counted(total, "case"));
        marked_to_stdout(&score, passed == total, &(rest + ending));
    }

    /// For the tests, such as "1 of 3 cases: big (WA)".
    pub fn failed_cases(&self) -> String {
        let Tally {
            failed, not_run, ..
        } = self.tally(&|_| true);
        let total = counted(self.names.len(), "case");
        let mut text = format!("{} of {total}: {}", failed.len(), first_few(&failed));
        if not_run > 0 {
            text += &format!("; {not_run} not run after that");
        }
        text + &self.doubts
    }

    fn tally(&self, counts: &dyn Fn(&str) -> bool) -> Tally {
        let mut tally = Tally::default();
        for (index, name) in self.names.iter().enumerate() {
            match self.failures.get(index) {
                _ if !counts(name) => {}
                Some(None) => tally.passed += 1,
                Some(Some(code)) => tally
                    .failed
                    .push(format!("{} ({code})", shortened(name, 40))),
                None => tally.not_run += 1,
            }
        }
        tally
    }
}

#[derive(Default)]
struct Tally {
    passed: usize,
    /// Each with its verdict.
    failed: Vec<String>,
    not_run: usize,
}

const TOP_LEVEL: &str = "(top level)";

/// A case's group is its folder.
fn group_of(name: &str) -> &str {
    name.rsplit_once('/')
        .map_or(TOP_LEVEL, |(folder, _)| folder)
}

fn first_few(names: &[String]) -> String {
    let mut text = names[0].clone();
    for (shown, name) in names.iter().enumerate().skip(1) {
        if text.len() + name.len() > ROOM_FOR_NAMES {
            return format!("{text} and {} more", names.len() - shown);
        }
        text += &format!(", {name}");
    }
    text
}
