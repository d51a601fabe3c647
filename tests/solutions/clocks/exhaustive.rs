//! Every board, text in and text out.

use super::SUBJECT;
use crate::binaries::assert_answer;
use crate::problems::clocks::{brute, generate::draw};
use std::collections::HashMap;

#[test]
fn every_board_in_both_notations() {
    let mut best = HashMap::<brute::Dials, Option<Vec<u8>>>::new();
    brute::try_all(0, 1, &mut Vec::new(), &mut |effect, moves| {
        // These moves solve the board that lacks their effect on each dial.
        let board = (0o444_444_444 - effect) & 0o333_333_333;
        brute::keep_better(best.entry(board).or_default(), moves);
    });
    assert_eq!(best.len(), 262_144);

    let nine_threes = draw(0o333_333_333, false);
    for (&board, moves) in &best {
        let answer = brute::spell(moves.as_ref().unwrap());
        for input in [draw(board, true), draw(board, false)] {
            // As quarter turns, nine 3s needs the constant flipped: see `notation`.
            if board != 0o333_333_333 || input != nine_threes {
                let given = (SUBJECT.solve)(input.as_bytes()).unwrap_or_else(|error| error);
                assert_answer("clocks", &input, &answer, &given);
            }
        }
    }
}
