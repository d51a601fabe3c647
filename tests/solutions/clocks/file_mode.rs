//! USACO's `clocks.in` and `clocks.out`.

use super::SUBJECT;
use crate::binaries::binary;
use crate::judge::data::sets::Sets;
use crate::judge::run::scratch::Scratch;
use crate::support::child::{finish, output_in};
use crate::support::Outcome;
use std::fs;
use std::io::Seek;
use std::process::Command;

/// Solved by move 1. It is on stdin, where file mode must not look.
const DECOY: &[u8] = b"9 9 12 9 9 12 12 12 12";

fn folder_with(input: impl AsRef<[u8]>) -> Scratch {
    let folder = Scratch::temporary().unwrap();
    fs::write(folder.join("clocks.in"), input).unwrap();
    folder
}

fn run_in(folder: &Scratch, arguments: &[&str]) -> Outcome {
    output_in(folder, &binary("clocks"), arguments, DECOY)
}

/// `tests/cases.rs` runs the cases that have an answer.
#[test]
fn a_refusal_names_the_file() {
    let mut refusals = 0;
    for case in Sets::of("clocks").unwrap().all_cases() {
        let test = case.load().unwrap();
        if test.is_refusal {
            let folder = folder_with(test.input);
            let on_stdin = String::from_utf8(test.expected).unwrap();
            let message = on_stdin.trim_end().replacen(": ", ": clocks.in: ", 1);
            assert_eq!(run_in(&folder, &[]), Outcome::refusal(&message));
            assert!(!folder.join("clocks.out").exists());
            refusals += 1;
        }
    }
    assert!(refusals > 0);
}

#[test]
fn the_files_are_announced_and_stdin_is_untouched() {
    let folder = folder_with(SUBJECT.sample);
    fs::write(folder.join("clocks.out"), "an older and longer answer\n").unwrap();
    fs::write(folder.join("decoy"), DECOY).unwrap();
    let mut stdin = fs::File::open(folder.join("decoy")).unwrap();
    let mut clocks = Command::new(binary("clocks"));
    let output = finish(
        clocks
            .current_dir(&*folder)
            .stdin(stdin.try_clone().unwrap()),
    );
    let stderr = "clocks: read clocks.in, wrote clocks.out\n".into();
    assert_eq!(
        output,
        Outcome {
            stderr,
            ..Outcome::answer("")
        }
    );
    assert_eq!(
        fs::read_to_string(folder.join("clocks.out")).unwrap(),
        "4 5 8 9\n"
    );
    assert_eq!(stdin.stream_position().unwrap(), 0);
}

#[test]
fn a_dash_forces_stdin() {
    let folder = folder_with(SUBJECT.sample);
    assert_eq!(run_in(&folder, &["-"]), Outcome::answer("1\n"));
    assert!(!folder.join("clocks.out").exists());
}

#[test]
fn bad_input_leaves_the_old_answer() {
    let folder = folder_with("9 9\n");
    fs::write(folder.join("clocks.out"), "kept\n").unwrap();
    let message = "clocks: clocks.in: found 2 of the 9 dials expected, from line 1 on";
    assert_eq!(run_in(&folder, &[]), Outcome::refusal(message));
    assert_eq!(
        fs::read_to_string(folder.join("clocks.out")).unwrap(),
        "kept\n"
    );
}

#[test]
fn an_unreadable_file_is_an_error_not_a_fall_back() {
    let [directory, broken_link] = [(); 2].map(|()| Scratch::temporary().unwrap());
    fs::create_dir(directory.join("clocks.in")).unwrap();
    std::os::unix::fs::symlink("nowhere", broken_link.join("clocks.in")).unwrap();
    for folder in [directory, broken_link] {
        let outcome = run_in(&folder, &[]);
        assert_eq!(
            outcome
                .exits(1)
                .says("clocks: clocks.in: cannot read: ")
                .stdout,
            ""
        );
    }
}

#[test]
fn an_unwritable_file_is_an_error() {
    let folder = folder_with(SUBJECT.sample);
    fs::create_dir(folder.join("clocks.out")).unwrap();
    run_in(&folder, &[])
        .exits(1)
        .says("clocks: cannot write clocks.out: ");
}
