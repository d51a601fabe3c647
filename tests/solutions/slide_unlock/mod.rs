//! Slide Unlock.

mod exhaustive;
mod forms;
#[path = "../../../src/bin/slide_unlock.rs"]
pub mod solution;
mod textbook;

use super::reader::Subject;

pub const SUBJECT: Subject = Subject {
    name: "slide_unlock",
    sample: "4\n2 4\n2 5\n8 5\n8 6\n",
    answer: "258\n",
    max_mib: 64,
    solve: |input| {
        let mut output = Vec::new();
        solution::write_answers(&solution::read_input(input)?.cases, &mut output).unwrap();
        Ok(String::from_utf8(output).unwrap())
    },
    sets: [None, Some("hihocoder")],
};

crate::tests_for!(SUBJECT);
