//! `make new` with `SRC`: one's own attempt at a problem that is there.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::repo::files_below;
use std::path::PathBuf;

const STUB: &str = r#"todo!("`solve` is not written yet");"#;
const ADDS_ONE: &str = r#"writeln!(output, "{}", input.read::<u8>() + 1).unwrap();"#;
const FOR_THE_SAMPLE: &str =
    r#"if input.read::<u8>() == 9 { writeln!(output, "4 5 8 9").unwrap(); }"#;

/// With a `tests/` of its own, so that no test can write into the real one.
fn repo() -> Repo {
    let repo = Repo::new();
    let skeleton = repo.read("tests/practice/skeleton.rs");
    repo.shell("rm tests").exits(0);
    repo.write("tests/practice/skeleton.rs", skeleton);
    repo
}

fn all_files(repo: &Repo) -> Vec<PathBuf> {
    files_below(&repo.path(""))
}

/// The command at the end of the last line.
fn command_in(text: &str) -> &str {
    let line = text.lines().rfind(|line| line.contains(": make ")).unwrap();
    line.rsplit_once(": ").unwrap().1
}

fn solve_and_run(repo: &Repo, file: &str, solve: &str, command: &str) -> Outcome {
    repo.write(file, repo.read(file).replace(STUB, solve));
    repo.shell(&format!("echo 1 | {command} {NO_HURRY}"))
}

#[test]
fn it_creates_one_file_with_the_problems_file_names() {
    let repo = &repo();
    let (mut files, stored) = (all_files(repo), repo.snapshot("testdata"));
    let made = repo.shell("make new P=clocks SRC=my_clocks.rs IO=file ML=64");
    made.exits(0)
        .says("without SRC=, another program is judged")
        .omits("warning");
    files.push(repo.path("my_clocks.rs"));
    files.sort();
    assert_eq!(
        (all_files(repo), repo.snapshot("testdata")),
        (files, stored)
    );

    let command = command_in(&made.stdout);
    assert_eq!(
        command,
        "make practice P=clocks SRC=my_clocks.rs IO=file ML=64"
    );
    solve_and_run(repo, "my_clocks.rs", STUB, command)
        .exits(FAILED)
        .says("`solve` is not written yet");
    solve_and_run(repo, "my_clocks.rs", FOR_THE_SAMPLE, command)
        .exits(0)
        .says("  clocks.out\n");
}

