//! The make targets, typed as a user would type them.

mod answers;
mod cache;
mod cases;
mod checker_reports;
mod checker_words;
mod checkers;
mod choice;
mod compilers;
mod dead_threads;
mod debug;
mod debug_guards;
mod doubts;
mod empty_answers;
mod environment;
mod evidence;
mod first_sample;
mod full_heap;
mod hints;
mod interactive;
mod java;
mod java_launcher;
mod keeping_cases;
mod languages;
mod limits;
mod lines;
mod long_traces;
mod machine;
mod menu;
mod mistakes;
mod new;
mod own_attempt;
mod own_stress;
mod packages;
pub mod processes;
mod receive;
mod replacing_answers;
mod saved_inputs;
mod settings;
mod skeleton;
mod skeleton_model;
mod stress;
mod stress_answers;
mod summary;
mod tolerance;
mod traces;
mod two_answers;
mod verdicts;

use super::support::child::finish;
use super::support::Outcome;
use crate::judge::data::sets::Sets;
use crate::judge::files::absolute;
use crate::judge::shell;
use crate::problems::{clocks, slide_unlock};
use crate::repo::Repo;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

/// make's exit code for any failed target.
pub const FAILED: i32 = 2;
/// For runs that should end by themselves, however busy the machine is.
pub const NO_HURRY: &str = "TL=90";
/// On Debian 12, as in CI, this is rustc 1.63.
const OLD_RUSTC: &str = "/usr/bin/rustc";

/// A repository with the problem's real top-level cases. One that a user stored there in
/// another format is left out, since the wrong solutions read only the main one.
pub fn with_real_cases(problem: &str) -> Repo {
    let in_main_format = |input: &str| match problem {
        "clocks" => Some(clocks::generate::draw(clocks::brute::parse(input)?, true)),
        _ => Some(slide_unlock::generate::write(
            &slide_unlock::brute::parse(input)?[..1],
            false,
        )),
    };
    let repo = Repo::new();
    for case in Sets::of(problem).unwrap().cases(None).unwrap() {
        let test = case.load().unwrap();
        let input = String::from_utf8_lossy(&test.input);
        let answer = String::from_utf8_lossy(&test.expected);
        if !test.is_refusal && in_main_format(&input).is_some_and(|clean| clean == input) {
            repo.add_case(&format!("{problem}/{}", case.name), &input, &answer);
        }
    }
    repo
}

/// The program in `tests/suite/fixtures/wrong/<name>.rs`, compiled once, as a word for the shell.
fn wrong(name: &str) -> &'static str {
    static BUILT: [OnceLock<String>; 3] = [const { OnceLock::new() }; 3];
    let at = ["clocks", "slide_unlock", "unruly"]
        .iter()
        .position(|&known| known == name)
        .unwrap();
    BUILT[at].get_or_init(|| {
        // Renamed into place: another run of the suite may be executing the last one.
        std::fs::create_dir_all("target/wrong").unwrap();
        let binary = absolute(&Path::new("target/wrong").join(name)).unwrap();
        let fresh = binary.with_file_name(format!("{name}-{}", std::process::id()));
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition",
            "2021",
            &format!("tests/suite/fixtures/wrong/{name}.rs"),
            "-o",
        ]);
        rustc.arg(&fresh);
        if name == "slide_unlock" {
            rustc.arg("-O"); // the others have too little to do to repay the wait
        }
        finish(&mut rustc).exits(0);
        std::fs::rename(fresh, &binary).unwrap();
        shell::quote(binary)
    })
}

/// `make <target>` on the problem's wrong solution, making `mistake`.
fn attempt(repo: &Repo, target: &str, problem: &str, mistake: &str, settings: &str) -> Outcome {
    let script = format!("MISTAKE={mistake} exec {}", wrong(problem));
    repo.script("attempt", &script);
    repo.shell(&format!(
        "make {target} P={problem} SRC=attempt {NO_HURRY} {settings}"
    ))
}

/// `make practice` on a shell script that is offered as a solution to The Clocks.
fn practise_script(repo: &Repo, script: &str, settings: &str) -> Outcome {
    repo.script("mine", script);
    repo.shell(&format!(
        "make practice P=clocks SRC=mine {NO_HURRY} {settings}"
    ))
}

/// The same on a source file, which is saved as `name`.
fn practise_source(repo: &Repo, name: &str, source: impl AsRef<[u8]>, settings: &str) -> Outcome {
    repo.write(name, source);
    repo.shell(&format!(
        "make practice P=clocks SRC={name} {NO_HURRY} {settings}"
    ))
}

/// The same on `tests/suite/fixtures/wrong/unruly.rs`.
fn unruly(mistake: &str, settings: &str) -> Outcome {
    let script = format!("MISTAKE={mistake} exec {}", wrong("unruly"));
    practise_script(&Repo::new(), &script, settings)
}

/// A repository with the problems `double`, `even` and `mixed`, and their programs in `v/`.
fn with_verdicts() -> Repo {
    let repo = Repo::new();
    repo.add_fixture("verdicts", "v");
    repo.shell("cp -R v/double v/even v/mixed testdata")
        .exits(0);
    repo
}

/// A repository with the problem `square`, whose answer does not fit in 32 bits.
fn with_square() -> Repo {
    let repo = Repo::new();
    repo.add_case("square/1", "100000\n", "10000000000\n");
    repo
}

/// `make practice P=square` on a source, which is saved as `name`.
fn square(repo: &Repo, name: &str, source: &str, settings: &str) -> Outcome {
    practise_source(repo, name, source, &format!("P=square {settings}"))
}

/// `make practice P=double` on one of those programs, which further settings may follow.
fn double(repo: &Repo, program: &str) -> Outcome {
    repo.shell(&format!(
        "make practice P=double {NO_HURRY} SRC=v/{program}"
    ))
}

/// For a limit that a very busy machine may keep a program from reaching. Only one run may loop,
/// or one could get TLE and the next be starved. A sample will not do, since after its failure
/// the samples of the other sets are tried.
#[track_caller]
fn is_tle_unless_starved(outcome: &Outcome, words: &str) {
    let is_starved = outcome
        .exits(FAILED)
        .stderr
        .contains("too busy for a verdict");
    if is_starved {
        outcome.omits("TLE ");
    } else {
        outcome.says("TLE ").says(words);
    }
}
