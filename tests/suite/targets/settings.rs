//! `testdata/<problem>/settings.txt`.

use super::{Outcome, Repo, FAILED};
use crate::support::have;

fn practise(text: impl AsRef<[u8]>, typed: &str) -> Outcome {
    let repo = Repo::new();
    repo.add_case("mean/1", "1 2\n", "1.5\n");
    repo.script("testdata/mean/right#1", "echo 1.5000001");
    repo.write("testdata/mean/settings.txt", text);
    let outcome = repo.shell(&format!("make practice P=mean {typed}"));
    assert!(!repo.path("ran").exists());
    outcome
}

const CLEAN: &str = "SRC=right#1\nEPS=1e-6\nTL=200\n";

#[test]
fn it_is_read_however_it_was_typed() {
    for text in [
        CLEAN,
        "\u{feff}SRC=right#1\r\nEPS=1e-6\r\nTL=200",
        "SRC=right#1\rEPS=1e-6\rTL=200\r\x1a",
        "# A comment = no setting\n\n  src = right#1 \n\teps\t=\t1e-6\n\n Tl =200 # seconds\n",
        "SRC=\"right#1\" # it's mine\nEPS='1e-6'\nTL=“200”\n",
        "\u{200e}SRC\u{a0}＝\u{3000}right#1\nEPS=1e-6\nTL=200\n",
    ] {
        let report = "from testdata/mean/settings.txt: SRC='right#1' EPS=1e-6 TL=200\n";
        practise(text, "")
            .exits(0)
            .says(report)
            .says("limits: 200 s");
    }
    let comment_in_gbk = [b"# \xce\xf3\xb2\xee\n", CLEAN.as_bytes()].concat();
    practise(comment_in_gbk, "").exits(0);
}

#[test]
fn the_command_line_wins() {
    let outcome = practise(CLEAN, "TL=300");
    outcome
        .exits(0)
        .says("limits: 300 s")
        .says("EPS=1e-6 (not used here: TL)");
    practise(CLEAN, "EPS=1e-9").exits(FAILED).says("WA  1");
    practise(CLEAN, "EPS=").exits(FAILED).says("WA  1");
    practise(CLEAN, "CHECKER=/usr/bin/false")
        .exits(FAILED)
        .says("the checker says");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let utf16: Vec<u8> = "\u{feff}TL=2\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mistakes: [(&[u8], &str); 10] = [
        (
            b"\nTIME=2\n",
            "line 2: \"TIME\" is not a setting; these are: IN SRC",
        ),
        (
            b"TL=2\r\n\r\ntl=2\r\n",
            "line 3: TL was set on line 1 already",
        ),
        (b"# limits\nTL=2s\n", "line 2: TL=2s: expected seconds"),
        (
            b"COUNT=many\n",
            "line 1: COUNT=many: expected a whole number",
        ),
        (b"TL 2\n", "line 1: expected NAME=value, found \"TL 2\""),
        (b"EPS=\n", "line 1: EPS has no value"),
        (
            b"P=clocks\n",
            "line 1: P can only be given on the command line",
        ),
        (
            b"CHECKER=gone.py\n",
            "line 1: CHECKER: there is no testdata/mean/gone.py",
        ),
        (
            b"EPS=1e-6\nCHECKER=right#1\n",
            "line 2: give EPS or CHECKER, not both",
        ),
        (&utf16, "line 1: this is not UTF-8"),
    ];
    for (text, message) in mistakes {
        let outcome = practise(text, "SRC=/usr/bin/true TL=200");
        outcome
            .exits(FAILED)
            .says(&format!("testdata/mean/settings.txt, {message}"));
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
fn a_value_stays_text() {
    let outcome = practise("SRC=$(shell touch ran)`touch ran`; touch ran\n", "");
    outcome.says("there is no testdata/mean/$(shell touch ran)`touch ran`; touch ran");
}

#[test]
fn a_file_that_is_not_read_is_named() {
    let repo = Repo::new();
    repo.script("mine", "echo 4 5 8 9");
    repo.write("testdata/clocks/Settings.TXT", "TL=300\n");
    repo.write("testdata/clocks/settings.txt.txt", "TL=2\n");
    repo.write("testdata/clocks/quarters/settings.txt", "TL=2\n");
    repo.shell("make practice P=clocks SRC=mine")
        .exits(0)
        .says("limits: 300 s")
        .says("settings.txt.txt is not read")
        .says("quarters/settings.txt is not read");
}

#[test]
fn run_honours_it_and_paths_in_flags_start_from_its_folder() {
    if have("gcc") {
        let repo = Repo::new();
        let text = "SRC = a.c\nFLAGS = -I 'my headers'\nIO = FILE\nTL = 2\n";
        let source = "#include <stdio.h>\n#include <word.h>\n\
                      int main() { fputs(WORD, fopen(\"herd.out\", \"w\")); }";
        repo.add_case("herd/1", "2 3\n", "5\n");
        repo.write("testdata/herd/settings.txt", text);
        repo.write("testdata/herd/a.c", source);
        repo.write("testdata/herd/my headers/word.h", "#define WORD \"5\"");
        let outcome = repo.shell("make run P=herd");
        assert_eq!(
            outcome.exits(0).says("IO=FILE (not used here: TL)").stdout,
            "5"
        );
    }
}
