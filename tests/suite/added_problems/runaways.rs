//! Under `make test`, a solution that runs away costs little and leaves nothing behind.

use super::workbook::{add_clocks, add_script, make_test, with_obeys, workbook, MAKE_TEST};
use crate::judge::shell::quote;
use crate::support::child::wait_until;
use crate::targets::processes::{are_gone, start_child};
use crate::targets::FAILED;

/// The kernel's signal for too much CPU time stands in for the wait.
#[test]
fn a_hang_is_stopped_once() {
    let repo = &workbook();
    add_clocks(repo);
    repo.add_case("clocks/second", "1\n", "1\n");
    // With one channel allowed, another failure would be tried again through the other.
    repo.write("testdata/clocks/settings.txt", "IO=stdin");
    let hang = format!("echo ran >> {}; kill -XCPU $PPID", quote(repo.path("log")));
    let run =
        format!(r#"std::process::Command::new("sh").args(["-c", {hang:?}]).status().unwrap()"#);
    repo.write("src/bin/clocks.rs", format!("fn main() {{ {run}; }}"));
    make_test(repo, "")
        .exits(FAILED)
        .says("It did not end, and was stopped after 60 s.")
        .says("clocks: failed 1 of 2 cases: sample-1 (TLE); 1 not run after that")
        .omits("SIG");
    assert_eq!(repo.read("log"), "ran\n");
}

#[test]
fn a_case_that_takes_long_is_named_while_it_runs() {
    let repo = &workbook();
    let go = quote(repo.path("go"));
    add_script(
        repo,
        "one",
        &format!("until [ -e {go} ]; do sleep 0.1; done; cat"),
        &["slow"],
    );
    repo.write("said", "");
    let make = repo.start(&format!("{MAKE_TEST} TL=5000 >> said"));
    wait_until("it says so", || {
        repo.read("said")
            .contains("one: case slow is still running")
    });
    repo.write("go", "");
    make.finish().exits(0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "memory is measured on Linux")]
fn memory_ends_at_2_gb_unless_ml_allows_more() {
    let repo = &with_obeys();
    repo.add_case("obeys/1", "swell 1", "1\n");
    make_test(repo, "TL=5000")
        .exits(FAILED)
        .says("MLE 1 ")
        .says("more than 2 GB")
        .says("ML=");
    make_test(repo, "TL=5000 ML=3000").exits(0);
}

#[test]
fn a_signal_leaves_no_process_and_no_folder() {
    for in_the_cases in [true, false] {
        for to_make_alone in [true, false] {
            let repo = &workbook();
            if in_the_cases {
                add_script(repo, "one", &format!("{}; wait", start_child(repo)), &["1"]);
            } else {
                let hang = start_child(repo).replace("TERM", "");
                repo.script("bin/cargo", &format!("{hang}; wait"));
            }
            let make = repo.start(&format!("mkdir tmp; TMPDIR=$PWD/tmp {MAKE_TEST} TL=5000"));
            wait_until("the script has started", || repo.path("pids").exists());
            if to_make_alone {
                repo.shell(&format!("kill -TERM {}", make.id())).exits(0);
            } else {
                make.signal("INT");
            }
            assert_ne!(make.finish().omits("failed").code, Some(0));
            assert!(are_gone(repo));
            for folder in ["tmp", "target/scratch"] {
                let left = repo.path(folder).read_dir().map_or(0, Iterator::count);
                assert_eq!(left, 0, "{folder}");
            }
        }
    }
}
