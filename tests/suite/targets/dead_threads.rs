//! A helper whose thread dies has failed, although its exit code is 0.

use super::doubts::{judged_by, practise};
use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

/// Each prints `start`. Its thread then prints 12 divided by the number in its first argument
/// or, if it has none, on stdin. With each is a word of its trace after a division by zero.
const PYTHON: (&str, &str, &str) = (
    "t.py",
    "import sys, threading
def solve():
    print(12 // int(sys.argv[1] if sys.argv[1:] else input()))
print('start')
threading.Thread(target=solve).start()",
    "ZeroDivisionError",
);
const JAVA: (&str, &str, &str) = (
    "Main.java",
    r#"public class Main {
        public static void main(String[] a) {
            int n = Integer.parseInt(a.length > 0 ? a[0] : new java.util.Scanner(System.in).next());
            System.out.println("start");
            new Thread(null, () -> System.out.println(12 / n), "solve", 1 << 26).start();
        }
    }"#,
    "ArithmeticException",
);
const RUST: (&str, &str, &str) = (
    "t.rs",
    r#"fn main() {
        let from_stdin = || std::io::stdin().lines().next().unwrap().unwrap();
        let n: u32 = std::env::args().nth(1).unwrap_or_else(from_stdin).parse().unwrap();
        println!("start");
        let _ = std::thread::spawn(move || println!("{}", 12 / n)).join();
    }"#,
    "attempt to divide by zero",
);

/// What a caught panic leaves on stderr, for a checker that is a script.
const PANIC: &str = "echo \"thread '<unnamed>' panicked at check.rs:3:5:\" >&2";

fn stress(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!("make stress P=p {NO_HURRY} {settings}"))
}

fn its_death_is_seen((file, source, trace): (&str, &str, &str)) {
    let repo = &Repo::new();
    repo.add_case("p/1", "0\n", "start\n");
    repo.write(file, source);
    repo.script("gen", "echo $((2 - $1))"); // 1, and then 0
    repo.script("right", "read n; echo start; echo $((n ? 12 / n : 0))");

    for program in [file, "right"] {
        let settings = format!("SRC={program} BRUTE={file} GEN=gen");
        stress(repo, &format!("{settings} COUNT=1")).exits(0);
        stress(repo, &format!("{settings} COUNT=2"))
            .exits(FAILED)
            .says(&format!("the brute force {file} failed (a thread died"))
            .says("so there is no verdict")
            .says(trace)
            .says("the generated input:\n    0↵")
            .omits("WA");
        let saved = repo.snapshot("target/stress");
        assert_eq!(saved.len(), 1, "the input, and no cut answer");
        assert_eq!(saved[0].1, b"0\n");
    }

    let settings = format!("SRC=/bin/cat BRUTE=/bin/cat GEN={file} COUNT=1");
    stress(repo, &format!("{settings} SEED=1")).exits(0);
    stress(repo, &format!("{settings} SEED=0"))
        .exits(FAILED)
        .says(&format!(
            "the generator {file} failed on seed 0 (a thread died"
        ))
        .says(trace);

    // A submission is judged by its output and its exit code, as on a real judge.
    repo.shell(&format!("make practice P=p SRC={file} {NO_HURRY}"))
        .exits(0);
    repo.script("brute", "echo start");
    stress(
        repo,
        &format!("SRC={file} BRUTE=brute GEN=gen SEED=2 COUNT=1"),
    )
    .exits(0);

    repo.write("testdata/p/2.in", "0\n");
    repo.shell(&format!("make answers P=p SRC={file} {NO_HURRY}"))
        .exits(FAILED)
        .says("2: a thread died");
}

#[test]
fn in_python() {
    if have("python3") {
        its_death_is_seen(PYTHON);
    }
}

#[test]
fn in_java() {
    if have("javac") {
        its_death_is_seen(JAVA);
    }
}

#[test]
fn in_rust() {
    its_death_is_seen(RUST);
}

#[test]
fn other_words_on_stderr_are_no_death() {
    let repo = &Repo::new();
    repo.add_case("p/1", "1\n", "1\n");
    let chatter = "echo \"Exception: thread 'a' is done\" >&2";
    repo.script("gen", &format!("{chatter}; echo $1"));
    repo.script("brute", &format!("{chatter}; cat"));
    stress(repo, "SRC=/bin/cat BRUTE=brute GEN=gen COUNT=2").exits(0);
}

#[test]
fn a_checker_or_an_interactor_in_rust_cannot_accept_after_a_panic() {
    for role in ["CHECKER", "INTERACTOR"] {
        for (protocol, accept, reject) in [("testlib", 0, 1), ("kattis", 42, 43)] {
            let ending_with = |code| {
                let repo = judged_by(role, &format!("read answer; {PANIC}; exit {code}"));
                practise(&repo, &format!("PROTOCOL={protocol}"))
            };
            ending_with(accept)
                .exits(FAILED)
                .says("failed (a thread died")
                .omits("AC ");
            // It may catch a panic in order to reject.
            ending_with(reject).says("a (WA), b (WA)");
        }
    }
}

#[test]
fn nor_can_it_give_full_points_after_a_panic() {
    for role in ["CHECKER", "INTERACTOR"] {
        let judged = |helper: String, settings: &str| {
            let repo = judged_by(role, &format!("read answer; {helper}"));
            practise(&repo, settings)
        };
        for full in ["echo points 100 >&2; exit 7", "echo points 1 >&2; exit 7"] {
            judged(full.into(), "").exits(0);
            judged(format!("{PANIC}; {full}"), "")
                .exits(FAILED)
                .says("failed (a thread died, despite exit code 7)")
                .says("panicked at check.rs")
                .omits("AC ");
        }
        for (partial, settings) in [
            ("echo points 50 >&2; exit 7", ""),
            ("echo points 50 >&2", ""),
            (
                "echo 0.5 > $3/score_multiplier.txt; exit 42",
                "PROTOCOL=kattis",
            ),
        ] {
            judged(format!("{PANIC}; {partial}"), settings).says("a (WA), b (WA)");
        }
    }
}

#[test]
fn a_crash_of_the_main_thread_needs_no_such_words() {
    let panic = "echo \"thread 'main' panicked at check.rs:3:5:\" >&2; exit 101";
    practise(&judged_by("CHECKER", panic), "")
        .exits(FAILED)
        .says("failed (exit code 101)");
}
