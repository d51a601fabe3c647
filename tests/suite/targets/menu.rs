//! `make` alone, `make run`, and settings that make no sense.

use super::{wrong, Outcome, Repo, FAILED};

#[test]
fn make_alone_lists_the_targets() {
    let help = Repo::new().shell("make");
    for target in [
        "run", "test", "practice", "stress", "new", "prove", "portable", "bench",
    ] {
        help.exits(0).says(&format!("make {target} "));
    }
}

#[test]
fn run_prints_only_the_answer() {
    let repo = Repo::new();
    repo.write("clocks.in", "12 12 12 12 12 12 12 12 12\n");
    assert_eq!(
        repo.shell("make run P=clocks"),
        Outcome::answer("4 5 8 9\n")
    );
    assert!(!repo.path("clocks.out").exists());
    repo.write("it's $(my) 输入", "1\n1 3\n");
    let from_file = format!(r#"{HOME_HERE} make run P=slide_unlock "IN=~/it's \$(my) 输入""#);
    assert_eq!(repo.shell(&from_file), Outcome::answer("44536\n"));
    let refused = repo.shell("echo 9 | make run P=slide_unlock IN=-");
    assert_eq!(
        refused
            .exits(FAILED)
            .says("slide_unlock: line 1: found \"9\"")
            .stdout,
        ""
    );
}

/// Moves `~` without losing a toolchain that rustup keeps under it.
const HOME_HERE: &str = r#"RUSTUP_HOME="${RUSTUP_HOME:-$HOME/.rustup}" HOME="$PWD""#;

#[test]
fn run_takes_the_users_program_with_either_kind_of_input() {
    let repo = Repo::new();
    for mistake in ["none", "files-only"] {
        let make = format!(
            "MISTAKE={mistake} make run P=clocks IN=- SRC={}",
            wrong("clocks")
        );
        let outcome = repo.shell(&format!("echo 9 9 12 9 9 12 12 12 12 | {make}"));
        assert_eq!(outcome, Outcome::answer("1\n"));
    }
}

#[test]
fn a_bad_setting_is_named() {
    let repo = Repo::new();
    repo.write("notes.txt", "");
    for (line, message) in [
        (
            "run",
            "name a problem with P=; it is one of: clocks, slide_unlock",
        ),
        (
            "run P=clock",
            "there is no problem \"clock\"; P is one of: clocks, slide_unlock",
        ),
        ("test P=clock", "P is one of: clocks, slide_unlock"),
        (
            "run P=clocks IN=nowhere",
            "cannot read nowhere: No such file",
        ),
        (
            "practice P=clocks SRC=nowhere.cpp",
            "cannot read nowhere.cpp: No such file",
        ),
        (
            "practice P=clocks SRC=notes.txt",
            "notes.txt is neither executable nor .rs, .c",
        ),
        ("practice P=clocks SRC=src", "src is no file"),
        (
            "practice P=clocks SET=hours",
            "clocks has no set \"hours\"; it has: quarters",
        ),
        (
            "practice P=clocks CASE=nine",
            "has no case \"nine\"; it has: sample-1",
        ),
        ("practice P=clocks TL=0", "TL=0: expected seconds above 0"),
        (
            "practice P=clocks TL=inf",
            "TL=inf: expected seconds above 0",
        ),
        ("practice P=clocks ML=1G", "ML=1G: expected whole megabytes"),
        (
            "practice P=clocks IO=both",
            "IO=both: expected stdin or file",
        ),
        (
            "practice P=clocks STRICT=yes",
            "STRICT=yes: expected 0 or 1",
        ),
        (
            "practice P=clocks FLAGS=\"'-O\"",
            "FLAGS: the ' in `'-O` is never closed",
        ),
        (
            "stress P=clocks COUNT=0",
            "COUNT=0: expected a whole number above 0",
        ),
        ("stress P=clocks SEED=x", "SEED=x: expected a whole number"),
        (
            "stress P=clocks SET=corner",
            "leave SET out or use SET=quarters",
        ),
        ("portable RUSTC_OLD=./nowhere", "cannot start ./nowhere"),
        ("run p=clocks", "p is not a setting"),
        ("run TL=2", "TL has no effect on this target"),
    ] {
        assert_eq!(
            repo.shell(&format!("make {line}"))
                .exits(FAILED)
                .says(message)
                .stdout,
            ""
        );
    }
}

#[test]
fn the_environment_sets_nothing() {
    Repo::new()
        .shell("P=clocks make run")
        .exits(FAILED)
        .says("name a problem");
}

#[test]
fn a_missing_tool_is_named() {
    let repo = Repo::new();
    let without_tools = |line| repo.shell(&format!("make {line} PATH=/nowhere"));
    without_tools("bench".into())
        .exits(FAILED)
        .says("not installed: valgrind hyperfine time");
    for (source, tool) in [
        ("a.c", "gcc"),
        ("a.cpp", "g++"),
        ("a.java", "javac"),
        ("a.py", "python3"),
    ] {
        repo.write(source, "");
        let outcome = without_tools(format!("practice P=clocks SRC={source}"));
        outcome
            .exits(FAILED)
            .says(&format!("{tool} is needed, but it is not installed"));
    }
}
