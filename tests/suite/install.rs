//! `cargo install` gives the files in `src/bin/` and nothing else, wherever it takes them from.

use super::support::child::{finish, output_in};
use super::support::{have, Outcome};
use crate::judge::run::scratch::Scratch;
use crate::repo::{copy_into, files_below};
use std::path::Path;
use std::process::Command;

/// A scratch folder with the repository's files, but no solution that a user added, in `checkout/`.
fn checkout() -> Scratch {
    let folder = Scratch::for_building().unwrap();
    let tops = [
        "Cargo.toml",
        "Cargo.lock",
        "README.md",
        "src/bin/clocks.rs",
        "src/bin/slide_unlock.rs",
        "tests",
    ];
    copy_into(&folder.join("checkout"), &tops);
    folder
}

fn shell(folder: &Path, line: &str) {
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-ec", line])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", folder.join("built"));
    // Within a git hook, these would point at the real repository.
    shell
        .env_remove("GIT_DIR")
        .env_remove("GIT_INDEX_FILE")
        .env_remove("GIT_WORK_TREE");
    finish(&mut shell).exits(0);
}

/// With a cargo home of its own, which shows that no crate is needed and leaves no trace.
fn installs_the_solutions(folder: &Path, source: &str) {
    shell(
        folder,
        &format!(r#"CARGO_HOME="$PWD/home" cargo install --debug --root root {source}"#),
    );
    let installed = files_below(&folder.join("root/bin"));
    let ours = ["clocks", "slide_unlock"].map(|name| folder.join("root/bin").join(name));
    assert_eq!(installed, ours);
    let anywhere = Scratch::temporary().unwrap();
    for (name, input, answer) in [
        ("clocks", "9 9 12 6 6 6 6 3 6", "4 5 8 9\n"),
        ("slide_unlock", "0", "389112\n"),
    ] {
        let output = output_in(
            &anywhere,
            &folder.join("root/bin").join(name),
            &[],
            input.as_bytes(),
        );
        assert_eq!(output, Outcome::answer(answer));
    }
}

#[test]
#[ignore = "slow; run by .ci/run"]
fn from_the_checkout() {
    installs_the_solutions(&checkout(), "--offline --path checkout");
}

#[test]
#[ignore = "slow; run by .ci/run"]
fn from_a_package() {
    if have("tar") {
        let folder = checkout();
        shell(
            &folder,
            "cd checkout; cargo package --offline --no-verify --allow-dirty",
        );
        shell(&folder, "tar -xzf built/package/*.crate");
        installs_the_solutions(&folder, "--offline --path judge-solutions-*");
    }
}

#[test]
#[ignore = "slow; run by .ci/run"]
fn from_a_git_url() {
    if have("git") {
        let folder = checkout();
        let git = "git -c user.name=test -c user.email= -c commit.gpgsign=false";
        shell(
            &folder,
            &format!("cd checkout; git init -q; git add .; {git} commit -qnm test"),
        );
        installs_the_solutions(&folder, r#"--git "file://$PWD/checkout""#);
    }
}
