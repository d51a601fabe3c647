//! The user's own compiler and flags, and the limits on a compile.

use super::{practise_source, wrong, Repo, FAILED};
use crate::added_problems::workbook::{make_test, with_one, MAKE_TEST};
use crate::support::have;

#[test]
fn the_compiler_can_be_chosen() {
    let repo = Repo::new();
    // Whatever the source, it builds a program that is right; as Python, it is that program.
    let build = "while [ $# -gt 1 ]; do [ \"$1\" = -o ] && cp \"$0\" \"$2\"; shift; done";
    repo.script("own", &format!("{build}; echo 4 5 8 9"));
    for (source, name) in [
        ("a.rs", "RUSTC"),
        ("a.c", "CC"),
        ("a.cpp", "CXX"),
        ("a.py", "PYTHON"),
    ] {
        let chosen = practise_source(&repo, source, "(", &format!("{name}=./own"));
        chosen.exits(0).says("compile: own ");
        let missing = practise_source(&repo, source, "(", &format!("{name}=no-such-99"));
        missing
            .exits(FAILED)
            .says("no-such-99 is needed, but it is not installed");
    }
}

#[test]
fn a_compiler_in_the_environment_is_not_used() {
    if have("gcc") {
        let repo = Repo::new();
        repo.write("a.c", "int main(void) {}");
        repo.shell("CC=no-such-99 make run P=clocks SRC=a.c")
            .exits(0)
            .says("compile: gcc");
    }
}

#[test]
fn flags_choose_the_standard() {
    if have("g++") {
        let source =
            "#include <cstdio>\nint main() { if (__cplusplus == 201402) puts(\"4 5 8 9\"); }";
        practise_source(&Repo::new(), "a.cpp", source, "FLAGS=-std=c++14")
            .exits(0)
            .omits("++17");
    }
}

#[test]
fn a_compile_that_takes_too_long_is_ce() {
    let repo = Repo::new();
    // The signal that the kernel sends when the limit is reached, without the wait.
    repo.script(
        "cc",
        "[ \"$1\" = --version ] || { ulimit -t; kill -XCPU $$; }",
    );
    let outcome = practise_source(&repo, "a.c", "", "CC=./cc");
    outcome
        .exits(FAILED)
        .says("CE  a.c")
        .says("its limit of 60 s.\n    62\n");
}

#[test]
#[ignore = "takes 2 GB; run by .ci/run"]
fn a_compile_that_takes_too_much_memory_is_ce() {
    let repo = Repo::new();
    let hoard = format!("MISTAKE=runaway-memory exec {}", wrong("unruly"));
    repo.script("cc", &format!("case \"$*\" in *' -o '*) {hoard}; esac"));
    let outcome = practise_source(&repo, "a.c", "", "CC=./cc");
    outcome
        .exits(FAILED)
        .says("CE  a.c")
        .says("its limit of 2 GB");
}

#[test]
fn rustc_is_for_the_judged_programs_and_not_for_cargo() {
    let repo = &with_one(r#"fn main() { println!("{}", cfg!(own) as u8) }"#);
    repo.script("own", r#"exec rustc --cfg=own "$@""#);
    repo.script("bin/cargo", r#"echo "cargo has [$RUSTC]""#);
    make_test(repo, "RUSTC=./own").exits(0).says("cargo has []");
    repo.shell(&format!("RUSTC=./own {MAKE_TEST}"))
        .says("one: failed");
    repo.write("testdata/one/settings.txt", "RUSTC=../../own");
    repo.shell(&format!("RUSTC=other {MAKE_TEST}"))
        .exits(0)
        .says("cargo has [other]");
}

#[test]
fn each_compile_error_shows_its_first_lines() {
    let wrong = |number| format!("let n{number} = 1_u8 + std::iter::repeat({number});\n");
    for (errors, shown) in [(2, 2), (9, 3)] {
        let body: String = (0..errors).map(wrong).collect();
        let outcome = practise_source(&Repo::new(), "a.rs", format!("fn main() {{\n{body}}}"), "");
        for number in 0..shown {
            outcome.says(&wrong(number));
        }
        outcome.says("are in target/messages/a.rs.txt");
        assert!(outcome.stdout.lines().count() <= 22, "{outcome:?}");
    }
}

#[test]
fn any_file_of_the_users_own_gets_a_warning() {
    let repo = Repo::new();
    repo.write("code/util/mod.rs", "");
    repo.write("lib.rs", "");
    let source = r#"mod util; #[path = "../lib.rs"] mod lib; fn main() { println!("4 5 8 9") }"#;
    practise_source(&repo, "code/a.rs", source, "")
        .exits(0)
        .says("warning: it also needs ../lib.rs, util/mod.rs.");
    if have("gcc") {
        repo.write("headers/own.h", "#include <stdio.h>");
        let source = "#include <own.h>\nint main(void) { puts(\"4 5 8 9\"); }";
        practise_source(&repo, "code/a.c", source, "FLAGS=-Iheaders")
            .exits(0)
            .says("warning: it also needs headers/own.h.");
    }
}

#[test]
fn a_file_of_the_compilers_own_gets_no_warning() {
    if !have("gcc") {
        return;
    }
    for (listed, is_the_owners) in [
        ("SDKs/MacOSX.sdk/SDKSettings.json", false),
        ("usr/lib64/gcc/x86_64-suse-linux/13/include/stddef.h", false),
        ("usr/lib64/clang/17/include/stddef.h", false),
        ("my.sdk/own.h", true),
        ("lib64/own.h", true),
    ] {
        let repo = Repo::new();
        repo.write(listed, "");
        let list = format!(r#"case "$*" in *' -M '*) echo "a.o: $PWD/{listed}"; esac"#);
        repo.script("cc", &format!(r#"gcc "$@" && {list}"#));
        let source = "#include <stdio.h>\nint main(void) { puts(\"4 5 8 9\"); }";
        let outcome = practise_source(&repo, "a.c", source, "CC=./cc");
        let warns = outcome.exits(0).stdout.contains("it also needs");
        assert_eq!(warns, is_the_owners, "{listed}");

        repo.write("own.h", source);
        practise_source(&repo, "a.c", "#include \"own.h\"", "CC=./cc")
            .exits(0)
            .says("own.h. For a judge that takes one file");
    }
}
