//! A fault of the machine is an error, and never a verdict.

use super::{practise_script, practise_source, Repo, FAILED, NO_HURRY};
use crate::support::skip;

#[test]
fn a_full_temporary_folder() {
    let repo = Repo::new();
    let in_a_small_disk = |line: &str| {
        let mount = "mkdir -p tmp && mount -t tmpfs -o size=256k small tmp";
        repo.shell(&format!("unshare -rm sh -c '{mount} && TMPDIR=tmp {line}'"))
    };
    if in_a_small_disk("true").code != Some(0) {
        return skip("`unshare` cannot mount a small disk here");
    }
    let practise = format!("make practice P=clocks SRC=mine {NO_HURRY}");
    repo.script("mine", "echo 4 5 8 9");
    in_a_small_disk(&practise).exits(0);
    // It fills up while the program runs: for good, or but for a little.
    for afterwards in ["", "rm \"$TMPDIR/spare\""] {
        let fill = "echo > \"$TMPDIR/spare\"; cat /dev/zero > \"$TMPDIR/other\" 2> /dev/null";
        let tmp = crate::judge::shell::quote(repo.path("tmp"));
        repo.script(
            "mine",
            &format!("TMPDIR={tmp}; {fill}; echo 4 5 8 9; {afterwards}\nexit 0"),
        );
        in_a_small_disk(&practise)
            .exits(FAILED)
            .says("No space left on device")
            .omits("WA");
    }
}

#[test]
fn an_empty_tmpdir_means_the_default_and_a_missing_one_is_named() {
    let repo = Repo::new();
    repo.script("mine", "case $PWD in */tmp/judge-*) echo 4 5 8 9; esac");
    let practise = format!("make practice P=clocks SRC=mine {NO_HURRY}");
    repo.shell(&format!("TMPDIR= {practise}")).exits(0);
    let missing = repo.shell(&format!("TMPDIR=/nowhere {practise}"));
    missing
        .exits(FAILED)
        .says("cannot create /nowhere/")
        .omits("passed");
}

#[test]
fn a_program_that_is_killed_from_outside() {
    let outcome = practise_script(&Repo::new(), "kill -KILL $$", "");
    outcome
        .exits(FAILED)
        .says("killed from outside")
        .omits("RE ");
}

#[test]
fn a_shell_that_allows_less_output_than_the_limit() {
    let repo = Repo::new();
    repo.script("mine", "exec yes");
    let outcome = repo.shell(&format!(
        "ulimit -f 1000; make practice P=clocks SRC=mine {NO_HURRY}"
    ));
    outcome.exits(FAILED).says("ulimit -f").omits("OLE");
}

#[test]
fn a_compiler_that_cannot_work() {
    let repo = Repo::new();
    repo.script(
        "cc",
        "[ \"$1\" = --version ] || { echo 'ld: No space left on device' >&2; exit 1; }",
    );
    let full = practise_source(&repo, "a.c", "", "CC=./cc");
    full.exits(FAILED)
        .says("could not do its work: ld: No space left")
        .omits("CE ");
    repo.script("cc", "echo no toolchain is installed >&2; exit 1");
    let broken = practise_source(&repo, "a.c", "", "CC=./cc");
    broken
        .exits(FAILED)
        .says("no toolchain is installed")
        .omits("CE ");
}
