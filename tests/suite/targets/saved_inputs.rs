//! When `make stress` gets no verdict on an input, it saves that input whole.

use super::own_stress::{self, stress};
use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::child::wait_until;

const SAVED: &str = "The whole input is saved in ";

/// Its inputs are too long for a report to show.
fn problem() -> Repo {
    let repo = own_stress::problem();
    repo.script("gen", "seq $1 $(($1 + 39))");
    repo.script("crash", "echo oops >&2; exit 4");
    repo
}

fn saved_file(outcome: &Outcome) -> &str {
    let (_, rest) = outcome.says(SAVED).stderr.split_once(SAVED).unwrap();
    rest.lines().next().unwrap()
}

fn forty_lines_from(first: u32) -> String {
    (first..first + 40).map(|n| format!("{n}\n")).collect()
}

#[test]
fn whichever_helper_fails() {
    for (settings, error) in [
        ("BRUTE=crash", "the brute force crash failed"),
        ("SRC=crash BRUTE=crash", "the brute force crash failed"),
        ("BRUTE= CHECKER=crash", "the checker crash failed"),
        ("BRUTE= INTERACTOR=crash", "interactor crash failed"),
        ("P=clocks BRUTE=", "refuses an input as malformed"),
    ] {
        let repo = &problem();
        let outcome = stress(repo, settings);
        outcome.exits(FAILED).says(error);
        let file = saved_file(&outcome);
        assert!(file.starts_with("target/stress/"), "{file}");
        let only_the_input = [(repo.path(file), forty_lines_from(1).into_bytes())];
        assert_eq!(repo.snapshot("target/stress"), only_the_input);
    }
}

#[test]
fn make_run_repeats_the_crash_and_a_second_failure_replaces_nothing() {
    let repo = &problem();
    let first = stress(repo, "SRC=crash BRUTE=crash");
    let second = stress(repo, "SRC=crash BRUTE=crash SEED=7");
    assert_eq!(repo.read(saved_file(&first)), forty_lines_from(1));
    assert_eq!(repo.read(saved_file(&second)), forty_lines_from(7));
    repo.shell(&format!(
        "make run P=same SRC=crash IN={}",
        saved_file(&first)
    ))
    .exits(FAILED)
    .says("oops");
}

#[test]
fn also_in_the_search_for_a_shorter_failure() {
    let repo = &problem();
    repo.script("gen", "echo $((11 - $1))"); // 10, and then 9
    repo.script("brute", "read n; [ $n = 10 ] && echo ten");
    let outcome = stress(repo, "");
    outcome.exits(FAILED).says("Saved with its answer");
    assert_eq!(repo.read(saved_file(&outcome)), "9\n");
}

#[test]
fn if_saving_fails_the_failure_is_still_shown() {
    let repo = &problem();
    repo.write("target/stress", "a file in the folder's place");
    repo.script("wrong", "echo 0");
    for (settings, failure) in [
        ("BRUTE=crash", "the brute force crash failed"),
        ("SRC=wrong", "WA  the shortest failing input"),
    ] {
        stress(repo, settings)
            .exits(FAILED)
            .says(failure)
            .says("It was not saved: cannot create target/stress")
            .omits("is saved")
            .omits("replay");
    }
}

#[test]
fn a_pass_or_ctrl_c_saves_nothing() {
    let repo = &problem();
    stress(repo, "COUNT=2").exits(0);

    repo.script("slow", r#"touch "$(dirname "$0")/begun"; sleep 600"#);
    let line = format!("exec make stress P=same SRC=mine BRUTE=slow GEN=gen {NO_HURRY}");
    let make = repo.start(&line);
    wait_until("the brute force runs", || repo.path("begun").exists());
    make.signal("INT");
    make.finish().says("0 inputs passed").omits("saved");
    assert!(!repo.path("target/stress").exists());
}
