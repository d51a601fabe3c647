//! The shell's variables change no verdict.

use super::{Outcome, Repo, FAILED, NO_HURRY};
use crate::support::have;

const SHELL: &str = "RUST_BACKTRACE=1 PYTHONOPTIMIZE=1 PYTHONWARNINGS=error LOCAL=1";

fn practise(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!(
        "{SHELL} make practice P=clocks {NO_HURRY} {settings}"
    ))
}

#[test]
fn a_panic_is_re_and_only_make_run_takes_the_wish_for_a_backtrace() {
    let repo = Repo::new();
    repo.write(
        "a.rs",
        r#"fn main() { std::env::var("RUST_BACKTRACE").unwrap(); panic!() }"#,
    );
    practise(&repo, "SRC=a.rs ML=32")
        .says("RE  sample-1")
        .says("NotPresent")
        .omits("BACKTRACE=1");
    repo.shell(&format!("{SHELL} make run P=clocks SRC=a.rs"))
        .says("stack backtrace");
}

#[test]
fn neither_a_submission_nor_a_checker_sees_them() {
    let repo = Repo::new();
    let script = r#"[ -z "$LOCAL" ] && [ -n "$HOME" ] && [ "$ONLINE_JUDGE" = 1 ] && echo 4 5 8 9"#;
    repo.script("mine", script);
    practise(&repo, "SRC=mine").exits(0);
    if have("python3") {
        repo.write("check.py", "assert 1 is 2, 'its check'");
        practise(&repo, "SRC=mine CHECKER=check.py")
            .exits(FAILED)
            .says("AssertionError: its check");
    }
}
