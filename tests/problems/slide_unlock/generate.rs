//! Cases for Slide Unlock. Most random segments fit no pattern, so most come from one.

use super::brute::{self, Case};
use crate::problems::random::Random;

pub fn input(random: &mut Random, round: usize, set: Option<&str>) -> String {
    // The steps visit every N from 0 to 8 and every T from 1 to 10, small and large in turn.
    let count = if set.is_some() { 1 + round * 3 % 10 } else { 1 };
    let case = |at: usize| match ((round + at) * 4 % 9, random.below(8)) {
        (n, 0) => arbitrary(random, n),
        (n, _) => glimpsed(random, n),
    };
    write(&(0..count).map(case).collect::<Vec<_>>(), set.is_some())
}

/// The inputs with one case fewer, then those with one segment fewer.
pub fn smaller(input: &str, set: Option<&str>) -> Vec<String> {
    let cases = brute::parse(input).unwrap_or_default();
    let edited = |edit: &dyn Fn(&mut Vec<Case>)| {
        let mut cases = cases.clone();
        edit(&mut cases);
        write(&cases, set.is_some())
    };
    let mut inputs = Vec::new();
    if cases.len() > 1 {
        inputs.extend((0..cases.len()).map(|at| edited(&|cases| drop(cases.remove(at)))));
    }
    for (at, case) in cases.iter().enumerate() {
        inputs.extend((0..case.len()).map(|s| edited(&|cases| _ = cases[at].remove(s))));
    }
    inputs
}

/// `n` segments of a random pattern.
pub fn glimpsed(random: &mut Random, n: usize) -> Case {
    let shortest = n.max(3);
    let (mut from, mut steps) = (1 + random.below(9) as u8, Vec::new());
    let mut visited = 1 << from;
    for _ in 0..shortest + random.below(9 - shortest) {
        let free = |&to: &u8| visited & 1 << to == 0 && brute::may_step(from, to, visited);
        let to = random.pick(&(1..=9).filter(free).collect::<Vec<_>>());
        steps.push((from, to));
        (from, visited) = (to, visited | 1 << to);
    }
    some_of(random, steps, n)
}

/// `n` different segments, which need not fit any pattern.
pub fn arbitrary(random: &mut Random, n: usize) -> Case {
    some_of(random, all_segments(), n)
}

pub fn all_segments() -> Case {
    (1..=9).flat_map(|y| (1..y).map(move |x| (x, y))).collect()
}

/// In any order and direction.
pub fn some_of(random: &mut Random, mut segments: Case, n: usize) -> Case {
    random.shuffle(&mut segments);
    segments[..n]
        .iter()
        .map(|&(x, y)| random.pick(&[(x, y), (y, x)]))
        .collect()
}

pub fn write(cases: &[Case], with_count: bool) -> String {
    let mut text = if with_count {
        format!("{}\n", cases.len())
    } else {
        String::new()
    };
    let digit = |number: u8| char::from(b'0' + number);
    for case in cases {
        text.extend([digit(case.len() as u8), '\n']);
        text.extend(
            case.iter()
                .flat_map(|&(x, y)| [digit(x), ' ', digit(y), '\n']),
        );
    }
    text
}
