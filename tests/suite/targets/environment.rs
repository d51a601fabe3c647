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

#[test]
fn those_that_say_where_things_are_installed_are_kept() {
    let repo = Repo::new();
    let names = [
        "HOME",
        "TMPDIR",
        "LD_LIBRARY_PATH",
        "JAVA_HOME",
        "PYTHONHOME",
        "PYTHONPATH",
        "PYTHONUSERBASE",
        "PYENV_ROOT",
    ];
    let values = names.map(|name| format!("${name}")).join(" ");
    repo.script("mine", &format!("echo {values} ${{PATH##*:}}"));
    let folder = repo.path("target").display().to_string();
    repo.add_case("places/1", "1\n", &[&*folder; 9].join(" "));
    let shell = names.map(|name| format!("{name}=$PWD/target")).join(" ");
    let make = format!("make practice P=places SRC=mine {NO_HURRY}");
    repo.shell(&format!("{shell} PATH=$PATH:$PWD/target {make}"))
        .exits(0);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the locale C.UTF-8")]
fn a_submission_and_a_checker_read_utf8_whatever_the_shells_locale() {
    if have("g++") {
        let repo = Repo::new();
        repo.add_case("letters/1", "привет\n", "6\n");
        let source = r#"#include <clocale>
            #include <iostream>
            int main() {
                setlocale(LC_ALL, "");
                std::wstring word;
                std::wcin >> word;
                std::wcout << word.size() << "\n";
            }"#;
        repo.write("a.cpp", source);
        repo.script("check", r#"[ $(wc -m < "$1") = 7 ] && cmp "$2" "$3""#);
        for shell in ["LANG=C.UTF-8", "LANG=C LC_ALL=C LC_CTYPE=POSIX"] {
            let make = format!("make practice P=letters SRC=a.cpp CHECKER=check {NO_HURRY}");
            repo.shell(&format!("{shell} {make}")).exits(0);
        }
    }
}
