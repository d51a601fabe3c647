//! `make answers`.

use super::{Repo, FAILED, NO_HURRY};

#[test]
fn it_writes_only_the_missing_answers_of_runs_that_succeed() {
    let repo = Repo::new();
    for (file, text) in [
        ("kept.in", "1"),
        ("kept.ans", "mine"),
        ("big/new.in", "2"),
        ("in/a.txt", "3"),
        ("crash.in", "0"),
        ("flood.in", "9"),
        ("mute.in", "8"),
    ] {
        repo.write(&format!("testdata/p/{file}"), format!("{text}\n"));
    }
    repo.script(
        "reference",
        "read n; case $n in 9) yes;; 8) ;; *) echo $((2 * n)); [ $n != 0 ]; esac",
    );
    let make =
        |target: &str| repo.shell(&format!("make {target} P=p SRC=reference OL=1 {NO_HURRY}"));
    make("practice").says("crash.in has no answer: add crash.out, or let `make answers`");

    let outcome = make("answers");
    outcome
        .exits(FAILED)
        .says("RE  crash")
        .says("OLE flood")
        .says("mute: the output is empty");
    assert_eq!(outcome.last_line(), "2 of 5 missing answers written");
    assert_eq!(repo.read("testdata/p/kept.ans"), "mine\n");
    assert_eq!(repo.read("testdata/p/big/new.ans"), "4\n");
    assert_eq!(repo.read("testdata/p/out/a.txt"), "6\n");
    assert_eq!(repo.snapshot("testdata/p").len(), 9);
}

/// A limit on the size of files kills the tool, as any signal might, in the middle of a write.
#[test]
fn a_kill_leaves_no_part_of_an_answer() {
    let repo = Repo::new();
    repo.write("testdata/p/1.in", "1\n");
    repo.script("reference", "seq 200000");
    let answers = format!("make answers P=p SRC=reference {NO_HURRY}");
    // The answer is over this limit, and the file that tests for a full disk is under it.
    repo.shell(&format!("ulimit -Sf 400; {answers}"))
        .exits(FAILED)
        .says("File size limit exceeded");
    assert!(!repo.path("testdata/p/1.out").exists());

    repo.shell(&answers).exits(0);
    repo.shell(&format!("make practice P=p SRC=reference {NO_HURRY}"))
        .exits(0)
        .omits("not run");
}

#[test]
fn only_a_typed_program_writes_answers() {
    let repo = Repo::new();
    repo.write("src/bin/a.rs", r#"fn main() { println!("7") }"#);
    repo.write("testdata/a/neg.in", "-1\n");
    repo.script("testdata/a/mine", "echo 8");
    repo.shell("make practice P=a")
        .says("let `make answers` write it, with a program that you trust as SRC=");
    for (file, stored, typed) in [
        ("a/settings.txt", "", ""),
        ("a/settings.txt", "SRC=mine", ""),
        ("a/settings.txt", "SRC=mine", "SRC="),
        ("settings.txt", "SRC=a/mine", ""),
    ] {
        repo.write(&format!("testdata/{file}"), stored);
        let before = repo.snapshot("testdata");
        repo.shell(&format!("make answers P=a {typed}"))
            .exits(FAILED)
            .says("type SRC= with a program that you trust");
        assert_eq!(repo.snapshot("testdata"), before);
    }

    repo.shell(&format!("make answers P=a SRC=src/bin/a.rs {NO_HURRY}"))
        .exits(0);
    assert_eq!(repo.read("testdata/a/neg.out"), "7\n");
    repo.shell("make answers P=a")
        .exits(0)
        .says("every input has an answer already");
}

#[test]
fn a_problem_with_no_input_is_an_error() {
    let repo = Repo::new();
    repo.script("reference", "echo hello");
    repo.shell("make new P=fresh; mkdir testdata/bare testdata/clocks/none")
        .exits(0);
    repo.write("testdata/halves/1.out", "1\n");
    repo.write("testdata/odd/1.dat", "1\n");
    let answers = |words| repo.shell(&format!("make answers SRC=reference {NO_HURRY} {words}"));
    for (words, message) in [
        ("P=bare", "testdata/bare has no input"),
        ("P=fresh", "testdata/fresh has no input"),
        ("P=halves", "testdata/halves has no input"),
        ("P=odd", "not run, in testdata/odd: 1.dat"),
        ("P=clocks SET=none", "testdata/clocks/none has no input"),
    ] {
        answers(words)
            .exits(FAILED)
            .says(message)
            .omits("every input");
    }

    // Some problems read nothing.
    repo.write("testdata/bare/1.in", "");
    answers("P=bare").exits(0);
    assert_eq!(repo.read("testdata/bare/1.out"), "hello\n");
    answers("P=bare").exits(0).says("every input has an answer");
}

/// Together the answers are twice as large as the memory that the shell allows.
#[test]
fn the_answers_are_not_all_held_in_memory() {
    let repo = Repo::new();
    for number in 1..=64 {
        repo.write(&format!("testdata/p/{number}.in"), "1\n");
    }
    repo.write("answer", "1234567\n".repeat(250_000));
    repo.script("reference", r#"exec cat "$(dirname "$0")/answer""#);
    let answers = format!("make answers P=p SRC=reference {NO_HURRY}");
    repo.shell(&format!("ulimit -d 64000; {answers}"))
        .exits(0)
        .says("64 of 64 missing answers written");
}
