//! Compiles as a judge does: the file alone in an empty folder, with bare rustc.

use crate::judge::data::{problems, sets::Sets};
use crate::judge::files::{read, write, Result};
use crate::judge::grade::compare::compare_lines;
use crate::judge::run::scratch::Scratch;
use crate::reader::Subject;
use crate::support::assert_no_faults;
use crate::support::child::{finish, output_in};
use std::path::Path;
use std::process::Command;

/// "2015" stands for no edition flag, as on Hydro.
pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// The problems that this repository promises for every edition; any other is held to 2021.
const EVERY_EDITION: [&str; 2] = ["clocks", "slide_unlock"];

/// The folder with the binary `main`, and the compiler's warnings.
pub fn compile(rustc: &Path, source: &[u8], edition: &str) -> Result<(Scratch, String)> {
    let folder = Scratch::for_building()?;
    write(&folder.join("main.rs"), source)?;
    let mut command = Command::new(rustc);
    if edition != "2015" {
        command.args(["--edition", edition]);
    }
    let outcome = finish(command.arg("main.rs").current_dir(&*folder));
    match outcome.code {
        Some(0) => Ok((folder, outcome.stderr)),
        _ => Err(outcome.stderr),
    }
}

/// The same for a problem's solution.
fn submit(rustc: &Path, problem: &str, edition: &str) -> Result<(Scratch, String)> {
    compile(rustc, &read(&problems::source_of(problem))?, edition)
}

/// What our own solutions promise besides: no warning, and the samples' answers.
fn submit_flawlessly(rustc: &Path, problem: &str, edition: &str) -> Result<()> {
    let (folder, warnings) = submit(rustc, problem, edition)?;
    if !warnings.is_empty() {
        return Err(warnings);
    }
    let mut samples = Sets::of(problem)?.all_cases();
    samples.retain(|case| case.is_sample());
    assert!(!samples.is_empty());
    for sample in samples {
        let test = sample.load()?;
        let outcome = output_in(&folder, &folder.join("main"), &[], &test.input);
        let is_right = compare_lines(&test.expected, outcome.stdout.as_bytes()).is_accepted(true);
        if !test.is_refusal && (!is_right || outcome.code != Some(0)) {
            return Err(format!("{} gives {outcome:?}", sample.input.display()));
        }
    }
    Ok(())
}

/// How a solution falls short of what is promised for it, in those of `editions` that count.
pub fn faults_of(rustc: &Path, problem: &str, editions: &[&str]) -> Vec<String> {
    let name = |edition: &str, fault| format!("{problem} alone, edition {edition}: {fault}");
    if !EVERY_EDITION.contains(&problem) {
        let fault = submit(rustc, problem, "2021").err();
        return Vec::from_iter(fault.map(|fault| name("2021", fault)));
    }
    let mut faults = Vec::new();
    for edition in editions {
        let fault = submit_flawlessly(rustc, problem, edition).err();
        faults.extend(fault.map(|fault| name(edition, fault)));
    }
    faults
}

pub fn compiles_alone_in_every_edition(subject: &Subject) {
    assert_no_faults(faults_of("rustc".as_ref(), subject.name, &EDITIONS));
}
