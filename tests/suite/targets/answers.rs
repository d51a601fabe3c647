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
