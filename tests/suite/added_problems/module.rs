//! A module in `tests/problems/` that was written against commit f20c5b4 works unchanged.
//! `version_1/` holds one, with that commit's `mod.rs` as its user would have edited it.
//! Those files stand for what users have stored, so they must never be adapted.

use crate::repo::{copy_into, Repo};
use crate::targets::{FAILED, NO_HURRY};
use std::fs;

#[test]
#[ignore = "builds the tool again; run by .ci/run"]
fn a_version_1_module_compiles_and_is_used() {
    let repo = Repo::new();
    for link in ["tests", "target/practice"] {
        fs::remove_file(repo.path(link)).unwrap();
    }
    copy_into(&repo.path(""), &["tests/practice", "tests/problems"]);
    let stored = "tests/suite/added_problems/version_1";
    for file in [
        "mod.rs",
        "sum/mod.rs",
        "sum/brute.rs",
        "sum/generate.rs",
        "sum/diagnose.rs",
    ] {
        let text = fs::read(format!("{stored}/{file}")).unwrap();
        repo.write(&format!("tests/problems/{file}"), text);
    }
    repo.add_case("sum/sample-1", "2 3\n", "5\n");
    repo.shell("make target/practice").exits(0).omits("warning");

    repo.script("mine", "read first rest; echo $first");
    repo.shell(&format!("make stress P=sum SRC=mine COUNT=5 {NO_HURRY}"))
        .exits(FAILED)
        .says("shrunk")
        .says("There are 2 numbers to add:");
}
