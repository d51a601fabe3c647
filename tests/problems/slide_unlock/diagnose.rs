//! Explains a wrong count by rerunning the brute force under misread rules.

use super::brute::{self, passed_over, segment, Case, Points};
use Misreading::*;

#[derive(Clone, Copy, PartialEq)]
enum Misreading {
    ShortPatterns,
    NoKnightSteps,
    JumpsAlways,
    JumpsNever,
    NeighboursOnly,
    Directed,
    GlimpsedMayJump,
    JumpHasHalves,
    RepeatCountsTwice,
    LineByLine,
}

const MISREADINGS: [(Misreading, &str); 10] = [
    (ShortPatterns, "patterns of fewer than 4 points are counted"),
    (NoKnightSteps, "knight steps such as 2→9 are forbidden"),
    (
        JumpsAlways,
        "jumps are always allowed, even over an unvisited point",
    ),
    (
        JumpsNever,
        "jumps are never allowed, even over a visited point",
    ),
    (
        NeighboursOnly,
        "only steps to neighbouring points are allowed",
    ),
    (
        Directed,
        "segments are taken as directed, though X Y also stands for Y→X",
    ),
    (
        GlimpsedMayJump,
        "a glimpsed segment is allowed to jump an unvisited point",
    ),
    (
        JumpHasHalves,
        "a jump such as 1→3 is taken to contain 1 2 and 2 3",
    ),
    (RepeatCountsTwice, "a repeated segment is counted twice"),
    (
        LineByLine,
        "the input is read line by line, and a line's second pair is lost",
    ),
];

/// Each guess is a search for each case, so a long input is judged by a few of them.
const CASES_CHECKED: usize = 10;

pub fn diagnose(input: &str, expected: &str, actual: &str) -> Option<String> {
    let counts = |text: &str| -> Option<Vec<u32>> {
        text.split_whitespace()
            .map(|word| word.parse().ok())
            .collect()
    };
    let (cases, right, given) = (brute::parse(input)?, counts(expected)?, counts(actual)?);
    if given.len() != cases.len() || right.len() != cases.len() {
        return None;
    }
    // A long input is shown cut, so the case that went wrong is named.
    let wrong = (0..cases.len())
        .find(|&at| right[at] != given[at])
        .filter(|_| cases.len() > 1);
    let wrong = wrong.map(|at| {
        let pairs: String = cases[at]
            .iter()
            .map(|(x, y)| format!(", {x} {y}"))
            .collect();
        format!(
            "The first wrong answer is to case {}: N = {}{pairs}\n",
            at + 1,
            cases[at].len()
        )
    });
    let cause = likely_cause(input, &cases, &right, &given);
    Some(wrong.into_iter().chain(cause).collect())
}

