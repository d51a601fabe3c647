//! Folders as each earlier release stored them are judged as that release judged them.
//! The rows stand for what users have, so they must never be adapted.

use super::workbook::{make_test, workbook};
use crate::repo::Repo;
use crate::targets::NO_HURRY;

/// What editors, archivers and downloads leave. No release has meant any of it as a case.
const LITTER: &str = "1.in~ 1.out~ 1.in.bak 1.out.bak 1.in.orig 1.out.orig #1.in# #1.out# \
    1.in:Zone.Identifier 1.out:Zone.Identifier 9.in.gz 9.out.gz 8.in.off 8.out.off \
    input.txt output.txt output2.txt README notes.txt .1.in.swp in/README";

/// A case's files hold 1, and `cat` is right. Each file of litter holds its own name.
fn stored(files: &str, litter: &str) -> Repo {
    let repo = workbook();
    for file in files.split(' ') {
        repo.write(&format!("testdata/p/{file}"), "1\n");
    }
    for file in litter.split_whitespace() {
        repo.write(&format!("testdata/p/{file}"), file);
    }
    let echo =
        r#"fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }"#;
    repo.write("src/bin/p.rs", echo);
    repo
}

#[track_caller]
fn passes(repo: &Repo, top_level: usize, in_all: usize) {
    for (set, count) in [("", top_level), ("SET=.", in_all)] {
        repo.shell(&format!("make practice P=p {set} {NO_HURRY}"))
            .exits(0)
            .says(&format!("\n{count} of {count} cases passed"));
    }
    make_test(repo, "")
        .exits(0)
        .says(&format!("p: passed {in_all} cases"));
}

#[test]
fn version_1() {
    let files =
        "1.in 1.out sample-1.in sample-1.ans point_in.in point_in.out point_out.in point_out.out \
        big/1.in big/1.out testdata/1.in testdata/1.out gen/1.in gen/1.out";
    passes(&stored(files, LITTER), 4, 7);
}

#[test]
fn version_2() {
    let files = "1.in 1.out UPPER.IN UPPER.Out data/sample/1.in data/sample/1.ans \
        data/secret/g/1.in data/secret/g/1.ans big/deep/1.in big/deep/1.out";
    let repo = stored(
        files,
        &format!("{LITTER} data/secret/g/1.in~ data/secret/g/1.ans~"),
    );
    repo.write(
        "testdata/p/settings.txt",
        "\u{feff}eps = 1e-6 # as typed\r\nTL=90\r\nFLAGS=\r\n",
    );
    repo.write("testdata/p/1.out", "1.0000001\r\n");
    passes(&repo, 4, 5);
}

#[test]
fn version_3() {
    let files = "1.in 1.out in/a.txt out/a.txt in/b.in out/b.out input5.txt output5.txt I.6 O.6 \
        task.in.1a task.out.1a tests/01 tests/01.a subtask1/1.in subtask1/1.out \
        input7.dat output7.dat own/input.txt own/output.txt";
    let repo = stored(
        files,
        "input3.txt in/c.txt 2.dat 2.sol notes.txt my_output.txt a.log",
    );
    repo.write("testdata/settings.txt", "COMPARE=nocase\nTL=90\n");
    repo.write("testdata/p/settings.txt", "COMPARE=lines\nEPS=1e-6\n");
    repo.write("testdata/p/1.out", "1.0000001\n");
    passes(&repo, 9, 10);
}

#[test]
fn version_3_interactive() {
    let repo = stored(
        "1.in 2.in 3.in 3.ans big/1.in",
        "1.in~ sample-1.interaction",
    );
    repo.write("testdata/p/settings.txt", "INTERACTOR=talk\n");
    repo.script("testdata/p/talk", r#"cat "$1""#);
    passes(&repo, 3, 4);
}

#[test]
fn version_4() {
    let litter = format!("{LITTER} .2.in .old/3.in cow.in.big");
    let repo = stored("1.in 1.out 2.in 2.out big/1.in big/1.out", &litter);
    repo.write("testdata/settings.txt", "DEBUG=1\n");
    repo.write("testdata/p/settings.txt", "DEBUG=0\nCOMPARE=\n");
    passes(&repo, 2, 3);
}

#[test]
fn version_5() {
    let repo = stored("1.in 1.out 2.in 2.out big/1.in big/1.out", LITTER);
    repo.write("testdata/settings.txt", "RUSTC=no-such-99\n");
    repo.write("testdata/p/settings.txt", "RUSTC=rustc\n");
    passes(&repo, 2, 3);
}
