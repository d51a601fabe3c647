//! Slide Unlock by brute force: list every pattern, and keep those that contain the segments.
//! A program by itself. It reads clean input: one case, several, or a count T and T cases.

use std::io::{self, Read};
use std::process::ExitCode;

pub type Case = Vec<(u8, u8)>;
/// Segments, a bit for each.
pub type Segments = u64;
/// Points 1 to 9, a bit for each.
pub type Points = u16;

pub fn main() -> ExitCode {
    let mut input = String::new();
    match io::stdin()
        .read_to_string(&mut input)
        .ok()
        .and_then(|_| answer(&input))
    {
        Some(answer) => print!("{answer}"),
        None => {
            eprintln!("expected cases of N (0 to 8) and N pairs of points (1 to 9)");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

pub fn answer(input: &str) -> Option<String> {
    answer_among(&patterns(), input)
}

pub fn answer_among(patterns: &[Segments], input: &str) -> Option<String> {
    let mut answer = String::new();
    for case in parse(input)? {
        let mut glimpsed = 0;
        for (x, y) in case {
            glimpsed |= segment(x, y);
        }
        let containing = patterns
            .iter()
            .filter(|&&drawn| drawn & glimpsed == glimpsed);
        answer += &format!("{}\n", containing.count());
    }
    Some(answer)
}

/// The segments of each pattern.
pub fn patterns() -> Vec<Segments> {
    let mut patterns = Vec::new();
    each_path(&may_step, &mut |path| {
        if path.len() >= 4 {
            patterns.push(
                path.windows(2)
                    .fold(0, |set, step| set | segment(step[0], step[1])),
            );
        }
    });
    patterns
}

/// Depth-first search for every path of distinct points whose steps obey `rule`.
pub fn each_path(rule: &impl Fn(u8, u8, Points) -> bool, visit: &mut impl FnMut(&[u8])) {
    for start in 1..10 {
        extend(&mut vec![start], 1 << start, rule, visit);
    }
}

fn extend(
    path: &mut Vec<u8>,
    visited: Points,
    rule: &impl Fn(u8, u8, Points) -> bool,
    visit: &mut impl FnMut(&[u8]),
) {
    visit(path);
    let from = path[path.len() - 1];
    for to in 1..10 {
        if visited & 1 << to == 0 && rule(from, to, visited) {
            path.push(to);
            extend(path, visited | 1 << to, rule, visit);
            path.pop();
        }
    }
}

/// The statement's rule: a step may pass over a point only if that was visited before.
pub fn may_step(from: u8, to: u8, visited: Points) -> bool {
    match passed_over(from, to) {
        Some(point) => visited & 1 << point != 0,
        None => true,
    }
}

pub fn passed_over(from: u8, to: u8) -> Option<u8> {
    match (from.min(to), from.max(to)) {
        (1, 3) => Some(2),
        (1, 7) => Some(4),
        (3, 9) => Some(6),
        (7, 9) => Some(8),
        (1, 9) | (2, 8) | (3, 7) | (4, 6) => Some(5),
        _ => None,
    }
}

/// Numbers the pairs 1 1, 1 2, 2 2, 1 3, ... 9 9 from bit 0 on, whichever point comes first.
pub fn segment(x: u8, y: u8) -> Segments {
    let (low, high) = (x.min(y), x.max(y));
    1 << (high * (high - 1) / 2 + low - 1)
}

pub fn parse(input: &str) -> Option<Vec<Case>> {
    let numbers: Vec<usize> = input
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    let widths = input
        .split(['\n', '\r'])
        .map(|line| line.split_whitespace().count());
    let counted = *numbers.first()? != 0 && widths.filter(|&width| width > 0).take(2).eq([1, 1]);
    let (mut rest, mut cases) = (numbers[usize::from(counted)..].iter(), Vec::new());
    while let Some(&n) = rest.next() {
        let mut point = || {
            rest.next()
                .filter(|point| (1..=9).contains(*point))
                .map(|&p| p as u8)
        };
        cases.push(
            (0..n)
                .map(|_| Some((point()?, point()?)))
                .collect::<Option<Case>>()?,
        );
    }
    let whole = !counted || cases.len() == numbers[0];
    (whole && cases.iter().all(|case| case.len() <= 8)).then_some(cases)
}
