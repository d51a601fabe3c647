//! `make test` never passes on less than was asked, and says truly what it leaves out.

use super::workbook::{add_clocks, add_script, make_test, workbook};
use crate::repo::Repo;
use crate::targets::FAILED;

const PRINTS_ONE: &str = r#"fn main() { println!("1") }"#;

fn with_one(source: &str) -> Repo {
    let repo = workbook();
    repo.write("src/bin/one.rs", source);
    repo.add_case("one/1", "1\n", "1\n");
    repo
}

#[test]
fn a_solution_that_is_too_long_fails_on_its_own_line() {
    let padded = |bytes| format!("{PRINTS_ONE:bytes$}");
    let repo = &with_one(&padded(49_999));
    make_test(repo, "").exits(0);

    repo.write("src/bin/one.rs", padded(50_000));
    let line = "one: failed although its cases pass, since src/bin/one.rs has 50000 bytes";
    make_test(repo, "").exits(FAILED).says(line);
    make_test(repo, "P=one").exits(FAILED).says(line);

    add_clocks(repo);
    repo.script("solutions", "");
    make_test(repo, "")
        .exits(FAILED)
        .says(line)
        .says("clocks, exhaustively: passed");
}

#[test]
fn a_solution_that_needs_a_second_file_fails_on_its_own_line() {
    let repo = &with_one("");
    repo.write("src/bin/util/mod.rs", "");
    repo.write("src/lib.rs", "");
    for (line, file) in [
        ("mod util;", "util/mod.rs"),
        (r#"#[path = "../lib.rs"] mod shared;"#, "../lib.rs"),
        (r#"include!("../lib.rs");"#, "../lib.rs"),
    ] {
        repo.write("src/bin/one.rs", format!("{line}\n{PRINTS_ONE}"));
        make_test(repo, "P=one").exits(FAILED).says(&format!(
            "one: failed although its cases pass, since src/bin/one.rs also needs {file},"
        ));
    }
    // Such flags keep it out of the cache.
    repo.write("testdata/one/settings.txt", "FLAGS=-L.");
    make_test(repo, "").exits(FAILED).says("also needs");

    repo.write("src/bin/one.rs", format!("mod inline {{}}\n{PRINTS_ONE}"));
    make_test(repo, "").exits(0);
}

#[test]
fn a_case_outside_every_problem_fails_on_its_own_line() {
    let repo = &workbook();
    add_script(repo, "one", "cat", &["1"]);
    repo.write("testdata/2.in", "1\n");
    make_test(repo, "")
        .exits(FAILED)
        .says("one: passed 1 case")
        .says("testdata/2.in: failed to run, since it is in no problem's folder");
}