fn likely_cause(input: &str, cases: &[Case], right: &[u32], given: &[u32]) -> Option<String> {
    let first_pairs = match cases {
        [_] => vec![input.lines().filter_map(first_pair).collect()],
        _ => cases.to_vec(),
    };
    // Wrong cases first: they rule out most guesses at once.
    let mut order: Vec<usize> = (0..cases.len()).collect();
    order.sort_by_key(|&at| right[at] == given[at]);
    order.truncate(CASES_CHECKED);
    let fits = |guess: &Vec<(Misreading, &str)>| {
        let has = |wanted| guess.iter().any(|&(misreading, _)| misreading == wanted);
        let cases = if has(LineByLine) { &first_pairs } else { cases };
        order.iter().all(|&at| count(&cases[at], has) == given[at])
    };
    if fits(&Vec::new()) {
        return Some("The brute force agrees with the program: check the expected file.".into());
    }

    let mut guesses: Vec<_> = MISREADINGS
        .iter()
        .map(|&one| vec![one])
        .filter(fits)
        .collect();
    if guesses.is_empty() {
        let pairs = (0..MISREADINGS.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        guesses = pairs
            .map(|pair| pair.map(|at| MISREADINGS[at]).to_vec())
            .filter(fits)
            .collect();
    }
    let lead = match guesses.len() {
        0 => return None,
        _ if given.iter().all(|&count| count == 0) => "Many faults give 0; among them, where",
        1 => "Likely cause: this is exactly the count when",
        _ => "Likely cause: this is exactly the count when one of these holds",
    };
    let word = |guess: &Vec<(Misreading, &str)>| {
        format!(
            "  - {}\n",
            guess
                .iter()
                .map(|one| one.1)
                .collect::<Vec<_>>()
                .join(",\n    and ")
        )
    };
    Some(format!(
        "{lead}\n{}",
        guesses.iter().map(word).collect::<String>()
    ))
}

fn first_pair(line: &str) -> Option<(u8, u8)> {
    let points: Vec<u8> = line
        .split_whitespace()
        .filter_map(|word| word.parse().ok())
        .collect();
    // An odd number out is N.
    let pair = points.get(points.len() % 2..)?;
    Some((*pair.first()?, *pair.get(1)?)).filter(|&(x, y)| x.min(y) >= 1 && x.max(y) <= 9)
}

/// The answer of a program that has these misreadings and no other fault.
fn count(case: &Case, has: impl Fn(Misreading) -> bool) -> u32 {
    // For each step: the glimpsed segments that it draws, a bit for each; and the points
    // that must be visited before it, or point 0, which never is, if it is forbidden.
    let (mut draws, mut needs) = ([[0_u32; 10]; 10], [[0 as Points; 10]; 10]);
    for (from, to) in (1..=9).flat_map(|from| (1..=9).map(move |to| (from, to))) {
        let middle = passed_over(from, to);
        let halves = middle
            .filter(|_| has(JumpHasHalves))
            .map(|m| [(from, m), (m, to)]);
        let is = |(x, y), (a, b)| (x, y) == (a, b) || !has(Directed) && (y, x) == (a, b);
        let drawn = |&glimpse: &(u8, u8)| {
            is(glimpse, (from, to)) || halves.iter().flatten().any(|&half| is(glimpse, half))
        };
        // A program that wants N matching steps never finds a second one for a repeat.
        let lost =
            |at: usize| has(RepeatCountsTwice) && case[..at].iter().any(|&s| is(s, case[at]));
        let bits = (0..case.len())
            .filter(|&at| drawn(&case[at]) && !lost(at))
            .map(|at| 1 << at);
        let (x, y) = (usize::from(from), usize::from(to));
        draws[x][y] = bits.sum();

        let distance = ((x - 1) / 3)
            .abs_diff((y - 1) / 3)
            .max(((x - 1) % 3).abs_diff((y - 1) % 3));
        let glimpsed = case
            .iter()
            .any(|&(a, b)| segment(a, b) == segment(from, to));
        needs[x][y] = match middle {
            None if distance == 2 && (has(NoKnightSteps) || has(NeighboursOnly)) => 1,
            None => 0,
            Some(_) if has(JumpsAlways) || glimpsed && has(GlimpsedMayJump) => 0,
            Some(_) if has(JumpsNever) || has(NeighboursOnly) => 1,
            Some(middle) => 1 << middle,
        };
    }
    let mut search = Search {
        draws,
        needs,
        shortest: if has(ShortPatterns) { 1 } else { 4 },
        all_drawn: (1 << case.len()) - 1,
        known: vec![0; (10 * 1024) << case.len()],
    };
    (1..=9)
        .map(|start| search.count_from(start, 1 << start, 0))
        .sum()
}

/// The brute force's search under any rules, remembering its results: it is run many times.
struct Search {
    draws: [[u32; 10]; 10],
    needs: [[Points; 10]; 10],
    shortest: u32,
    all_drawn: u32,
    /// For each state of `count_from`, its result plus 1; or 0 if that is not known yet.
    known: Vec<u32>,
}

impl Search {
    /// The patterns that begin with a path through `visited` to `last` that has `drawn`.
    fn count_from(&mut self, last: usize, visited: Points, drawn: u32) -> u32 {
        let state = (drawn as usize * 1024 + usize::from(visited)) * 10 + last;
        if self.known[state] > 0 {
            return self.known[state] - 1;
        }
        let is_pattern = drawn == self.all_drawn && visited.count_ones() >= self.shortest;
        let mut count = u32::from(is_pattern);
        for next in 1..10 {
            if visited & 1 << next == 0 && self.needs[last][next] & !visited == 0 {
                count += self.count_from(next, visited | 1 << next, drawn | self.draws[last][next]);
            }
        }
        self.known[state] = count + 1;
        count
    }
}
