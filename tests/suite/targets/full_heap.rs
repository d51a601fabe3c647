//! A Java thread that fills the heap may leave only one line on stderr, and exit code 0.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

/// Any JDK prints that line if its handler for uncaught exceptions throws, as it does by itself
/// when no memory is left. `SOLVE` stands for the thread's work.
const TEMPLATE: &str = r#"public class Main {
    public static void main(String[] a) {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> { throw (Error) error; });
        new Thread(null, () -> { SOLVE }, "t", 1 << 26).start();
    }
    static void fill() { throw new OutOfMemoryError(); }
}"#;
const START: &str = r#"System.out.println("start");"#;
const END: &str = r#"System.out.println("end");"#;
const LAST_WORDS: &str = "java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler";

/// Its second case has no answer yet.
fn solved_by(solve: &str) -> Repo {
    let repo = Repo::new();
    repo.add_case("p/1", "1\n", "start\nend\n");
    repo.write("testdata/p/2.in", "2\n");
    repo.write("Main.java", TEMPLATE.replace("SOLVE", solve));
    repo
}

fn make(repo: &Repo, words: &str) -> Outcome {
    repo.shell(&format!("make {words} P=p SRC=Main.java ML=256 {NO_HURRY}"))
}

#[test]
fn it_is_mle_and_no_answer_is_stored() {
    if have("javac") {
        for printed_before in [START, ""] {
            let repo = &solved_by(&format!("{printed_before} fill(); {END}"));
            make(repo, "practice CASE=1")
                .exits(FAILED)
                .says("MLE 1")
                .says(LAST_WORDS);
            make(repo, "answers").exits(FAILED).says("MLE 2");
            assert!(!repo.path("testdata/p/2.out").exists());
        }
    }
}

#[test]
fn a_larger_heap_is_tried_for_the_answer_too() {
    if have("javac") {
        let needs_230_mb = "if (Runtime.getRuntime().maxMemory() < 230 << 20) fill();";
        let repo = &solved_by(&format!("{needs_230_mb} {START} {END}"));
        make(repo, "answers").exits(0);
        assert_eq!(repo.read("testdata/p/2.out"), "start\nend\n");
    }
}

#[test]
fn a_whole_answer_before_it_is_still_ac() {
    if have("javac") {
        let repo = &solved_by(&format!("{START} {END} fill();"));
        make(repo, "practice CASE=1").exits(0).says("AC  1");
    }
}

#[test]
fn another_error_in_that_line_is_a_dead_thread_but_no_mle() {
    if have("javac") {
        let repo = &solved_by(&format!("{START} throw new StackOverflowError();"));
        make(repo, "practice CASE=1")
            .exits(FAILED)
            .says("WA  1")
            .says("A thread died");
        make(repo, "answers").exits(FAILED).says("2: a thread died");
    }
}

#[test]
fn a_helper_that_ends_so_has_failed() {
    if have("javac") {
        let repo = &solved_by("fill();");
        repo.script("gen", "echo $1");
        let stress = format!("make stress P=p SRC=/bin/cat GEN=gen COUNT=1 {NO_HURRY}");
        for role in ["BRUTE", "CHECKER"] {
            repo.shell(&format!("{stress} {role}=Main.java"))
                .exits(FAILED)
                .says("Main.java failed (a thread died")
                .says(LAST_WORDS);
        }
    }
}
