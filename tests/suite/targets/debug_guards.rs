//! Under `DEBUG=1`, a C or C++ program that opens a file of its own at home gets its case too.

use super::{square, with_square, Outcome};
use crate::support::have;

const OPEN_OWN_FILES: &str = r#"freopen("mine.txt", "r", stdin); freopen("o", "w", stdout);"#;
const OPEN_THE_PROBLEMS: &str =
    r#"freopen("square.in", "r", stdin); freopen("square.out", "w", stdout);"#;
const SET_IO: &str =
    r#"int set_io(const char *name) { if (name) { freopen(name, "r", stdin); } return 0; }"#;
const SET_IO_WITH_ELSE: &str = r#"void set_io(const char *name) {
    if (!name) { return; } else if (*name) { freopen(name, "r", stdin); }
}"#;

fn guarded(guard: &str, code: &str) -> String {
    format!("{guard}\n{code}\n#endif")
}

/// A right program, with these lines above `main` and at its start.
fn debug(above: &str, start: &str, settings: &str) -> Outcome {
    let source = format!(
        r#"#include <stdio.h>
        #ifdef LOCAL
        void trace(long long n) {{ fprintf(stderr, "no freopen; n is %lld\n", n); }}
        #else
        #define trace(n)
        #endif
        {above}
        int main(void) {{
            long long n = 0;
            {start}
            if (scanf("%lld", &n) == 1) {{ trace(n); printf("%lld\n", n * n); }}
        }}"#
    );
    let settings = format!("DEBUG=1 {settings}");
    square(&with_square(), "a.c", &source, &settings)
}

#[test]
fn a_guard_around_a_file_stays_shut() {
    if have("gcc") {
        let opens = guarded("#ifndef ONLINE_JUDGE", OPEN_OWN_FILES);
        debug("", &opens, "")
            .exits(0)
            .says("DEBUG=1 adds -DONLINE_JUDGE")
            .says("n is 100000");

        let either = format!("{OPEN_OWN_FILES}\n#else\n{OPEN_THE_PROBLEMS}");
        for (above, code, settings) in [
            ("", OPEN_OWN_FILES, ""),
            ("", r#"freopen("input.txt", "r", stdin);"#, "IO=stdin"),
            ("", &either, "IO=file"),
            (SET_IO, r#"set_io("mine.txt");"#, ""),
            (SET_IO_WITH_ELSE, r#"set_io("mine.txt");"#, ""),
        ] {
            debug(above, &guarded("#ifdef LOCAL", code), settings)
                .exits(0)
                .says("DEBUG=1 adds -ULOCAL");
        }
        let opens = guarded("#ifndef LOCAL", OPEN_THE_PROBLEMS);
        debug("", &opens, "IO=file").exits(0);
    }
}

#[test]
fn each_way_to_open_a_file_is_seen_in_a_guard() {
    if have("g++") {
        for opens in [
            r#"in = fopen("input.txt", "r");"#,
            "in = my_input();",
            r#"static std::ofstream out("output.txt"); std::cout.rdbuf(out.rdbuf());"#,
            r#"static std::fstream out("o", std::ios::out); std::cout.rdbuf(out.rdbuf());"#,
        ] {
            let source = format!(
                r#"#include <cstdio>
                #include <fstream>
                #include <iostream>
                FILE *my_input() {{ return fopen("input.txt", "r"); }}
                int main() {{
                    FILE *in = stdin;
                #ifndef ONLINE_JUDGE
                    {opens}
                #endif
                    long long n = 0;
                    if (fscanf(in, "%lld", &n) == 1) std::cout << n * n << std::endl;
                }}"#
            );
            square(&with_square(), "a.cpp", &source, "DEBUG=1")
                .exits(0)
                .says("DEBUG=1 adds -DONLINE_JUDGE");
        }
    }
}

/// The manual's remedy: the case is offered in the files that the guard opens.
const ITS_FILES: &str = "INFILE=input.txt OUTFILE=output.txt";

#[test]
fn local_can_be_kept_where_its_guard_opens_files() {
    if have("gcc") {
        let opens = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
        let settings = format!("FLAGS=-DLOCAL {ITS_FILES}");
        debug("", &guarded("#ifdef LOCAL", opens), &settings)
            .exits(0)
            .says("n is 100000");
    }
}

#[test]
fn a_guard_in_rust_or_java_is_not_seen_but_has_a_remedy() {
    let rust = r#"fn main() {
        let path = if cfg!(ONLINE_JUDGE) { "/dev/stdin" } else { "input.txt" };
        let n: i64 = std::fs::read_to_string(path).unwrap().trim().parse().unwrap();
        println!("{}", n * n);
    }"#;
    let java = r#"public class Main {
        public static void main(String[] arguments) throws Exception {
            if (System.getProperty("ONLINE_JUDGE") == null) {
                System.setIn(new java.io.FileInputStream("input.txt"));
                System.setOut(new java.io.PrintStream("output.txt"));
            }
            long n = new java.util.Scanner(System.in).nextLong();
            System.out.println(n * n);
        }
    }"#;
    for (compiler, name, source) in [("rustc", "a.rs", rust), ("javac", "Main.java", java)] {
        if have(compiler) {
            let repo = &with_square();
            square(repo, name, source, "DEBUG=1").says("RE  1");
            square(repo, name, source, &format!("DEBUG=1 {ITS_FILES}")).exits(0);
        }
    }
}

#[test]
fn a_bad_index_behind_a_guard_gets_its_line() {
    if have("g++") {
        for opens in [
            r#"freopen("input.txt", "r", stdin);"#,
            r#"std::ifstream in("input.txt"); std::cin.rdbuf(in.rdbuf());"#,
        ] {
            let source = format!(
                r#"#include <fstream>
                #include <iostream>
                int seen[100000];
                int main() {{
                #ifndef ONLINE_JUDGE
                    {opens}
                #endif
                    long long n = 0;
                    std::cin >> n;
                    std::cout << n * n + seen[n] << "\n";
                }}"#
            );
            square(&with_square(), "a.cpp", &source, "DEBUG=1")
                .says("RE  1")
                .says("line 10 fails: index 100000 out of bounds");
        }
    }
}

#[test]
fn any_other_program_keeps_local() {
    if have("gcc") {
        for (above, start) in [
            ("", OPEN_THE_PROBLEMS.to_string()),
            ("", guarded("#ifndef LOCAL", OPEN_THE_PROBLEMS)),
            ("", guarded("#ifdef LOCAL", &format!("// {OPEN_OWN_FILES}"))),
            (SET_IO, String::new()),
            (
                "",
                r#"FILE *own = fopen("square.in", "r"); fclose(own);"#.into(),
            ),
            (SET_IO, r#"set_io("square.in");"#.into()),
        ] {
            debug(above, &start, "")
                .exits(0)
                .says("n is 100000")
                .omits("ONLINE_JUDGE");
        }
    }
}

#[test]
fn a_freopen_that_a_judge_would_run_is_still_wa() {
    if have("gcc") {
        debug("", OPEN_OWN_FILES, "").says("WA  1");
    }
}
