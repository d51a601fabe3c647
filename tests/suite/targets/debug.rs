//! `DEBUG=1`, the build that contestants debug with.

use super::{square, with_square, FAILED, NO_HURRY};
use crate::support::have;

const NOT_A_JUDGES: &str = "time and memory are not a judge's";

#[test]
fn cpp_has_local_and_the_sanitizers() {
    if have("g++") {
        let source = r#"#include <cstdio>
            int main() {
                int n;
                if (scanf("%d", &n) != 1) return 1;
            #if defined(LOCAL) && !defined(ONLINE_JUDGE)
                fprintf(stderr, "n is %d\n", n);
            #endif
                printf("%d\n", n * n);
            }"#;
        let repo = with_square();
        square(&repo, "a.cpp", source, "DEBUG=1")
            .says(NOT_A_JUDGES)
            .says("RE  1")
            .says("n is 100000")
            .says("line 8 overflows");
        repo.shell("make run P=square SRC=a.cpp DEBUG=1")
            .exits(FAILED)
            .says("n is 100000")
            .says("a.cpp:8:")
            .says(NOT_A_JUDGES);
        square(&repo, "a.cpp", source, "")
            .says("WA  1")
            .omits("n is");
    }
}

#[test]
fn a_check_fails_a_case_whose_answer_is_right() {
    if have("g++") {
        let beyond_the_size = r#"#include <cstdio>
            #include <vector>
            int main() {
                puts("10000000000");
                std::vector<int> roomy;
                roomy.reserve(10);
                roomy[5] = 1;
            }"#;
        let repo = with_square();
        square(&repo, "a.cpp", beyond_the_size, "").exits(0);
        square(&repo, "a.cpp", beyond_the_size, "DEBUG=1")
            .says("RE  1")
            .says("line 7 fails");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "memory is measured on Linux")]
fn endless_recursion_is_sent_to_it_and_gets_its_line() {
    if have("gcc") {
        let source = "int dive(int n) { volatile int here = n; return dive(n + 1) % 7 + here; }
            int main(void) { return dive(0); }";
        let repo = with_square();
        square(&repo, "a.c", source, "ML=32")
            .says("MLE 1")
            .says("DEBUG=1 finds its line");
        square(&repo, "a.c", source, "ML=32 DEBUG=1").says("line 1 fails: stack-overflow");
    }
}

#[test]
fn a_leak_and_the_checks_own_memory_fail_nothing() {
    if have("gcc") {
        let source = r#"#include <stdio.h>
            #include <stdlib.h>
            int main(void) {
                static char *volatile block;
                for (int i = 0; i < 100000; i++) { block = malloc(999); block[0] = 1; free(block); }
                block = malloc(999);
                block = NULL;
                puts("10000000000");
            }"#;
        square(&with_square(), "a.c", source, "DEBUG=1 ML=16").exits(0);
    }
}

#[test]
fn rust_shows_stderr_on_a_pass_and_fails_for_a_thread_that_died() {
    let source = r#"fn main() {
        eprintln!("local: {}, online: {}", cfg!(LOCAL), cfg!(ONLINE_JUDGE));
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("10000000000");
        let _ = std::thread::spawn(move || debug_assert!(text != "2\n")).join();
    }"#;
    let repo = with_square();
    repo.add_case("square/2", "2\n", "10000000000\n");
    let outcome = square(&repo, "a.rs", source, "DEBUG=1");
    let (first, second) = outcome.stdout.split_once("RE  2").unwrap();
    assert!(first.contains("AC  1") && first.contains("local: true, online: false"));
    assert!(second.contains("line 5 fails") && !second.contains("backtrace"));
    square(&repo, "a.rs", source, "").exits(0);
}

#[test]
fn java_checks_its_assertions() {
    if have("javac") {
        let source = r#"public class Main {
            public static void main(String[] arguments) {
                System.out.println("10000000000");
                assert !Boolean.getBoolean("LOCAL") || Boolean.getBoolean("ONLINE_JUDGE");
            }
        }"#;
        square(&with_square(), "Main.java", source, "DEBUG=1")
            .says("RE  1")
            .says("Main.java:4");
    }
}

#[test]
fn stress_takes_it_and_its_helpers_do_not() {
    let repo = with_square();
    let names = r#"echo "$LOCAL-$ONLINE_JUDGE""#;
    for program in ["mine", "gen", "brute"] {
        repo.script(program, names);
    }
    repo.shell(&format!(
        "make stress P=square SRC=mine GEN=gen BRUTE=brute DEBUG=1 {NO_HURRY}"
    ))
    .says("expected:\n        -1↵\n    actual:\n        1-↵")
    .says("can add no checks")
    .says("DEBUG=1 TL=90 CASE=");
}
