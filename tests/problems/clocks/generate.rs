//! Boards for The Clocks, made by undoing a chosen answer.

use super::brute::{self, Dials};
use crate::problems::random::Random;

pub fn input(random: &mut Random, round: usize, set: Option<&str>) -> String {
    // Steps of 10 visit all the lengths from 1 to 27, short and long in turn.
    let mut length = 1 + round * 10 % 27;
    loop {
        let mut moves: Vec<u8> = (1..=9).flat_map(|number| [number; 3]).collect();
        random.shuffle(&mut moves);
        match solved_by(&moves[..length], set) {
            Some(input) => return input,
            None => length = 1 + random.below(27),
        }
    }
}

/// The boards whose answer is one move shorter.
pub fn smaller(input: &str, set: Option<&str>) -> Vec<String> {
    let moves = brute::parse(input)
        .and_then(brute::best_moves)
        .unwrap_or_default();
    let without = |at: usize| solved_by(&[&moves[..at], &moves[at + 1..]].concat(), set);
    let mut boards: Vec<String> = (0..moves.len()).filter_map(without).collect();
    boards.dedup();
    boards
}

/// None for the two boards that the statements leave open: solved, and nine 3s.
fn solved_by(moves: &[u8], set: Option<&str>) -> Option<String> {
    // Three more of a move undo it.
    let dials = moves
        .iter()
        .flat_map(|&number| [number; 3])
        .fold(0, brute::turn);
    let text = draw(dials, set.is_none());
    (dials != 0 && text.split_whitespace().any(|dial| dial != "3")).then_some(text)
}

pub fn draw(dials: Dials, as_hours: bool) -> String {
    let names = if as_hours {
        ["12", "3", "6", "9"]
    } else {
        ["0", "1", "2", "3"]
    };
    let mut text = String::with_capacity(27);
    for place in (0..9).rev() {
        text += names[(dials >> (3 * place) & 3) as usize];
        text.push(if place % 3 == 0 { '\n' } else { ' ' });
    }
    text
}
