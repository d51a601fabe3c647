//! The Clocks.

mod exhaustive;
mod file_mode;
mod notation;
#[path = "../../../src/bin/clocks.rs"]
pub mod solution;

use super::reader::Subject;

pub const SUBJECT: Subject = Subject {
    name: "clocks",
    sample: "9 9 12\n6 6 6\n6 3 6\n",
    answer: "4 5 8 9\n",
    max_mib: 1,
    solve: |input| {
        let board = solution::read_input(input)?.board;
        Ok(solution::spell(solution::solve(board)))
    },
    sets: [None, Some("quarters")],
};

crate::tests_for!(SUBJECT);
