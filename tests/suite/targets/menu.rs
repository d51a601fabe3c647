//! `make` alone, `make run`, and settings that make no sense.

use super::{wrong, Repo, FAILED};

#[test]
fn make_alone_lists_the_targets() {
    let help = Repo::new().shell("make");
    for target in [
        "run", "test", "test-all", "practice", "stress", "receive", "answers", "new", "prove",
        "portable", "bench",
    ] {
        help.exits(0).says(&format!("make {target} "));
    }
}

#[test]
fn run_prints_only_the_answer_and_names_its_input() {
    let repo = Repo::new();
    repo.write("clocks.in", "12 12 12 12 12 12 12 12 12\n");
    let first = repo.shell("make run P=clocks");
    assert_eq!(first.exits(0).says("compile: rustc").stdout, "4 5 8 9\n");
    assert!(!repo.path("clocks.out").exists());
    let piped = repo.shell("echo 3 3 3 6 6 6 9 9 9 | make run P=clocks");
    assert_eq!(piped.exits(0).stdout, "4 5 8 9\n");
    let start = "input: testdata/clocks/sample-1.in (for stdin, add IN=-)\n\
                 clocks: read clocks.in, wrote clocks.out\nused: ";
    assert!(piped.says(" ms of CPU time, ").stderr.starts_with(start));

    repo.write("it's $(my) 输入", "9 9 12 9 9 12 12 12 12\n");
    let from_file = repo.shell(&format!(
        r#"{HOME_HERE} make run P=clocks "IN=~/it's \$(my) 输入""#
    ));
    assert_eq!(from_file.exits(0).says("/it's $(my) 输入\n").stdout, "1\n");
    let refused = repo.shell("echo 7 | make run P=clocks IN=-");
    refused
        .exits(FAILED)
        .says("input: stdin\n")
        .says("clocks: line 1: found \"7\"");
    assert_eq!(refused.stdout, "");
}

#[test]
fn run_offers_a_stored_input_in_both_ways() {
    let repo = Repo::new();
    repo.add_case("copy/1", "sample\n", "sample\n");
    repo.write("other", "other\n");
    for body in [
        r#"std::fs::copy("copy.in", "copy.out")"#,
        r#"std::io::copy(&mut std::fs::File::open("copy.in").unwrap(), &mut std::io::stdout())"#,
        "std::io::copy(&mut std::io::stdin(), &mut std::io::stdout())",
    ] {
        repo.write(
            "src/bin/copy.rs",
            format!("fn main() {{ {body}.unwrap(); }}"),
        );
        let both = repo.shell("make run P=copy && make run P=copy IN=other");
        assert_eq!(both.exits(0).omits("note").stdout, "sample\nother\n");
    }

    for (problem, input) in [
        ("clocks", "other"),
        ("slide_unlock", "other"),
        ("clocks", "/dev/zero"), // it has no end, so it cannot be copied to a file
    ] {
        let refused = repo.shell(&format!("make run P={problem} IN={input}"));
        let message = format!("\n{problem}: ");
        assert_eq!(refused.exits(FAILED).says(&message).stdout, "");
    }
}

#[test]
fn run_names_the_files_that_are_no_answer() {
    let repo = Repo::new();
    let run = |script, settings| {
        repo.script("mine", script);
        repo.shell(&format!("make run P=clocks SRC=mine {settings}"))
    };
    assert_eq!(
        run("echo 1 > output.txt", "")
            .exits(0)
            .says("wrote output.txt")
            .stdout,
        ""
    );
    assert_eq!(
        run("echo 1 > clocks.out", "IO=stdin")
            .says("wrote clocks.out")
            .stdout,
        ""
    );
    let chatty = run("echo trace; echo 1 > clocks.out", "IO=file");
    assert_eq!(chatty.exits(0).says("trace").omits("note").stdout, "1\n");
    run("echo 1", "IO=file")
        .exits(FAILED)
        .says("clocks.out, which the program did not write");
}

