//! `COMPARE` and `EPS`.

use super::{practise_script, with_verdicts, Repo, FAILED, NO_HURRY};
use crate::support::have;

#[test]
fn a_wa_shows_both_numbers_and_the_error() {
    let repo = Repo::new();
    repo.add_case("clocks/sample-1", "1\n", "mean 2.000000\n");
    practise_script(&repo, "echo mean 2.0000001", "EPS=1e-6 STRICT=1").exits(0);
    practise_script(&repo, "echo mean 2.0000001", "")
        .exits(FAILED)
        .says("EPS=1e-6 accepts this");
    practise_script(&repo, "echo mean 2.5", "EPS=1e-6")
        .exits(FAILED)
        .says("Token 2: expected 2.000000, found 2.5.")
        .says("The error is 5.00e-1 (relative: 2.50e-1), and EPS is 1e-6.");
    practise_script(&repo, "echo mean nan", "EPS=1e-6").says("found nan, which is no number");
}

#[test]
fn a_wa_that_another_way_of_comparing_accepts_says_so() {
    let repo = Repo::new();
    repo.add_case("clocks/sample-1", "1\n", "YES\rNO\r");
    for (answer, way) in [("YES NO", "COMPARE=tokens"), ("Yes No", "COMPARE=nocase")] {
        let script = format!("echo {answer}");
        practise_script(&repo, &script, "")
            .exits(FAILED)
            .says(&format!("{way} accepts this answer"));
        practise_script(&repo, &script, way).exits(0);
    }
    practise_script(&repo, "echo Yes No", "EPS=1e-6").says("COMPARE=nocase accepts");
    practise_script(&repo, "echo YES YES", "").omits("COMPARE");
    practise_script(&repo, "echo YES; echo NO", "STRICT=1").exits(0);
}

#[test]
fn integers_that_differ_within_eps_pass_with_a_warning() {
    if have("python3") {
        let line = format!("make practice P=mixed SRC=v/mixed/close.py {NO_HURRY}");
        let warning = "warning: 1 passed, but the integers 1000000900 and 1000000007";
        with_verdicts().shell(&line).exits(0).says(warning);
    }
}
