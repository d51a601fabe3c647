//! Whatever becomes of the runner, nothing that it started runs on.

use super::{practise_script, Outcome, Repo, NO_HURRY};
use crate::judge::shell::quote;
use crate::support::child::{wait_until, Running};
use crate::support::have;

/// A line of script that starts a child, which keeps stdout open, and notes both ids.
pub fn start_child(repo: &Repo) -> String {
    let note = quote(repo.path("pids"));
    format!("trap '' INT TERM HUP; sleep 6000 & echo $$ $! > {note}.new; mv {note}.new {note}")
}

pub fn are_gone(repo: &Repo) -> bool {
    let pids = repo.read("pids");
    assert_eq!(pids.split_whitespace().count(), 2);
    let is_gone = |pid| repo.shell(&format!("kill -0 {pid}")).code != Some(0);
    pids.split_whitespace().all(is_gone)
}

/// Starts make, and returns once a script has run `start_child`.
fn start_make(repo: &Repo, arguments: &str) -> Running {
    let make = repo.start(&format!(
        "mkdir tmp; TMPDIR=tmp exec make P=clocks {NO_HURRY} {arguments}"
    ));
    wait_until("the script has started", || repo.path("pids").exists());
    make
}

#[test]
fn a_submission_need_not_read_its_input() {
    let repo = Repo::new();
    repo.add_case(
        "clocks/larger-than-a-pipe",
        &"3 ".repeat(1 << 20),
        "4 5 8 9\n",
    );
    practise_script(&repo, "echo 4 5 8 9", "")
        .exits(0)
        .says("2 of 2 cases passed");
}

#[test]
fn a_child_that_outlives_its_parent_is_killed() {
    let repo = Repo::new();
    practise_script(&repo, &format!("{}; echo 4 5 8 9", start_child(&repo)), "").exits(0);
    assert!(are_gone(&repo));
}

#[test]
fn a_named_pipe_for_an_answer_does_not_block() {
    practise_script(&Repo::new(), "mkfifo clocks.out", "").says("WA  sample-1");
}

#[test]
fn ctrl_c_ends_the_whole_group_and_cleans_up() {
    for (target, signal) in [("practice", "INT"), ("stress", "INT")] {
        let repo = Repo::new();
        repo.script("mine", &format!("{}; wait", start_child(&repo)));
        let make = start_make(&repo, &format!("{target} SRC=mine"));
        make.signal(signal);
        assert_ne!(make.finish().omits("TLE").omits("RE ").code, Some(0));
        assert!(are_gone(&repo));
        assert_eq!(repo.path("tmp").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_compile_is_announced_first_and_can_be_stopped() {
    for to_make_alone in [false, true] {
        let repo = Repo::new();
        let hangs = format!("{}; wait", start_child(&repo));
        repo.script("cc", &format!("case \"$*\" in *' -o '*) {hangs}; esac"));
        repo.write("a.c", "");
        let make = start_make(&repo, "practice SRC=a.c CC=./cc");
        if to_make_alone {
            repo.shell(&format!("kill -TERM {}", make.id())).exits(0);
        } else {
            make.signal("INT");
        }
        assert_ne!(
            make.finish().says("compile: cc -O2").omits("CE ").code,
            Some(0)
        );
        assert!(are_gone(&repo));
        assert_eq!(repo.snapshot("target/scratch"), []);
    }
}

#[test]
fn the_submission_ends_when_the_runner_is_killed() {
    let repo = Repo::new();
    repo.script("mine", &format!("{}; wait", start_child(&repo)));
    let make = start_make(&repo, "practice SRC=mine TL=5000");
    make.signal("KILL");
    assert_eq!(make.finish().code, None);
    wait_until("the submission is gone", || are_gone(&repo));
}

#[test]
fn a_limit_ends_the_whole_group_while_the_runner_is_suspended() {
    let repo = Repo::new();
    repo.add_case("clocks/once", "9 9 12 6 6 6 6 3 6", "4 5 8 9\n");
    let go = quote(repo.path("go"));
    let floods = format!("until [ -e {go} ]; do sleep 0.01; done; yes; wait");
    repo.script("mine", &format!("{}; {floods}", start_child(&repo)));
    let make = start_make(&repo, "practice SRC=mine CASE=once OL=1 TL=5000");
    make.signal("STOP");
    repo.write("go", "");
    wait_until("the submission is gone", || are_gone(&repo));
    make.signal("CONT");
    make.finish().says("OLE once");
}

/// The tool itself, since make's exit code would hide the tool's.
const TOOL: &str = "JUDGE_P=clocks JUDGE_SRC=mine JUDGE_TL=5000 exec target/practice practice";

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs LD_PRELOAD")]
fn the_exit_code_names_the_signal() {
    if !have("gcc") {
        return;
    }
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let repo = Repo::new();
        repo.script("mine", &format!("{}; wait", start_child(&repo)));
        let tool = repo.start(&format!("{} {TOOL}", with_alarms(&repo, 0)));
        wait_until("the script has started", || repo.path("pids").exists());
        tool.signal(signal);
        tool.finish().exits(code).says("the run was cut short");
    }
}

/// Variables that take the clock out of a test: the tool notes in `alarms` the seconds of each
/// alarm that it sets, and only an alarm of `rings` seconds goes off in time.
fn with_alarms(repo: &Repo, rings: u32) -> String {
    repo.add_fixture("alarms.c", "alarms.c");
    repo.shell(&format!(
        "gcc -shared -fPIC -DRINGS={rings} alarms.c -o alarms.so"
    ))
    .exits(0);
    "LD_PRELOAD=./alarms.so".into()
}

/// Sends the signals to a tool that hangs, and gives its outcome and its alarms. Reading a
/// case from a named pipe hangs in the tool's own process, as a module's brute force may.
fn signal_a_hanging_tool(signals: &[&str], rings: u32) -> (Outcome, String) {
    let repo = Repo::new();
    repo.script("mine", "echo 4 5 8 9");
    repo.write("testdata/clocks/stuck.out", "1\n");
    repo.shell("mkfifo testdata/clocks/stuck.in; touch alarms")
        .exits(0);
    let tool = repo.start(&format!("{} {TOOL}", with_alarms(&repo, rings)));
    let _silent_writer = std::fs::File::create(repo.path("testdata/clocks/stuck.in")).unwrap();
    for signal in signals {
        tool.signal(signal);
        wait_until("it has set an alarm", || !repo.read("alarms").is_empty());
    }
    (tool.finish(), repo.read("alarms"))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs LD_PRELOAD")]
fn a_command_that_hangs_ends_5_s_after_a_signal() {
    if have("gcc") {
        let (outcome, alarms) = signal_a_hanging_tool(&["INT"], 5);
        outcome.exits(130).says("AC  sample-1");
        assert_eq!(alarms, "5");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs LD_PRELOAD")]
fn a_second_signal_ends_a_command_that_hangs() {
    if have("gcc") {
        let (outcome, alarms) = signal_a_hanging_tool(&["INT", "TERM"], 1);
        outcome.exits(143).says("AC  sample-1");
        assert_eq!(alarms, "51");
    }
}
