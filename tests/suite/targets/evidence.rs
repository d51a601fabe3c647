//! A failure comes with what a learner needs to find its cause.

use super::{practise_script, practise_source, Repo, FAILED};
use crate::support::have;

#[test]
fn re_shows_what_was_printed() {
    let script = "echo read the board; echo 4 5 > clocks.out; exit 3";
    practise_script(&Repo::new(), script, "")
        .says("RE  sample-1")
        .says("end of clocks.out:\n        4 5\n")
        .says("end of stdout:\n        read the board\n");
}

/// The kernel's signal for too much CPU time stands in for a loop, and comes at a known place.
#[test]
fn tle_shows_what_was_printed() {
    practise_script(&Repo::new(), "echo trying move 4; kill -XCPU $$", "")
        .says("TLE sample-1")
        .says("end of stdout:\n        trying move 4\n")
        .says("of CPU time");
}

#[test]
fn what_was_printed_but_never_flushed_is_shown_too() {
    let shown = "when run again unbuffered:\n        trying move 4\n";
    if have("gcc") && have("stdbuf") {
        let source = "#include <stdio.h>\n#include <stdlib.h>\n\
                      int main(void) { puts(\"trying move 4\"); abort(); }";
        practise_source(&Repo::new(), "a.c", source, "")
            .says("RE  sample-1")
            .says(shown);
    }
    if have("python3") {
        let repo = Repo::new();
        repo.add_case("clocks/once", "1\n", "1\n");
        repo.write(
            "a.py",
            "import os, signal\nprint('trying move 4')\nos.kill(os.getpid(), signal.SIGXCPU)",
        );
        let line = "make practice P=clocks SRC=a.py CASE=once TL=90";
        repo.shell(line).says("TLE once").says(shown);
    }
}

#[test]
fn a_sanitizers_report_is_shown_from_its_top() {
    if have("gcc") {
        let source = "#include <stdlib.h>\nint main(int count, char **words) {\n\
                      volatile int *dials = malloc(36);\ndials[8 + count] = 12;\n}";
        practise_source(
            &Repo::new(),
            "end.c",
            source,
            "FLAGS='-g -fsanitize=address'",
        )
        .says("RE  sample-1")
        .says("ERROR: AddressSanitizer: heap-buffer-overflow")
        .says("end.c:4")
        .omits("Shadow byte");
    }
}

#[test]
fn a_sanitizers_report_is_shown_when_the_case_passes() {
    if have("gcc") {
        let source = "#include <stdio.h>\nint main(int count, char **words) {\n\
                      volatile int big = 2147483647;\nbig = big + count;\nputs(\"4 5 8 9\");\n}";
        practise_source(
            &Repo::new(),
            "big.c",
            source,
            "FLAGS='-g -fsanitize=undefined'",
        )
        .exits(0)
        .says("sample-1 passed, but a sanitizer found a fault")
        .says("big.c:4:")
        .says("signed integer overflow");
    }
}

#[test]
fn a_deep_report_still_shows_the_line_in_the_source() {
    let frames = "for n in $(seq 30); do echo \"  #$n in std::sort /usr/include/algo.h:9\"; done";
    let script = format!(
        "exec >&2; seq 50; echo '==1==ERROR: AddressSanitizer: SEGV'; {frames}; \
         echo '  #31 in main mine:17'; seq 50; exit 1"
    );
    let outcome = practise_script(&Repo::new(), &script, "");
    outcome
        .says("AddressSanitizer: SEGV")
        .says("in main mine:17")
        .omits("#30");
}

#[test]
fn a_long_compile_error_shows_its_first_error_on_one_screen() {
    if have("g++") {
        let repo = Repo::new();
        let source = "#include <algorithm>\nstruct Dial {};\nint main() {\nint unused;\n\
                      Dial dials[9];\nstd::sort(dials, dials + 9);\n}";
        let outcome = practise_source(&repo, "long.cpp", source, "");
        outcome
            .exits(FAILED)
            .says("CE  long.cpp")
            .says("no match for")
            .says("long.cpp:6:");
        outcome
            .says("are in target/messages/long.cpp.txt")
            .omits("unused");
        let rows = outcome
            .stdout
            .lines()
            .map(|line| line.chars().count().div_ceil(80));
        assert!(rows.sum::<usize>() <= 22, "{}", outcome.stdout);
        assert!(repo.read("target/messages/long.cpp.txt").lines().count() > 40);
    }
}

#[test]
fn an_expected_file_in_another_encoding_is_an_error_not_wa() {
    let repo = Repo::new();
    let utf16 = "\u{feff}4 5 8 9\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    repo.write("testdata/clocks/sample-1.out", Vec::from_iter(utf16));
    practise_script(&repo, "echo 4 5 8 9", "")
        .exits(FAILED)
        .says("error: testdata/clocks/sample-1.out is not UTF-8 (line 1)")
        .omits("WA");
    // A program that prints the very same bytes is right.
    repo.write("testdata/clocks/sample-1.out", b"\xca\xc7\n");
    practise_script(&repo, r"printf '\312\307\n'", "")
        .exits(0)
        .omits("UTF-8");
}

#[test]
fn what_is_odd_in_an_input_is_named_if_the_case_fails() {
    let repo = Repo::new();
    for (input, remark) in [
        (&b"9 9 12\r\n"[..], "The input has CRLF"),
        (
            b"\xef\xbb\xbf9 9 12\n",
            "The input begins with a byte-order mark",
        ),
        (
            b"9\n\xca\xc7\n",
            "testdata/clocks/sample-1.in is not UTF-8 (line 2)",
        ),
    ] {
        repo.write("testdata/clocks/sample-1.in", input);
        practise_script(&repo, "exit 1", "")
            .exits(FAILED)
            .says(remark);
        practise_script(&repo, "echo 4 5 8 9", "")
            .exits(0)
            .omits(remark);
    }
}

#[test]
fn names_and_messages_cannot_steer_the_terminal() {
    let repo = Repo::new();
    repo.add_case("clocks/a\x1b[2J", "1\n", "1\n");
    repo.write("testdata/clocks/set\x1b[2J/1.in", "1\n");
    let outcome = practise_script(&repo, r#"echo > "$(printf 'b\033[2J')""#, "");
    outcome
        .says(r"WA  a\u{1b}[2J")
        .says(r"wrote b\u{1b}[2J")
        .omits("\x1b");
}
