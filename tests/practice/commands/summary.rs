//! The end of `make practice`: a line for each group of cases, and one for the result.

use crate::judge::data::cases::Case;
use crate::judge::grade::verdict::Verdict;
use crate::judge::report::{counted, first_few, marked_to_stdout, shortened};

/// What became of one case.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Judged(Verdict),
    /// Its own files are at fault.
    Faulty,
}

impl Outcome {
    fn is_a_pass(self) -> bool {
        self == Outcome::Judged(Verdict::Accepted)
    }

    fn code(self) -> &'static str {
        match self {
            Outcome::Judged(verdict) => verdict.code(),
            Outcome::Faulty => "error",
        }
    }
}

pub struct Summary {
    /// The cases that were chosen, in their order.
    names: Vec<String>,
    /// For each of them that has run.
    outcomes: Vec<Outcome>,
    in_other_sets: usize,
    /// What ends the result's line if its verdicts are in doubt.
    pub doubts: String,
}

impl Summary {
    pub fn new(cases: &[Case], in_other_sets: usize) -> Summary {
        Summary {
            names: cases.iter().map(|case| case.name.clone()).collect(),
            outcomes: Vec::new(),
            in_other_sets,
            doubts: String::new(),
        }
    }

    pub fn add(&mut self, outcome: Outcome) {
        self.outcomes.push(outcome);
    }

    /// Whether the last case exceeded a limit. Each further one would probably take as long.
    pub fn ran_away(&self) -> bool {
        let Some(Outcome::Judged(last)) = self.outcomes.last() else {
            return false;
        };
        matches!(
            last,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        )
    }

    pub fn has_failures(&self) -> bool {
        self.outcomes.iter().any(|outcome| !outcome.is_a_pass())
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
        let done = self.outcomes.len();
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
        let tally = self.tally(counts);
        let passed = tally.passed;
        let total = passed + tally.failed.len() + tally.not_run;
        let mut rest = String::new();
        if !tally.failed.is_empty() {
            rest += &format!("; failed: {}", first_few(&tally.failed));
        }
        if tally.not_run > 0 {
            rest += &format!("; {} not run after STOP", tally.not_run);
        }
        let score = format!("{lead}{passed} of {} passed", counted(total, "case"));
        marked_to_stdout(&score, passed == total, &(rest + ending));
    }

    /// For the tests, such as "1 of 3 cases: big (WA)".
    pub fn failed_cases(&self) -> String {
        let tally = self.tally(&|_| true);
        let (failed, total) = (&tally.failed, counted(self.names.len(), "case"));
        let mut text = format!("{} of {total}: {}", failed.len(), first_few(failed));
        if tally.not_run > 0 {
            text += &format!("; {} not run after that", tally.not_run);
        }
        text + &self.doubts
    }

    fn tally(&self, counts: &dyn Fn(&str) -> bool) -> Tally {
        let mut tally = Tally::default();
        for (index, name) in self.names.iter().enumerate() {
            if !counts(name) {
                continue;
            }
            match self.outcomes.get(index) {
                Some(outcome) if outcome.is_a_pass() => tally.passed += 1,
                Some(outcome) => {
                    let name = shortened(name, 40);
                    tally.failed.push(format!("{name} ({})", outcome.code()));
                }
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
