//! The runner outlives its guests, and their process groups do not outlive it.

use super::{practise_script, Repo, NO_HURRY};
use crate::judge::shell::quote;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;

/// A line of script that starts a child, which keeps stdout open, and notes both ids.
fn start_child(repo: &Repo) -> String {
    let note = quote(repo.path("pids"));
    format!("trap '' INT TERM HUP; sleep 600 & echo $$ $! > {note}.new; mv {note}.new {note}")
}

#[track_caller]
fn assert_gone(repo: &Repo) {
    let pids = repo.read("pids");
    assert_eq!(pids.split_whitespace().count(), 2);
    for pid in pids.split_whitespace() {
        assert_ne!(
            repo.shell(&format!("kill -0 {pid}")).code,
            Some(0),
            "{pid} is still there"
        );
    }
}

#[test]
fn a_guest_need_not_read_its_input() {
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
    assert_gone(&repo);
}

#[test]
fn the_time_limit_ends_the_whole_group() {
    let repo = Repo::new();
    // Not a sample: failing one has the program run again, on the other sets' samples.
    repo.add_case("clocks/once", "9 9 12 6 6 6 6 3 6", "4 5 8 9\n");
    let waits = format!("{}; wait", start_child(&repo));
    practise_script(&repo, &waits, "CASE=once TL=1.5").says("TLE once");
    assert_gone(&repo);
}

#[test]
fn a_named_pipe_for_an_answer_does_not_block() {
    practise_script(&Repo::new(), "mkfifo clocks.out", "").says("WA  sample-1");
}

#[test]
fn ctrl_c_ends_the_whole_group_and_cleans_up() {
    for (target, signal) in [("practice", "INT"), ("stress", "INT"), ("practice", "TERM")] {
        let repo = Repo::new();
        repo.script("mine", &format!("{}; wait", start_child(&repo)));
        let line = format!("mkdir tmp; TMPDIR=tmp exec make {target} P=clocks SRC=mine {NO_HURRY}");
        let mut make = repo.command(&line);
        make.process_group(0)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut make = make.spawn().unwrap();
        while !repo.path("pids").exists() && make.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        // A terminal signals its foreground group, which the guest is not in.
        repo.shell(&format!("kill -{signal} -{}", make.id()))
            .exits(0);
        let outcome = super::Outcome::from(make.wait_with_output().unwrap());
        assert_ne!(outcome.omits("TLE").omits("RE ").code, Some(0));
        assert_gone(&repo);
        assert_eq!(repo.path("tmp").read_dir().unwrap().count(), 0);
    }
}
