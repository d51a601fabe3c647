//! `make test` never passes on less than was asked, and says truly what it leaves out.

use super::workbook::{add_script, make_test, with_one, workbook, PRINTS_ONE};
use crate::targets::{FAILED, NO_HURRY};

#[test]
fn a_solution_that_is_too_long_fails_on_its_own_line() {
    let padded = |bytes| format!("{PRINTS_ONE:bytes$}");
    let repo = &with_one(&padded(49_999));
    make_test(repo, "").exits(0);

    repo.write("src/bin/one.rs", padded(50_000));
    let line = "one: failed although its cases pass, since src/bin/one.rs has 50000 bytes";
    make_test(repo, "").exits(FAILED).says(line);
    make_test(repo, "P=one").exits(FAILED).says(line);
}

#[test]
fn a_solution_that_needs_a_second_file_fails_on_its_own_line() {
    let repo = &with_one("");
    repo.write("src/bin/util/mod.rs", "");
    repo.write("src/lib.rs", "");
    for (line, file) in [
        ("mod util;", "util/mod.rs"),
        (r#"#[path = "../lib.rs"] mod shared;"#, "../lib.rs"),
        (r#"include!("../lib.rs");"#, "../lib.rs"),
    ] {
        repo.write("src/bin/one.rs", format!("{line}\n{PRINTS_ONE}"));
        make_test(repo, "P=one").exits(FAILED).says(&format!(
            "one: failed although its cases pass, since src/bin/one.rs also needs {file},"
        ));
    }
    // Such flags keep it out of the cache.
    repo.write("testdata/one/settings.txt", "FLAGS=-L.");
    make_test(repo, "").exits(FAILED).says("also needs");

    repo.write("src/bin/one.rs", format!("mod inline {{}}\n{PRINTS_ONE}"));
    make_test(repo, "").exits(0);
}

#[test]
fn a_case_outside_every_problem_fails_on_its_own_line() {
    let repo = &workbook();
    add_script(repo, "one", "cat", &["1"]);
    repo.write("testdata/2.in", "1\n");
    make_test(repo, "")
        .exits(FAILED)
        .says("one: passed 1 case")
        .says("testdata/2.in: failed to run, since it is in no problem's folder");
}

#[test]
fn settings_that_cannot_be_read_are_an_error_even_without_a_rust_file() {
    let repo = &workbook();
    add_script(repo, "one", "echo 2", &["1"]);
    for (settings, fault) in [
        ("SRC=mine\nTLL=2", "line 2: \"TLL\" is not a setting"),
        ("SCR=mine", "line 1: \"SCR\" is not a setting"),
        ("SRC mine", "line 1: expected NAME=value"),
    ] {
        repo.write("testdata/one/settings.txt", settings);
        make_test(repo, "")
            .exits(FAILED)
            .says(&format!("testdata/one/settings.txt, {fault}"))
            .omits("skipped");
    }
}

#[test]
fn a_solution_in_another_shape_is_named() {
    for file in ["one/main.rs", "one.cpp", "one.RS"] {
        let repo = &workbook();
        repo.write(&format!("src/bin/{file}"), PRINTS_ONE);
        repo.add_case("one/1", "1\n", "1\n");
        let line = format!("one: skipped, since src/bin/{file} is not judged: ");
        make_test(repo, "").exits(0).says(&line);
    }
    let repo = &workbook();
    repo.write("src/bin/caseless/main.rs", PRINTS_ONE);
    repo.write("src/bin/util/mod.rs", "");
    make_test(repo, "")
        .exits(0)
        .says("caseless: skipped, since src/bin/caseless/main.rs is not judged")
        .omits("util");
}

#[test]
fn hidden_cases_are_named_and_other_hidden_files_are_not() {
    let repo = &workbook();
    add_script(repo, "one", "cat", &["1", ".2", "big/.3", ".old/4"]);
    for other in ["._1.in", ".1.in.swp", ".DS_Store", ".gitignore", ".git/1"] {
        repo.write(&format!("testdata/one/{other}"), "");
    }
    let note = "not run, in testdata/one: .2.in (hidden), .2.out (hidden), .old (hidden), \
        big/.3.in (hidden), big/.3.out (hidden).\n";
    make_test(repo, "")
        .exits(0)
        .says(note)
        .says("one: passed 1 case");
    repo.shell(&format!("make practice P=one {NO_HURRY}"))
        .exits(0)
        .says(note);
}

#[test]
fn stored_flags_reach_the_rust_file_unless_they_are_another_programs() {
    let repo = &with_one(r#"fn main() { println!("{}", cfg!(mine) as u8) }"#);
    repo.write("testdata/one/old.rs", "");
    for (file, settings, reach_it) in [
        ("one/settings.txt", "FLAGS=--cfg=mine", true),
        ("settings.txt", "FLAGS=--cfg=mine", true),
        (
            "one/settings.txt",
            "SRC=../../src/bin/one.rs\nFLAGS=--cfg=mine",
            true,
        ),
        ("one/settings.txt", "SRC=old.rs\nFLAGS=--cfg=mine", false),
    ] {
        repo.write(&format!("testdata/{file}"), settings);
        let code = if reach_it { 0 } else { FAILED };
        make_test(repo, "").exits(code);
        repo.shell(&format!("make practice {NO_HURRY}")).exits(code);
        repo.shell(&format!("rm testdata/{file}")).exits(0);
    }

    // The source is right without these flags, but `make practice` would not build it.
    repo.write(
        "src/bin/one.rs",
        r#"fn main() { let gen = 1; println!("{gen}") }"#,
    );
    repo.write("testdata/one/settings.txt", "FLAGS=--edition=2024");
    make_test(repo, "")
        .exits(FAILED)
        .says("one: does not compile");
}

#[test]
fn stored_flags_that_rustc_refuses_fail_as_in_practice() {
    let repo = &with_one(PRINTS_ONE);
    for (flags, words) in [
        ("-Coverflow-check", "unknown codegen option"),
        ("-std=c++14", "For C++ flags, write CXXFLAGS"),
        ("-Wall", "For C++ flags, write CXXFLAGS"),
    ] {
        repo.write("testdata/one/settings.txt", format!("FLAGS={flags}"));
        make_test(repo, "").exits(FAILED).says(words);
        repo.shell("make practice").exits(FAILED).says(words);
    }
    // The changelog's step.
    repo.write("testdata/one/settings.txt", "CXXFLAGS=-std=c++14 -Wall");
    make_test(repo, "").exits(0);
}

#[test]
fn the_last_line_names_what_was_skipped_or_is_in_doubt() {
    let repo = &workbook();
    let last_line = |words, code| make_test(repo, words).exits(code).last_line().to_string();
    for problem in ["a", "b", "c"] {
        add_script(repo, problem, "cat", &["1"]);
    }
    assert_eq!(last_line("", 0), "make test: passed");

    repo.shell("mv testdata/a/mine moved").exits(0);
    assert_eq!(last_line("", 0), "make test: passed; skipped: a");

    repo.write("testdata/b/settings.txt", "SRC=mine\nCHECKER=/usr/bin/true");
    let both = "; skipped: a; verdicts in doubt: b";
    assert_eq!(last_line("", 0), format!("make test: passed{both}"));
    assert_eq!(
        last_line("P=b", 0),
        "make test: passed; verdicts in doubt: b"
    );
    assert_eq!(last_line("P=c", 0), "make test: passed");

    repo.add_case("c/2", "1\n", "2\n");
    assert_eq!(last_line("", FAILED), format!("make test: failed: c{both}"));
}

#[test]
fn the_last_line_stays_short_for_200_problems() {
    let repo = &workbook();
    for number in 100..300 {
        repo.add_case(
            &format!("a_problem_with_a_long_name_{number}/1"),
            "1\n",
            "1\n",
        );
    }
    assert_eq!(
        make_test(repo, "").exits(0).last_line(),
        "make test: passed; skipped: a_problem_with_a_long_name_100, \
         a_problem_with_a_long_name_101 and 198 more"
    );
}
