//! Explains a wrong answer to The Clocks by replaying it.

use super::{brute, generate::draw};
use crate::judge::report::{counted, indent};

pub fn diagnose(input: &str, expected: &str, actual: &str) -> Option<String> {
    let start = brute::parse(input)?;
    let mut moves = Vec::new();
    for word in actual.split_whitespace() {
        match word.as_bytes() {
            [digit @ b'1'..=b'9'] => moves.push(digit - b'0'),
            _ => {
                let word: String = word.chars().take(20).collect();
                return Some(format!(
                    "{word:?} is no move: print only 1 to 9, a space between."
                ));
            }
        }
    }
    let end = moves.iter().copied().fold(start, brute::turn);
    let (made, enough) = (moves.len(), expected.split_whitespace().count());
    Some(if end != 0 {
        let as_hours = input
            .split_whitespace()
            .all(|dial| !["0", "1", "2"].contains(&dial));
        let board = indent(&draw(end, as_hours));
        format!("These moves do not solve the board. They end on:\n{board}")
    } else if made > enough {
        format!(
            "These moves do solve the board, but they are too many: {}, not {enough}.\n\
             Four of the same move change nothing.",
            counted(made, "move")
        )
    } else if !moves.is_sorted() {
        "These moves do solve the board, but they are out of order: the lowest come first.".into()
    } else {
        "These moves are the best answer: check this case's expected file.".into()
    })
}
