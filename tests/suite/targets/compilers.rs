//! The user's own compiler and flags, and the limits on a compile.

use super::{practise_source, wrong, Repo, FAILED};
use crate::support::have;

#[test]
fn the_compiler_can_be_chosen() {
    let repo = Repo::new();
    // Whatever the source, it builds a program that is right; as Python, it is that program.
    let build = "while [ $# -gt 1 ]; do [ \"$1\" = -o ] && cp \"$0\" \"$2\"; shift; done";
    repo.script("own", &format!("{build}; echo 4 5 8 9"));
    for (source, name) in [("a.c", "CC"), ("a.cpp", "CXX"), ("a.py", "PYTHON")] {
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
