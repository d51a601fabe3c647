//! `EPS`.

use super::{practise_script, Repo, FAILED};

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
