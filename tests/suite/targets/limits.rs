//! Time, memory, stack and output, as judges limit them.

use super::{is_tle_unless_starved, practise_script, unruly, wrong, Outcome, Repo, FAILED};
use crate::judge::grade::verdict::failure_of;
use crate::judge::run::job::Ending;
use crate::judge::run::limits::{Limit, Limits, MB};
use crate::judge::run::process::Run;
use std::time::Duration;

/// The number before `unit` on the case's line.
fn figure(outcome: &Outcome, unit: &str) -> f64 {
    let line = outcome
        .stdout
        .lines()
        .find(|line| line.contains(" ms "))
        .unwrap();
    let (before, _) = line.split_once(unit).unwrap();
    before.split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn an_endless_loop_is_tle() {
    let repo = Repo::new();
    repo.add_case("clocks/once", "1\n", "1\n");
    let script = format!("MISTAKE=endless-loop exec {}", wrong("unruly"));
    let outcome = practise_script(&repo, &script, "TL=0.2 CASE=once");
    outcome.says("limits: 0.2 s, 256 MB");
    is_tle_unless_starved(&outcome, "failed: once (TLE)");
}

/// A wall clock that runs out before the CPU limit stands in for a busy machine.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_program_that_is_starved_gets_an_error_and_no_verdict() {
    let limits = Limits {
        wall: Duration::from_millis(100),
        ..Limits::of_tool(Duration::from_secs(500))
    };
    let ending = supervise("while :; do :; done", limits);
    let run = Run {
        ending,
        stdout: Vec::new(),
        stderr: Vec::new(),
    };
    let error = failure_of(&run, 0, Limits::of_tool(limits.cpu))
        .err()
        .unwrap();
    assert!(error.contains("the machine is too busy"), "{error}");
}

fn supervise(script: &str, limits: Limits) -> Ending {
    Repo::new().supervise(&[(script, limits)])[0]
}

#[test]
fn waiting_costs_no_time() {
    let outcome = practise_script(&Repo::new(), "sleep 0.5; echo 4 5 8 9", "");
    assert!(figure(outcome.exits(0), " ms") < 400.0, "{outcome:?}");
}

#[test]
fn waiting_for_ever_is_tle_at_three_times_the_limit() {
    let repo = Repo::new();
    repo.add_case("clocks/once", "1\n", "1\n");
    practise_script(&repo, "exec sleep 600", "TL=0.25 CASE=once")
        .exits(FAILED)
        .says("TLE once")
        .says("still waiting after 0.75 s")
        .says("It sleeps or waits");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn the_time_of_threads_children_and_orphans_counts() {
    let work = format!("MISTAKE=busy-thread {}", wrong("unruly"));
    // `cat` ends when the orphan does, which no process of the script waits for.
    let script = format!("{work}; ({work} &) | cat; echo 4 5 8 9");
    let outcome = practise_script(&Repo::new(), &script, "");
    assert!(figure(outcome.exits(0), " ms") >= 400.0, "{outcome:?}");
}

/// With a wall clock that no busy machine can make run out first.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn cpu_time_alone_stops_a_child_that_loops() {
    let limits = Limits {
        cpu: Duration::from_millis(100),
        ..Limits::of_tool(Duration::from_secs(500))
    };
    let ending = supervise("while :; do :; done & sleep 600", limits);
    assert_eq!(ending.exceeded, Some(Limit::Cpu));
    assert!(ending.usage.cpu >= limits.cpu);
}

#[test]
fn the_kernel_has_a_cpu_limit_too() {
    practise_script(
        &Repo::new(),
        "[ $(ulimit -t) = 302 ] && echo 4 5 8 9",
        "TL=300",
    )
    .exits(0);
}

#[test]
fn a_huge_limit_is_no_limit() {
    practise_script(
        &Repo::new(),
        "echo 4 5 8 9",
        "TL=1e18 ML=4000000000 OL=4000000000",
    )
    .exits(0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "macOS allows 64 MB of stack")]
fn the_stack_may_grow_to_the_memory_limit() {
    unruly("deep-recursion", "").exits(0);
    unruly("endless-recursion", "ML=32")
        .says("MLE sample-1")
        .says("deep recursion is a likely cause")
        .omits("DEBUG");
    let repo = Repo::new();
    let run = format!(
        "MISTAKE=deep-recursion make run P=clocks SRC={}",
        wrong("unruly")
    );
    assert_eq!(repo.shell(&run).exits(0).stdout, "4 5 8 9\n");
    repo.script("mine", "echo 4 5 8 9");
    let held = repo.shell("ulimit -s 8192; make practice P=clocks SRC=mine TL=90");
    held.exits(0).says("the stack is held to 8 MB");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "memory is measured on Linux")]
fn runaway_memory_is_mle_in_the_submission_or_its_child() {
    unruly("runaway-memory", "ML=32")
        .says("MLE sample-1")
        .says("more than 32 MB");
    unruly("impossible-memory", "").says("MLE sample-1");
    let parent = format!("MISTAKE=runaway-memory {} & wait", wrong("unruly"));
    practise_script(&Repo::new(), &parent, "ML=32").says("MLE sample-1");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "memory is measured on Linux")]
fn a_large_case_counts_neither_as_memory_nor_as_output() {
    let repo = Repo::new();
    repo.add_case("clocks/large", &" ".repeat(40 << 20), "4 5 8 9\n");
    let outcome = practise_script(&repo, "echo 4 5 8 9", "ML=16 CASE=large");
    assert!(figure(outcome.exits(0), " MB") < 8.0, "{outcome:?}");
}

#[test]
fn endless_output_is_ole_wherever_it_goes() {
    for (mistake, place) in [
        ("endless-output", "stdout"),
        ("endless-stderr", "stderr"),
        ("endless-file", "clocks.out"),
    ] {
        let outcome = unruly(mistake, "OL=1");
        outcome
            .says("OLE sample-1")
            .says(&format!("more than 1 MB to {place}. OL="));
        assert!(outcome.stdout.len() < 2000);
    }
    unruly("endless-other-file", "")
        .says("OLE sample-1")
        .says("more than 8 MB to debug.log");
    // Java and Python outlive the kernel's signal too.
    let deaf = "trap '' XFSZ; mkdir a; while :; do yes > a/.hidden; sleep 600; done";
    practise_script(&Repo::new(), deaf, "OL=1").says("OLE sample-1");
}

#[test]
fn a_long_right_answer_is_not_ole_unless_ol_says_so() {
    let repo = Repo::new();
    let text = "1".repeat(9 * MB as usize) + "\n";
    repo.add_case("clocks/long", &text, &text);
    practise_script(&repo, "cat", "CASE=long").exits(0);
    repo.add_case("clocks/long", "1\n", &text[7 * MB as usize..]);
    practise_script(&repo, "yes", "CASE=long OL=1")
        .says("OLE long")
        .says("raise OL");
}
