//! The Clocks by brute force: try all 4^9 choices of moves, and keep the best that works.
//! A program by itself. It reads clean input in either notation, nine 3s as hours.

use std::io::{self, Read};
use std::process::ExitCode;

/// An octal digit for each dial, A first: its quarter turns past twelve.
pub type Dials = u32;

/// The third bit of each digit catches the carry, and this mask drops it.
const MASK: Dials = 0o333_333_333;
const MOVES: [Dials; 9] = [
    0o110_110_000,
    0o111_000_000,
    0o011_011_000,
    0o100_100_100,
    0o010_111_010,
    0o001_001_001,
    0o000_110_110,
    0o000_000_111,
    0o000_011_011,
];

pub fn main() -> ExitCode {
    let mut input = String::new();
    match io::stdin()
        .read_to_string(&mut input)
        .ok()
        .and_then(|_| answer(&input))
    {
        Some(answer) => print!("{answer}"),
        None => {
            eprintln!("expected nine dials, all as hours or all as quarter turns");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

pub fn answer(input: &str) -> Option<String> {
    Some(spell(&best_moves(parse(input)?)?))
}

pub fn best_moves(start: Dials) -> Option<Vec<u8>> {
    let mut best = None;
    try_all(start, 1, &mut Vec::new(), &mut |end, moves| {
        if end == 0 {
            keep_better(&mut best, moves);
        }
    });
    best
}

/// Makes each move from `next` to 9 up to three times, in every combination.
pub fn try_all(
    mut dials: Dials,
    next: u8,
    moves: &mut Vec<u8>,
    visit: &mut impl FnMut(Dials, &[u8]),
) {
    if next > 9 {
        return visit(dials, moves);
    }
    for _ in 0..4 {
        try_all(dials, next + 1, moves, visit);
        dials = turn(dials, next);
        moves.push(next);
    }
    moves.truncate(moves.len() - 4);
}

pub fn turn(dials: Dials, number: u8) -> Dials {
    (dials + MOVES[usize::from(number) - 1]) & MASK
}

/// Shorter is better; at equal length, lower.
pub fn keep_better(best: &mut Option<Vec<u8>>, moves: &[u8]) {
    match best {
        Some(best) if (best.len(), &best[..]) <= (moves.len(), moves) => {}
        _ => *best = Some(moves.to_vec()),
    }
}

pub fn parse(input: &str) -> Option<Dials> {
    let dials: Vec<u32> = input
        .split_whitespace()
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    let hours = dials.iter().all(|dial| [3, 6, 9, 12].contains(dial));
    if dials.len() != 9 || !(hours || dials.iter().all(|&dial| dial < 4)) {
        return None;
    }
    Some(dials.iter().fold(0, |packed, &dial| {
        packed * 8 + if hours { dial / 3 % 4 } else { dial }
    }))
}

pub fn spell(moves: &[u8]) -> String {
    moves
        .iter()
        .map(u8::to_string)
        .collect::<Vec<_>>()
        .join(" ")
        + "\n"
}
