//! A failure names the line, from a second build that has no say in the verdict.

use super::{square, with_square, Repo, FAILED, NO_HURRY, OLD_RUSTC};
use crate::support::have;

/// A program whose line 4 is `statement`, with the input in `n`.
fn rust(statement: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let n: i32 = text.trim().parse().unwrap();
            {statement}
        }}"
    )
}

const OVERFLOW: &str = r#"println!("{}", n * n);"#;

fn builds_in(repo: &Repo) -> usize {
    repo.path("target/cache").read_dir().unwrap().count()
}

#[test]
fn the_first_wrong_answer_names_its_overflow_after_the_verdict() {
    let repo = with_square();
    repo.add_case("square/2", "200000\n", "40000000000\n");
    let outcome = square(&repo, "a.rs", &rust(OVERFLOW), "");
    let found =
        format!("line 4 overflows: attempt to multiply with overflow\n        {OVERFLOW}\n");
    let (before, after) = outcome.exits(FAILED).stdout.split_once(&found).unwrap();
    assert!(before.contains("WA  1") && before.contains("1410065408"));
    assert!(after.contains("WA  2") && !after.contains("overflow"));
}

#[test]
fn an_overflow_inside_std_is_traced_to_the_users_line() {
    // A file of std that is on the way has this name too.
    let source = rust(r#"println!("{}", (0..n).map(|_| n).sum::<i32>());"#);
    square(&with_square(), "accum.rs", &source, "").says("line 4 overflows: attempt to add");
}

#[test]
fn a_crash_is_traced_to_an_overflow_only_if_there_is_one() {
    let repo = with_square();
    let wraps = rust("let at = n as usize - 100001;\nprint!(\"{}\", text.as_bytes()[at]);");
    square(&repo, "a.rs", &wraps, "")
        .says("RE  1")
        .says("line 4 overflows: attempt to subtract");
    let beyond = rust(r#"print!("{}", text.as_bytes()[n as usize]);"#);
    repo.write("a.rs", beyond);
    repo.shell(&format!(
        "RUST_BACKTRACE=1 make practice P=square SRC=a.rs {NO_HURRY}"
    ))
    .says("a.rs:4:")
    .says("index out of bounds")
    .omits("On this input");
}

#[test]
fn a_passing_run_has_no_second_build_and_a_failing_one_keeps_it() {
    let repo = with_square();
    let hash = rust(r#"eprint!("{}", n * n); println!("{}", n as i64 * n as i64);"#);
    square(&repo, "a.rs", &hash, "").exits(0).omits("overflow");
    assert_eq!(builds_in(&repo), 1);

    square(&repo, "a.rs", &rust(OVERFLOW), "").says("line 4");
    assert_eq!(builds_in(&repo), 2);
    let seals = "cat target/cache/*/seal";
    let before = repo.shell(seals).stdout;
    square(&repo, "a.rs", &rust(OVERFLOW), "").says("line 4");
    assert_eq!(repo.shell(seals).stdout, before);
}

#[test]
fn a_second_build_that_fails_adds_nothing() {
    if have("gcc") {
        let source = "int main(void) { *(volatile int *)8 = 1; }";
        let repo = with_square();
        repo.script(
            "cc",
            r#"case "$*" in *sanitize*) echo no >&2; exit 1; esac; exec gcc "$@""#,
        );
        let outcome = square(&repo, "a.c", source, "CC=./cc");
        outcome.says("RE  1").omits("On this input").omits("CE");
        assert_eq!(outcome.last_line(), "0 of 1 case passed; failed: 1 (RE)");
        square(&repo, "a.c", source, "").says("On this input, line 1 fails");
    }
}

#[test]
fn a_cpp_program_that_a_signal_killed_gets_its_line() {
    if have("g++") {
        let source = "#include <vector>
            int main(int count, char **) {
                static std::vector<long> squares(10);
                squares[count * 100000000000L] = 1;
                return squares[count];
            }";
        square(&with_square(), "a.cpp", source, "")
            .says("SIGSEGV")
            .says("line 4 fails")
            .says("\n        squares[count * 100000000000L] = 1;\n");
    }
}

#[test]
fn a_wrong_answer_in_c_points_to_debug_once() {
    if have("gcc") {
        let repo = with_square();
        repo.add_case("square/2", "2\n", "4\n");
        let source = "#include <stdio.h>\nint main(void) { puts(\"1\"); }";
        let outcome = square(&repo, "a.c", source, "");
        assert_eq!(outcome.stdout.matches("DEBUG=1").count(), 1, "{outcome:?}");
        assert_eq!(builds_in(&repo), 1);
    }
}

#[test]
fn stress_and_an_exchange_name_the_line_too() {
    let repo = with_square();
    repo.write("a.rs", rust(OVERFLOW));
    repo.script("gen", "echo 100000");
    repo.script("brute", "echo 10000000000");
    repo.shell(&format!(
        "make stress P=square SRC=a.rs GEN=gen BRUTE=brute {NO_HURRY}"
    ))
    .says("line 4 overflows");

    repo.script(
        "talk",
        r#"cat "$1"; exec >&-; read reply; [ "$reply" = 10000000000 ]"#,
    );
    let source = rust(OVERFLOW).replace(
        "std::io::read_to_string(std::io::stdin())",
        "std::io::stdin().lines().next().unwrap()",
    );
    square(&repo, "a.rs", &source, "INTERACTOR=talk")
        .says("WA  1")
        .says("line 4 overflows");
}

#[test]
fn wrapping_is_suggested_only_for_a_sum_or_a_product() {
    let repo = with_square();
    for (statement, advice) in [
        (OVERFLOW, Some("write wrapping_mul")),
        ("print!(\"{}\", i32::MAX + n);", Some("write wrapping_add")),
        (
            "print!(\"{}\", text.as_bytes()[n as usize / 200000 - 1]);",
            None,
        ),
        ("print!(\"{}\", n as usize - 100001);", None),
    ] {
        let outcome = square(&repo, "a.rs", &rust(statement), "");
        outcome.says("line 4 overflows");
        match advice {
            Some(words) => outcome.says(words),
            None => outcome.omits("wrap"),
        };
    }
}

#[test]
fn a_backtrace_of_any_length_leaves_the_panic_in_sight() {
    let repo = with_square();
    repo.write("a.rs", rust(r#"panic!("my words about {n}");"#));
    for (length, debug) in [("1", 0), ("full", 0), ("full", 1)] {
        let practice = format!("make practice P=square SRC=a.rs DEBUG={debug} {NO_HURRY}");
        repo.shell(&format!("RUST_BACKTRACE={length} {practice}"))
            .says("a.rs:4:")
            .says("my words about 100000")
            .omits("backtrace")
            .omits("std::");
    }
}

#[test]
fn a_thread_that_overflows_its_stack_is_said_to() {
    let source = "fn deep(n: u64) -> u64 { std::hint::black_box(deep(n + 1)) + n }
        fn main() { std::thread::spawn(|| deep(0)).join().unwrap(); }";
    let repo = with_square();
    square(&repo, "a.rs", source, "")
        .says("SIGABRT (a thread overflowed its stack)")
        .says("stack_size")
        .omits("assertion");
    repo.shell("make run P=square SRC=a.rs")
        .says("has overflowed its stack")
        .omits("assertion");

    repo.write(
        "a.rs",
        source.replace("std::thread::spawn(|| deep(0)).join().unwrap()", "deep(0)"),
    );
    repo.shell(&format!(
        "ulimit -s 8192; make practice P=square SRC=a.rs {NO_HURRY}"
    ))
    .says("SIGABRT (the stack overflowed)")
    .omits("stack_size");
}

#[test]
fn an_exception_is_named_after_an_unfinished_line_and_under_static() {
    if have("g++") {
        let source = r#"#include <cstdio>
            #include <vector>
            int main() {
                fputs("debug: ", stderr);
                return std::vector<int>(1).at(5);
            }"#;
        let repo = with_square();
        let named =
            "line 5 fails: terminate called after throwing an instance of 'std::out_of_range'";
        for settings in ["", "FLAGS=-static DEBUG=1", "CXXFLAGS=--static DEBUG=1"] {
            square(&repo, "a.cpp", source, settings).says(named);
        }
    }
}

#[test]
fn the_old_rustc_names_the_line_too_and_writes_no_stray_file() {
    if have(OLD_RUSTC) {
        let repo = with_square();
        repo.write("code/part.rs", "pub fn square(n: i32) -> i32 { n * n }");
        let source = "mod part;\nfn main() {\n\
            let n = std::env::args().count() as i32 * 100000;\n\
            println!(\"{}\", n * n + part::square(0));\n}";
        square(&repo, "code/a.rs", source, &format!("RUSTC={OLD_RUSTC}"))
            .says("line 4 overflows: attempt to multiply with overflow\n")
            .says("it also needs part.rs");
        assert!(!repo.path("-").exists());
    }
}
