//! The lines above the numbers: a title is skipped, but never in silence.

use super::support::Outcome;
use crate::binaries::run;
use crate::reader::Subject;

pub fn data_behind_a_label_is_refused(subject: &Subject) {
    for (problem, input, label, numbers) in [
        (
            "slide_unlock",
            "Input: 3 1 2 2 3 3 1\nOutput:\n0\n",
            "Input:",
            7,
        ),
        ("slide_unlock", "Case 1: 1 1 2\n1 1 3\n", "Case", 3),
        ("slide_unlock", "输入 １，１，２\n1 1 3\n", "输入", 3),
        (
            "clocks",
            "Input: 9 9 12 6 6 6 6 3 6\n3 3 3 6 6 6 9 9 9\n",
            "Input:",
            9,
        ),
    ] {
        if problem != subject.name {
            continue;
        }
        for (above, line) in [("", 1), ("Sample\r\n\r\n", 3)] {
            let message = format!(
                "{problem}: line {line}: found \"{label}\" (not a number), \
                 expected no label before the {numbers} numbers on this line"
            );
            let outcome = run(problem, format!("{above}{input}"));
            assert_eq!(outcome, Outcome::refusal(&message));
        }
    }
}

pub fn an_invisible_mark_does_not_make_a_title(subject: &Subject) {
    for mark in "\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}".chars() {
        let outcome = run(subject.name, format!("{mark}{}", subject.sample));
        assert_eq!(outcome, Outcome::answer(subject.answer), "{mark:?}");
    }
}

pub fn skipped_lines_are_named_in_one_note(subject: &Subject) {
    let many = "Part 1\n".repeat(1000);
    let titles: [(&[u8], &str); 8] = [
        (b"Sample Input 0\n", "line 1 was skipped as a title"),
        (
            "P1213 输入 #1\n".as_bytes(),
            "line 1 was skipped as a title",
        ),
        (b"Test 1 of 3\n", "line 1 was skipped as a title"),
        (b"\nO\n", "line 2 was skipped as a title"),
        // In GBK, and in Latin-1.
        (b"\xca\xe4\xc8\xeb #1\r\n", "line 1 was skipped as a title"),
        (b"Entr\xe9e 1\n", "line 1 was skipped as a title"),
        (
            b"P1213\rCopy\rInput 2\r",
            "lines 1 to 3 were skipped as titles",
        ),
        (many.as_bytes(), "lines 1 to 1000 were skipped as titles"),
    ];
    for (title, note) in titles {
        let expected = Outcome {
            stderr: format!("{}: note: {note}\n", subject.name),
            ..Outcome::answer(subject.answer)
        };
        let input = [title, subject.sample.as_bytes()].concat();
        assert_eq!(run(subject.name, input), expected);
    }
}

pub fn a_refusal_names_the_skipped_lines(subject: &Subject) {
    for (problem, input, error) in [
        (
            "clocks",
            "l2 9 12\n6 6 6\n6 3 6\n",
            "found 6 of the 9 dials expected, from line 2 on",
        ),
        (
            "clocks",
            "Input 1\n",
            "found no numbers at the start of a line, expected nine dials",
        ),
        (
            "slide_unlock",
            "N=2\n1 2\n",
            "line 2: found \"2\", expected a pair: a segment needs two points on one line",
        ),
    ] {
        if problem != subject.name {
            continue;
        }
        let message = format!("{problem}: {error} (line 1 was skipped as a title)");
        assert_eq!(run(problem, input), Outcome::refusal(&message));
    }
}
