//! The record of an exchange.

use crate::judge::run::scratch::Scratch;
use crate::judge::run::transcript::{Transcript, FILE, INTERACTOR, SUBMISSION};

fn record(pieces: &[(u8, &str)]) -> String {
    let folder = Scratch::temporary().unwrap();
    let mut transcript = Transcript::create_in(&folder).unwrap();
    for (speaker, words) in pieces {
        transcript.add(*speaker, words.as_bytes());
    }
    transcript.finish();
    std::fs::read_to_string(folder.join(FILE)).unwrap()
}

#[test]
fn each_line_is_marked_however_it_arrives() {
    let pieces = [
        (SUBMISSION, "? 1"),
        (SUBMISSION, "0\n\n? 2"),
        (INTERACTOR, "no\nyes\n"),
    ];
    assert_eq!(record(&pieces), ">? 10\n>\n>? 2\n<no\n<yes\n");
}

#[test]
fn a_long_one_keeps_its_start_and_its_end() {
    let line = "x".repeat(9_999) + "\n";
    let mut pieces = vec![(INTERACTOR, &*line); 2_000];
    pieces.insert(0, (SUBMISSION, "first\n"));
    pieces.push((SUBMISSION, "last\n"));
    let kept = record(&pieces);
    assert!(kept.starts_with(">first\n<x") && kept.ends_with("x\n>last\n"));
    assert!((16 << 20..17 << 20).contains(&kept.len()) && kept.contains(" bytes are left out"));
}
