//! `.ci/lint` holds our files to rustfmt and clippy, and leaves a user's files alone.

use super::support::child::finish;
use crate::judge::run::scratch::Scratch;
use crate::repo::copy_into;
use std::fs;
use std::process::Command;

/// Badly laid out, and with what clippy refuses even without `-D warnings`.
const CONTEST_STYLE: &str =
    "fn main(){let N=3.14159;let v=vec![N];for i in 0..v.len(){println!(\"{}\",v[i])}}";

#[test]
#[ignore = "needs rustfmt and clippy; run by .ci/run"]
fn only_our_files_are_linted() {
    let checkout = Scratch::for_building().unwrap();
    copy_into(
        &checkout,
        &[".ci", "Cargo.toml", "Cargo.lock", "src", "tests"],
    );
    let lint = || finish(Command::new(checkout.join(".ci/lint")).env_remove("CARGO_TARGET_DIR"));

    fs::write(checkout.join("src/bin/1000A.rs"), CONTEST_STYLE).unwrap();
    lint().exits(0);

    let ours = checkout.join("src/bin/clocks.rs");
    let clean = fs::read_to_string(&ours).unwrap();
    fs::write(&ours, clean.replace("fn spell(", "fn  spell(")).unwrap();
    lint().exits(1).says("src/bin/clocks.rs");
    fs::write(&ours, clean.replace("!line.is_empty()", "line.len() > 0")).unwrap();
    lint().exits(101).says("len_zero");
}
