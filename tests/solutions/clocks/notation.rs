//! Hours or quarter turns.

use crate::bare;
use crate::binaries::run;
use crate::judge::data::problems::source_of;
use crate::problems::clocks::brute;
use crate::support::{child::output_in, Outcome};

const NINE_THREES: &str = "3 3 3\n3 3 3\n3 3 3\n";

fn noted(board: &str, note: &str) -> Outcome {
    let stderr = format!("clocks: note: {note}\n");
    Outcome {
        stderr,
        ..Outcome::answer(&brute::answer(board).unwrap())
    }
}

#[test]
fn nine_threes_are_hours_with_a_note() {
    let note = "nine 3s were read as hours, not as quarter turns";
    assert_eq!(run("clocks", NINE_THREES), noted("1 1 1 1 1 1 1 1 1", note));
}

#[test]
fn the_constant_makes_nine_threes_quarter_turns() {
    let source = std::fs::read_to_string(source_of("clocks")).unwrap();
    let flipped = source.replace("ARE_HOURS: bool = true;", "ARE_HOURS: bool = false;");
    let (folder, _) = bare::compile("rustc".as_ref(), flipped.as_bytes(), "2021").unwrap();
    let run = |input: &str| output_in(&folder, &folder.join("main"), &[], input.as_bytes());
    let note = "nine 3s were read as quarter turns, not as hours";
    assert_eq!(run(NINE_THREES), noted("9 9 9 9 9 9 9 9 9", note));
    assert_eq!(run("9 9 12 6 6 6 6 3 6"), Outcome::answer("4 5 8 9\n"));
}

#[test]
fn only_zeros_and_threes_together_get_the_note() {
    let note = "0s and 3s were read as quarter turns; for hours, write 12 for 0";
    assert_eq!(
        run("clocks", "3 0 0 0 0 0 0 0 3"),
        noted("9 12 12 12 12 12 12 12 9", note)
    );
    assert_eq!(run("clocks", "0 0 0 0 0 0 0 0 0"), Outcome::answer("\n"));
    assert_eq!(
        run("clocks", "3 3 0 2 2 2 2 1 2"),
        Outcome::answer("4 5 8 9\n")
    );
}

#[test]
fn any_mix_is_refused() {
    for (hour, quarter) in [6, 9, 12]
        .into_iter()
        .flat_map(|h| (0..3).map(move |q| (h, q)))
    {
        for (first, second, notation) in
            [(hour, quarter, "hours"), (quarter, hour, "quarter turns")]
        {
            let message = format!(
                "clocks: line 3: found \"{second}\", expected {notation} like the earlier \
                 {first}: hours and quarter turns do not mix"
            );
            let input = format!("3 {first} 3\n3 3 3\n3 3 {second}\n");
            assert_eq!(run("clocks", input), Outcome::refusal(&message));
        }
    }
}

#[test]
fn no_other_number_is_a_dial() {
    for number in [4, 5, 7, 8, 10, 11, 13, 15, 24] {
        let found = format!("clocks: line 1: found \"{number}\", expected a dial");
        run("clocks", format!("{number} 3 3 3 3 3 3 3 3"))
            .exits(1)
            .says(&found);
    }
}