#[test]
fn run_fails_if_the_output_file_is_left_empty_and_the_answer_is_printed() {
    let repo = Repo::new();
    let left_empty = "paint.out, which the program left empty";
    repo.shell("make new P=paint IO=file").exits(0);
    repo.add_case("paint/sample-1", "7\n", "7\n");
    repo.write_solve("paint", r#"println!("{}", input.read::<u8>());"#);
    for io in ["IO=file", "IO="] {
        let outcome = repo.shell(&format!("make run P=paint {io}"));
        outcome.exits(FAILED).says("7\n").says(left_empty);
    }

    for rightly_empty in [
        ": > paint.out",
        ": > paint.out; echo; echo trace >&2",
        "echo > paint.out; echo trace",
    ] {
        repo.script("mine", rightly_empty);
        let outcome = repo.shell("make run P=paint SRC=mine");
        outcome.exits(0).omits("note");
        assert!(outcome.stderr.matches("trace").count() <= 1);
    }
}

#[test]
fn run_says_what_is_over_the_problems_limits() {
    let repo = Repo::new();
    repo.script("mine", "echo 1");
    let run = |limits: &str| repo.shell(&format!("make run P=clocks SRC=mine {limits}"));
    run("TL=90").exits(0).omits("over");
    run("TL=0.000001")
        .exits(0)
        .says("that is over the time limit of 0.000001 s");
    if cfg!(target_os = "linux") {
        repo.script("mine", "hoard=$(head -c 9000000 /dev/zero | tr '\\0' x)");
        run("TL=90 ML=8")
            .exits(0)
            .says("that is over the memory limit of 8 MB")
            .omits("time limit");
    }
}

#[test]
fn prove_and_portable_fail_if_a_test_is_missing() {
    let repo = Repo::new();
    repo.write("bin/.keep", "");
    for (target, passed) in [("prove", 1), ("portable RUSTC_OLD=rustc", 0)] {
        // Like the real one, it calls a run of too few tests a success.
        let cargo = format!("echo 'test result: ok. {passed} passed; 0 failed'");
        repo.script("bin/cargo", &cargo);
        repo.shell(&format!(r#"PATH="$PWD/bin:$PATH" make {target}"#))
            .exits(FAILED)
            .says("not all of these tests ran");
    }
}

#[test]
fn bench_says_what_a_problem_lacks() {
    let repo = Repo::new();
    repo.add_case("lacking/1", "1\n", "1\n");
    let outcome = repo.shell("make bench P=lacking");
    outcome
        .exits(FAILED)
        .says("src/bin/lacking.rs")
        .says("tests/problems/lacking/brute.rs");
    assert_eq!(outcome.says("`workloads`").stdout, "");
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
        assert_eq!(outcome.exits(0).stdout, "1\n");
    }
}

#[test]
fn a_bad_setting_is_named() {
    let repo = Repo::new();
    repo.write("notes.txt", "");
    for (line, message) in [
        (
            "answers",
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
        ("practice P=clocks SRC=src", "src is not a file"),
        (
            "practice P=clocks SET=hours",
            "clocks has no set \"hours\"; it has: quarters",
        ),
        (
            "practice P=clocks CASE=nine",
            "has no case \"nine\"; it has: sample-1",
        ),
        ("practice P=../testdata/clocks", "there is no problem"),
        ("practice P=clocks SET=../slide_unlock", "clocks has no set"),
        (
            "stress P=clocks SET=corner",
            "leave SET out or use SET=quarters",
        ),
        ("portable RUSTC_OLD=./nowhere", "/nowhere: No such file"),
        ("practice P=clocks TL=0", "TL=0: expected seconds above 0"),
        ("answers p=clocks", "p is not a setting"),
        ("run P=none STOP=1", "STOP has no effect on this target"),
    ] {
        let outcome = repo.shell(&format!("make {line}"));
        assert_eq!(outcome.exits(FAILED).says(message).stdout, "");
    }
}

#[test]
fn the_environment_sets_nothing() {
    let repo = Repo::new();
    for line in [
        "P=clocks make answers",
        "JUDGE_P=clocks make answers",
        "make answers JUDGE_P=clocks",
    ] {
        repo.shell(line).exits(FAILED).says("name a problem");
    }
    repo.shell("JUDGE_P=other make run P=clocks SRC=/bin/cat")
        .exits(0);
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

#[test]
fn the_tool_is_built_again_when_an_old_source_is_moved_into_place() {
    let repo = Repo::new();
    repo.shell("rm tests target/practice").exits(0); // links to the real ones
    repo.write("tests/problems/mod.rs", "");
    repo.write("old", "");
    let dates = "touch -t 200101010000 old tests/problems/mod.rs; touch target/practice";
    repo.shell(&format!("{dates}; make -q target/practice"))
        .exits(0);
    // Until the clock, however coarse, has moved on.
    let wait = "until touch now; [ now -nt target/practice ]; do :; done";
    repo.shell(&format!(
        "{wait}; mv old tests/problems/mod.rs; make -q target/practice"
    ))
    .exits(1);
}
