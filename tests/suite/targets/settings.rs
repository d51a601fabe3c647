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

const CLEAN: &str = "SRC=right#1\nEPS=1e-6\nTL=90\n";

#[test]
fn the_report_says_what_came_from_the_file() {
    let report = "from testdata/mean/settings.txt: SRC='right#1' EPS=1e-6 TL=90\n";
    practise(CLEAN, "")
        .exits(0)
        .says(report)
        .says("limits: 90 s");
}

#[test]
fn a_stored_checker_that_is_typed_too_is_called_overridden() {
    let stored = "SRC=right#1\nCHECKER=/usr/bin/false\nTL=90\nCOUNT=5\n";
    practise(stored, "CHECKER=/usr/bin/true")
        .exits(0)
        .says("TL=90 (overridden: CHECKER) (not used here: COUNT)\n");
    practise(stored, "")
        .exits(FAILED)
        .says("CHECKER=/usr/bin/false TL=90 (not used here: COUNT)\n");
}

#[test]
fn the_command_line_wins() {
    let outcome = practise(CLEAN, "TL=300");
    outcome
        .exits(0)
        .says("limits: 300 s")
        .says("EPS=1e-6 (overridden: TL)");
    practise(CLEAN, "EPS=1e-9").exits(FAILED).says("WA  1");
    practise(CLEAN, "EPS=").exits(FAILED).says("WA  1");
    practise(CLEAN, "CHECKER=/usr/bin/false")
        .exits(FAILED)
        .says("the checker says");
}

#[test]
fn a_mistake_stops_the_run_before_it_starts() {
    let outcome = practise("\nCHECKER=gone.py\n", "SRC=/usr/bin/true");
    let message = "testdata/mean/settings.txt, line 2: CHECKER: there is no testdata/mean/gone.py";
    assert_eq!(outcome.exits(FAILED).says(message).stdout, "");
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
        let text = "SRC = a.c\nFLAGS = -I 'my headers'\nIO = FILE\nOL = 2\n";
        let source = "#include <stdio.h>\n#include <word.h>\n\
                      int main() { fputs(WORD, fopen(\"herd.out\", \"w\")); }";
        repo.add_case("herd/1", "2 3\n", "5\n");
        repo.write("testdata/herd/settings.txt", text);
        repo.write("testdata/herd/a.c", source);
        repo.write("testdata/herd/my headers/word.h", "#define WORD \"5\"");
        let outcome = repo.shell("make run P=herd");
        assert_eq!(
            outcome.exits(0).says("IO=FILE (not used here: OL)").stdout,
            "5"
        );
    }
}

#[test]
fn the_defaults_come_last_and_flags_keep_to_their_language() {
    if have("g++") {
        let repo = Repo::new();
        let defaults = "TL=80\nML=100\nCXXFLAGS=-std=c++20 -Ilib\nCFLAGS=-DWORD=9";
        repo.write("testdata/settings.txt", defaults);
        repo.write(
            "testdata/lib/word.h",
            "#define WORD (__cplusplus / 100 - 2011)",
        );
        repo.write("testdata/clocks/settings.txt", "ML=200\nFLAGS=-Werror");
        let main = r#"int main() { printf("4 5 8 %d\n", (int) WORD); }"#;
        repo.write("clocks.c", format!("#include <stdio.h>\n{main}"));
        repo.write(
            "Clocks.cpp",
            format!("#include <stdio.h>\n#include <word.h>\n{main}"),
        );
        repo.shell("make practice SRC=clocks.c")
            .exits(0)
            .says("limits: 80 s, 200 MB")
            .says("from testdata/settings.txt: TL=80");
        repo.shell("make practice SRC=Clocks.cpp ML=")
            .exits(0)
            .says("limits: 80 s, 256 MB");
    }
}

#[test]
fn a_problem_can_set_a_default_aside() {
    let repo = Repo::new();
    repo.add_case("exact/1", "1\n", "2000000\n");
    repo.script("mine", "echo 2000001");
    repo.write("testdata/settings.txt", "EPS=1e-6\nTL=90");
    for (own, verdict) in [
        ("", "AC  1"),
        ("EPS=", "WA  1"),
        ("eps = \"\" # exact", "WA  1"),
        ("COMPARE=lines", "WA  1"),
    ] {
        repo.write("testdata/exact/settings.txt", own);
        repo.shell("make practice P=exact SRC=mine").says(verdict);
    }
}