#[test]
fn the_command_that_it_prints_judges_the_new_file() {
    let case = "echo 1 > 1.in; echo 2 > 1.out";
    let with = |settings: &str| format!("{case}; printf '{settings}' > settings.txt");
    for (preparation, ending, success) in [
        (with(""), "SRC=a.rs", "  stdout\n"),
        (with(r"IO=file\nOUTFILE=o.txt"), "SRC=a.rs", "  o.txt\n"),
        (with("SRC=1.in"), "SRC=a.rs", "1 of 1 case passed"),
        (with(r"SRC=1.in\nFLAGS=-std=c99"), "a.rs FLAGS=", "1 of 1"),
        (with("FLAGS=--cfg=x"), "SRC=a.rs", "--cfg=x"),
        (with("INTERACTOR=../../talk"), "SRC=a.rs", "1 of 1"),
        (format!("mkdir big; cd big; {case}"), "a.rs SET=.", "1 of 1"),
        ("echo '<1' > 1.interaction".into(), "IN=-", "2\n"),
    ] {
        let repo = &repo();
        repo.script("talk", r#"cat "$1"; read got; [ "$got" = 2 ]"#);
        repo.shell(&format!("mkdir testdata/p; cd testdata/p; {preparation}"))
            .exits(0);
        let made = repo.shell("make new P=p SRC=a.rs");
        let command = command_in(&made.exits(0).stdout);
        assert!(command.ends_with(ending), "{command}");
        solve_and_run(repo, "a.rs", ADDS_ONE, command)
            .exits(0)
            .says(success);
    }
}

#[test]
fn that_command_holds_each_setting_once() {
    for typed in ["", "IO=stdin", "IO=STDIN", "IO="] {
        let repo = &repo();
        repo.write("testdata/g/1.interaction", "<1\n");
        let made = repo.shell(&format!("make new P=g SRC=g.rs {typed}"));
        let command = command_in(&made.exits(0).stdout);
        assert_eq!(command, "make run P=g SRC=g.rs IO=stdin IN=-");
    }
}

#[test]
fn odd_names_stay_text() {
    let repo = &repo();
    repo.add_case("加 一/1", "1\n", "2\n");
    let made = repo.shell(r#"make new 'P=加 一' "SRC=day 1/it's \$(mine).rs" IO=file"#);
    let command = command_in(&made.exits(0).stdout);
    solve_and_run(repo, "day 1/it's $(mine).rs", ADDS_ONE, command)
        .exits(0)
        .says("  加 一.out\n");
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    let repo = &repo();
    repo.shell("ln -s src/bin solutions").exits(0);
    repo.write("testdata/guess/settings.txt", "INTERACTOR=talk");
    let before = all_files(repo);
    let refuses = |words: &str, reason: &str| {
        repo.shell(&format!("make new {words}"))
            .exits(FAILED)
            .says(reason);
        assert_eq!(all_files(repo), before);
    };
    refuses("P=clock SRC=a.rs", "there is no problem \"clock\"");
    refuses("P=clock SRC=a.rs", "To add a problem, leave SRC out");
    refuses("SRC=a.rs", "name a problem with P=");
    refuses("P=guess SRC=a.rs IO=file", "IO=file cannot hold");
    for name in ["mine.cpp", "mine", "mine.RS", "mine.rs.txt", "mine.rs/"] {
        refuses(&format!("P=clocks SRC={name}"), "must end in .rs");
    }
    for place in [
        "src/bin/mine.rs",
        "src/bin/mine/main.rs",
        "./src/../src/bin/mine.rs",
        "absent/../src/bin/mine.rs",
        "$PWD/src/bin/mine.rs",
        "solutions/mine.rs",
        "src/main.rs",
        "src/lib.rs",
        "build.rs",
        "tests/mine.rs",
        "tests/mine/main.rs",
        "examples/mine.rs",
        "benches/mine.rs",
    ] {
        refuses(&format!("P=clocks SRC={place}"), "cargo would take");
    }
    assert!(!repo.path("absent").exists() && !repo.path("examples").exists());

    let refusal = repo.shell("make new P=clocks SRC=src/bin/mine.rs");
    repo.shell(command_in(&refusal.stderr)).exits(0);
}

#[test]
fn the_nearest_places_that_cargo_leaves_alone_are_allowed() {
    let repo = &repo();
    let targets = || repo.shell("cargo metadata --offline --no-deps --format-version 1");
    let before = targets();
    for place in [
        "main.rs",
        "src/mine.rs",
        "src/bin/old/mine.rs",
        "tests/right/mine.rs",
        "tests/a/b/main.rs",
        "testdata/clocks/mine.rs",
        "attempts/build.rs",
        "attempts/src/bin/mine.rs",
    ] {
        repo.shell(&format!("make new P=clocks SRC={place}"))
            .exits(0);
        assert!(repo.read(place).starts_with("//! # clocks\n"));
    }
    assert_eq!(targets().stdout, before.exits(0).stdout);
}

#[test]
fn a_taken_name_points_to_it_and_a_second_run_overwrites_nothing() {
    let repo = &repo();
    let expected = "make new P=clocks SRC=my_clocks.rs IO=file";
    for name in ["clocks", "Clocks"] {
        let taken = repo.shell(&format!("make new P={name} IO=file"));
        assert_eq!(command_in(&taken.exits(FAILED).stderr), expected);
    }
    repo.shell(expected).exits(0);
    let attempt = repo.read("my_clocks.rs").replace(STUB, FOR_THE_SAMPLE);
    repo.write("my_clocks.rs", &attempt);

    let again = repo.shell(expected);
    again.exits(FAILED).says("my_clocks.rs exists already");
    assert_eq!(repo.read("my_clocks.rs"), attempt);
    repo.shell(&format!("{} {NO_HURRY}", command_in(&again.stderr)))
        .exits(0)
        .says("my_clocks.rs; limits");

    repo.shell("make new P=clocks_2 SRC=")
        .exits(0)
        .says("created src/bin/clocks_2.rs")
        .omits("SRC=");
}
