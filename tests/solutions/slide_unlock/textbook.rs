//! The textbook solution, in `tests/right/`.

use crate::judge::data::sets::Sets;
use crate::judge::grade::compare::compare_lines;
use crate::judge::run::scratch::Scratch;
use crate::problems::slide_unlock::{brute, generate};
use crate::support::child::{finish, output_in};
use crate::support::Outcome;
use std::process::Command;

pub struct Textbook(Scratch);

impl Textbook {
    pub fn compile() -> Textbook {
        let folder = Scratch::for_building().unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "tests/right/slide_unlock.rs", "--out-dir"]);
        finish(rustc.arg(&*folder)).exits(0);
        Textbook(folder)
    }

    pub fn run(&self, input: &[u8]) -> Outcome {
        output_in(&self.0, &self.0.join("slide_unlock"), &[], input)
    }
}

/// It reads only the main format, and a user may have stored a case in another.
fn is_in_the_main_format(input: &[u8]) -> bool {
    let cases = brute::parse(&String::from_utf8_lossy(input));
    cases.is_some_and(|cases| generate::write(&cases, false).as_bytes() == input)
}

#[test]
fn the_textbook_solution_passes_the_cases() {
    let textbook = Textbook::compile();
    let mut passed = 0;
    for case in Sets::of("slide_unlock").unwrap().cases(None).unwrap() {
        let test = case.load().unwrap();
        if !test.is_refusal && is_in_the_main_format(&test.input) {
            let outcome = textbook.run(&test.input);
            let comparison = compare_lines(&test.expected, outcome.exits(0).stdout.as_bytes());
            assert!(
                comparison.is_accepted(true),
                "{} gives {outcome:?}",
                case.name
            );
            passed += 1;
        }
    }
    assert!(passed > 12);
}
