//! Slide Unlock.

mod exhaustive;
mod forms;
#[path = "../../../src/bin/slide_unlock.rs"]
pub mod solution;

use super::reader::{self, Subject};
use crate::targets::{with_real_cases, NO_HURRY};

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

reader::tests_for!(SUBJECT);

#[test]
fn the_textbook_solution_passes_the_cases() {
    let textbook = "SRC=tests/right/slide_unlock.rs";
    let line = format!("make practice P=slide_unlock {textbook} STRICT=1 {NO_HURRY}");
    let outcome = with_real_cases("slide_unlock").shell(&line);
    assert!(outcome.exits(0).stdout.matches("AC  ").count() > 12);
}
