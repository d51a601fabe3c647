//! `make new`, and how `make test` treats a problem that a user adds.

use super::{Repo, FAILED, NO_HURRY};
use crate::judge::shell::quote;

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let repo = Repo::new();
    repo.add_case("kept/sample-1", "1\n", "1\n");
    let before = (repo.snapshot("src"), repo.snapshot("testdata"));
    for (name, objection) in [
        ("", "name the new problem"),
        ("../up", "start with a letter"),
        ("two words", "only ASCII letters"),
        ("1054", "start with a letter"),
        ("build", "cargo keeps that name"),
        ("COM1", "Windows keeps that name"),
        ("clocks", "src/bin/clocks.rs exists already"),
        ("Slide-Unlock", "src/bin/slide_unlock.rs exists already"),
        ("kept", "testdata/kept exists already"),
    ] {
        repo.shell(&format!("make new 'P={name}'"))
            .exits(FAILED)
            .says(objection);
    }
    assert_eq!((repo.snapshot("src"), repo.snapshot("testdata")), before);
}

#[test]
fn a_new_problem_needs_only_its_solution_and_sample() {
    let repo = Repo::new();
    // Unoptimised, and with the crates kept from run to run: only a small part is run.
    let built = quote(format!("{}/nested", env!("CARGO_TARGET_TMPDIR")));
    let quickly = "CARGO_PROFILE_TEST_OPT_LEVEL=0 CARGO_NET_OFFLINE=true CARGO_INCREMENTAL=0";
    let test = || {
        repo.shell(&format!(
            "CARGO_TARGET_DIR={built} {quickly} make test P=try-sum"
        ))
    };

    repo.shell("make new P=try-sum")
        .exits(0)
        .says("created src/bin/try-sum.rs");
    test()
        .exits(FAILED)
        .says("try-sum/sample-1.in and its answer are empty")
        .omits("warning");
    repo.add_case("try-sum/sample-1", "2 3\n", "5\r\n");
    test()
        .exits(FAILED)
        .says("`solve` is not written yet: see src/bin/try-sum.rs");

    let stub = r#"Err("`solve` is not written yet: see src/bin/try-sum.rs".to_string())"#;
    let sum = "Ok(_numbers.iter().sum::<i64>().to_string())";
    repo.write(
        "src/bin/try-sum.rs",
        repo.read("src/bin/try-sum.rs").replace(stub, sum),
    );
    test()
        .exits(0)
        .says("passes_all_its_cases ... ok")
        .omits("suite::clocks");
    assert_eq!(repo.shell("make run P=try-sum").exits(0).stdout, "5\n");
    repo.shell(&format!("make practice P=try-sum {NO_HURRY}"))
        .exits(0)
        .says("AC  sample-1");
    repo.shell("make stress P=try-sum")
        .exits(FAILED)
        .says("in tests/problems/try_sum/");

    // Every fault in testdata is reported by name, in one run.
    repo.add_case("try-sum/wrong", "1 1\n", "3\n");
    repo.add_case("try-sum/deeper/blank", "1 1\n", "2 \n");
    repo.add_case("try-sum/crash", "x\n", "");
    repo.write("testdata/try-sum/no-answer.in", "1 1\n");
    repo.write("testdata/try-sum/no-input.ans", "2\n");
    let outcome = test();
    outcome
        .exits(FAILED)
        .says("5 failed:")
        .says("crash.in (exit code 1)");
    outcome
        .says("wrong.in")
        .says("deeper/blank.in")
        .says("no-answer.in")
        .says("no-input.in");
    std::fs::remove_dir_all(repo.path("testdata/try-sum")).unwrap();
    test().exits(FAILED).says("try-sum has no cases");
}
