//! A hint is given only where it is true.

use super::skeleton::with_solve;
use super::{
    double, is_tle_unless_starved, practise_script, practise_source, with_verdicts, Repo, FAILED,
    NO_HURRY,
};
use crate::support::have;

#[test]
fn an_empty_answer_is_blamed_on_flushing_only_where_there_is_a_sign_of_it() {
    if have("python3") {
        let repo = with_verdicts();
        let outcome = double(&repo, "dying_thread.py");
        outcome
            .says("WA  1")
            .says("A thread died")
            .omits("flush")
            .omits("freopen");
        for (source, is_blamed) in [
            ("import os\nos._exit(0)", true),
            (
                "import os\nif input() == '21': os._exit(0)\nprint(8)",
                false,
            ),
            ("pass", false),
        ] {
            repo.write("v/a.py", source);
            let outcome = double(&repo, "a.py");
            outcome.says("The output is empty.");
            assert_eq!(outcome.stdout.contains("flush"), is_blamed, "{outcome:?}");
        }
    }
}

#[test]
fn stderr_is_noted_on_ac_and_shown_for_one_case() {
    let script = "echo n is 21 >&2; echo 4 5 8 9";
    let repo = Repo::new();
    practise_script(&repo, script, "")
        .exits(0)
        .says("stdout  (and 8 bytes on stderr)")
        .omits("n is 21");
    practise_script(&repo, script, "CASE=sample-1")
        .exits(0)
        .says("stderr:\n        n is 21");
}

#[test]
fn a_word_on_stderr_is_no_mle_and_an_exception_no_refusal() {
    if have("python3") {
        let repo = with_verdicts();
        repo.write("testdata/double/bad.in", "x\n");
        repo.write("testdata/double/bad.err", "no number\n");
        double(&repo, "named_memory.py CASE=1").says("RE  1");
        double(&repo, "right.py CASE=bad")
            .exits(FAILED)
            .says("RE  bad");
    }
}

#[test]
fn a_pragma_that_optimises_is_warned_of() {
    if have("g++") {
        double(&with_verdicts(), "tuned.cpp")
            .exits(0)
            .says("warning: Luogu refuses #pragma GCC optimize");
    }
}

#[test]
fn a_missing_crate_is_explained() {
    practise_source(
        &Repo::new(),
        "a.rs",
        "use proconio::input; fn main() {}",
        "",
    )
    .says("CE  a.rs")
    .says("A submission is std only")
    .says("give the binary as SRC");
}

#[test]
fn a_limit_in_another_unit_gets_a_note() {
    let repo = Repo::new();
    practise_script(&repo, "echo 4 5 8 9", "TL=2000 ML=262144")
        .exits(0)
        .says("For 2000 ms, write TL=2.")
        .says("For 262144 KB, write ML=256.");
    practise_script(&repo, "echo 4 5 8 9", "TL=99 ML=16383").omits("note");
}

#[test]
fn words_of_the_source_never_make_a_compile_error_the_machines_fault() {
    let words = "Cannot allocate memory, missing crate";
    for (compiler, name, source) in [
        (
            "gcc",
            "a.c",
            format!("int main() {{ puts(\"{words}\") return 0; }}"),
        ),
        ("gcc", "a.c", format!("#error {words}")),
        ("gcc", "a.c", "#include \"mine.h\"".to_string()),
        (
            "rustc",
            "a.rs",
            format!("fn main() {{ compile_error!(\"{words}\") }}"),
        ),
        ("python3", "a.py", format!("print('{words}' 1)")),
    ] {
        if have(compiler) {
            let repo = Repo::new();
            repo.write("mine.h", format!("int n = ; // {words}\n"));
            practise_source(&repo, name, source, "")
                .says(&format!("CE  {name}"))
                .omits("could not do its work")
                .omits("std only");
        }
    }
}

#[test]
fn a_tle_after_many_printlns_suggests_a_buffer() {
    let repo = Repo::new();
    repo.add_case("clocks/once", "1\n", "1\n");
    let after = |printing: &str| {
        let source = format!("use std::io::*; fn main() {{ {printing} loop {{}} }}");
        practise_source(&repo, "a.rs", source, "CASE=once TL=0.5")
    };
    let outcome = after(r#"for _ in 0..10_000 { println!("1"); }"#);
    is_tle_unless_starved(&outcome, "each println! is a system call. Use a BufWriter");

    let buffered = r#"let mut output = BufWriter::new(stdout());
        println!("1");
        for _ in 0..50_000 { writeln!(output, "1").unwrap(); }"#;
    for printing in [r#"println!("1");"#, buffered] {
        let outcome = after(printing);
        is_tle_unless_starved(&outcome, "CPU time");
        outcome.omits("system call");
    }
}

#[test]
fn a_freopen_that_is_left_out_gets_one_hint() {
    if have("g++") {
        let source = r#"#include <cstdio>
            int main() {
            #ifndef ONLINE_JUDGE
                freopen("clocks.in", "r", stdin);
                freopen("clocks.out", "w", stdout);
            #endif
            }"#;
        let repo = Repo::new();
        practise_source(&repo, "a.cpp", source, "IO=file")
            .says("ONLINE_JUDGE is defined here, which leaves the program's freopen out")
            .omits("leftover")
            .omits("freopen(")
            .omits("DEBUG");
        practise_source(&repo, "a.cpp", source, "IO=stdin").omits("freopen");
    }
}

#[test]
fn a_misused_buffer_and_the_sign_of_zero_are_named() {
    let hints = ["Two writers", "exit skips the flush", "-0.00 for 0.00"];
    let repo = with_solve(
        r#"writeln!(output, "1").unwrap();
        match &*input.read::<String>() {
            "mixed" => println!("0.00"),
            "exit" => std::process::exit(0),
            "sign" => writeln!(output, "{:.2}", -0.001).unwrap(),
            _ => writeln!(output, "7").unwrap(),
        }"#,
    );
    for (index, input) in ["mixed", "exit", "sign", "other"].iter().enumerate() {
        repo.add_case("p/sample-1", input, "1\n0.00\n");
        let outcome = repo.shell(&format!("make practice P=p {NO_HURRY}"));
        outcome.says("WA  sample-1").omits("slightly");
        for (place, hint) in hints.iter().enumerate() {
            assert_eq!(outcome.stdout.contains(hint), place == index, "{outcome:?}");
        }
    }
}
