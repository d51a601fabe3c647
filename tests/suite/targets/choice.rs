//! What need not be typed, and need not be read.

use super::{Repo, FAILED, NO_HURRY};

/// `middle` was saved last, though it is neither the first nor the last by name.
fn with_a_new_file() -> Repo {
    let repo = Repo::new();
    repo.write("src/bin/middle.rs", r#"fn main() { println!("7") }"#);
    repo.add_case("middle/1", "1\n", "7\n");
    repo.write("testdata/middle/settings.txt", NO_HURRY);
    repo.shell("touch -t 202001010000 src/bin/clocks.rs src/bin/slide_unlock.rs")
        .exits(0);
    repo
}

#[test]
fn with_no_name_the_file_that_was_saved_last_is_taken() {
    let repo = with_a_new_file();
    repo.script("seven", "echo 7");
    for command in ["run", "practice", "stress GEN=seven BRUTE=seven COUNT=1"] {
        repo.shell(&format!("make {command}"))
            .exits(0)
            .says("src/bin/middle.rs (saved last");
    }
    repo.write("src/bin/middle.rs", "fn main() {");
    repo.shell("make practice")
        .says("CE  src/bin/middle.rs (saved last)");
}

#[test]
fn the_file_that_was_saved_last_wins_over_a_stored_program() {
    let repo = with_a_new_file();
    repo.write(
        "testdata/middle/settings.txt",
        format!("SRC=old.cpp\nFLAGS=-DOLD\n{NO_HURRY}"),
    );
    repo.shell("make practice")
        .exits(0)
        .says("src/bin/middle.rs");
}

#[test]
fn stress_refuses_a_solution_as_its_own_helper_unless_it_is_typed() {
    let repo = with_a_new_file();
    repo.write(
        "testdata/other/settings.txt",
        format!("SRC=../../seven_too\n{NO_HURRY}"),
    );
    repo.script("seven_too", "echo 7");
    repo.script("seven", "echo 7");
    for (name, helpers) in [
        ("BRUTE", "GEN=seven BRUTE=src/bin/middle.rs"),
        ("GEN", "GEN=./src/bin/middle.rs BRUTE=seven"),
    ] {
        let stress = |more| repo.shell(&format!("make stress COUNT=1 {helpers} {more}"));
        let refusal = format!("src/bin/middle.rs is both the program to test and your {name}");
        stress("")
            .exits(FAILED)
            .says(&refusal)
            .says("It was saved last: if you meant another problem, name that with P=");
        stress("P=other").exits(0);
        stress("P=middle")
            .exits(FAILED)
            .says(&refusal)
            .says("type SRC=src/bin/middle.rs\n")
            .omits("P=");
        stress("SRC=src/bin/middle.rs").exits(0);
    }
}

#[test]
fn the_remedy_for_the_file_that_was_saved_last_sets_another_programs_flags_aside() {
    let repo = with_a_new_file();
    repo.script("seven", "echo 7");
    let settings = format!("SRC=../../seven\nFLAGS=-std=c++14\n{NO_HURRY}");
    repo.write("testdata/middle/settings.txt", settings);
    let stress = "make stress COUNT=1 GEN=seven BRUTE=src/bin/middle.rs";
    let refused = repo.shell(stress);
    let (_, rest) = refused.stderr.split_once("crash, type ").unwrap();
    let remedy = rest.lines().next().unwrap();
    repo.shell(&format!("{stress} {remedy}")).exits(0);
}

#[test]
fn stress_refuses_a_stored_program_as_its_own_helper_unless_it_is_typed() {
    let repo = with_a_new_file();
    repo.script("'testdata/middle/my try'", "echo 7");
    repo.script("seven", "echo 7");
    repo.shell("ln -s 'testdata/middle/my try' link").exits(0);
    let stress = |words: &str| repo.shell(&format!("make stress P=middle COUNT=1 {words}"));
    for (stored, typed) in [
        ("", "GEN=seven BRUTE='my try'"),
        ("", "GEN=link BRUTE=seven"),
        ("BRUTE=my try", "GEN=seven"),
    ] {
        let settings = format!("SRC=my try\n{stored}\n{NO_HURRY}");
        repo.write("testdata/middle/settings.txt", settings);
        let refused = stress(typed);
        refused
            .exits(FAILED)
            .says("is both the program to test and your")
            .omits("passed");
        let (_, rest) = refused.stderr.split_once("crash, type ").unwrap();
        let remedy = rest.lines().next().unwrap();
        stress(&format!("{typed} {remedy}")).exits(0);
        stress(&format!("{typed} SRC=src/bin/middle.rs")).exits(0);
    }
    // The Rust file is another program than the stored one.
    stress("GEN=seven BRUTE=src/bin/middle.rs").exits(0);
}

#[test]
fn a_rerun_has_one_line_above_its_cases() {
    let repo = with_a_new_file();
    repo.write("testdata/settings.txt", "ML=100");
    repo.shell("make practice").exits(0).says("compile: rustc");
    let rerun = repo.shell("make practice");
    let heading = "src/bin/middle.rs (saved last, unchanged); limits: 90 s, 100 MB; \
        from testdata/middle/settings.txt: TL=90; from testdata/settings.txt: ML=100\nAC  1 ";
    assert!(
        rerun.stdout.starts_with(heading) && rerun.stderr.is_empty(),
        "{rerun:?}"
    );
}

#[test]
fn a_source_in_a_problems_folder_chooses_that_problem() {
    let repo = with_a_new_file();
    repo.shell("mkdir testdata/middle/tries testdata/programs")
        .exits(0);
    for (source, case) in [
        ("testdata/middle/a", "AC  1 "),
        ("$PWD/testdata/middle/tries/clocks", "AC  1 "),
        ("testdata/programs/clocks", "WA  sample-1 "),
    ] {
        repo.script(source, "echo 7");
        repo.shell(&format!("make practice SRC={source} {NO_HURRY}"))
            .says(case);
    }
}

#[test]
fn a_typed_program_is_looked_for_in_the_problems_folder_second() {
    let repo = with_a_new_file();
    repo.script("testdata/middle/seven", "echo 7");
    repo.script("testdata/middle/check", r#"cmp "$2" "$3""#);
    let stress = "make stress P=middle SRC=seven GEN=seven BRUTE=seven CHECKER=check COUNT=1";
    repo.shell(stress).exits(0).says("testdata/middle/seven;");

    repo.script("seven", "echo 8");
    repo.shell("make practice P=middle SRC=seven")
        .exits(FAILED)
        .says("WA  1");
}

#[test]
fn stress_gives_the_command_that_keeps_its_failure() {
    let repo = with_a_new_file();
    repo.script("eight", "echo 8");
    for (set, result) in [
        ("", "1 of 2 cases passed"),
        ("SET=found", "0 of 1 case passed"),
    ] {
        let stress = repo.shell(&format!("make stress GEN=eight BRUTE=eight {set}"));
        let (_, rest) = stress.stdout.split_once("To keep it as a case:\n").unwrap();
        repo.shell(rest.lines().next().unwrap()).exits(0);
        repo.shell(&format!("make practice {set}")).says(result);
    }
}
