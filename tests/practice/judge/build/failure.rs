//! Why a compile failed: by a fault of the source, which is CE, or of the machine.

use super::recipe::{Recipe, COMPILE_LIMITS};
use super::{java, messages, Language};
use crate::judge::files::{read_text, Result};
use crate::judge::run::process::Run;
use crate::judge::shell;

const FAULTS_OF_THE_MACHINE: [&str; 9] = [
    "No space left on device",
    "Disk quota exceeded",
    "Cannot allocate memory",
    "Killed signal terminated program",
    "linker `cc` not found",
    "cannot find -lasan",
    "cannot find libasan",
    "cannot execute 'cc1",
    "cannot execute ‘cc1",
];

/// How one rustc or another says that it knows no such crate.
const MISSING_CRATE: [&str; 5] = [
    "can't find crate for",
    "missing crate",
    "missing a crate",
    "undeclared crate",
    "unlinked crate",
];

/// What rustc says to such flags as `-std=c++14` and `-Wall`.
const FLAG_OF_GCC: [&str; 2] = ["Unrecognized option", "`-Wall` does not exist"];

/// The compile error, on one screen. A fault of the machine is an error.
pub fn explain(run: &Run, recipe: &Recipe) -> Result<String> {
    let in_full = run.said();
    let source = text_of_sources(recipe)?;
    let line_with = |phrases: &[&str]| own_line_with(phrases, &in_full, &source);
    let compiler = shell::quote(&recipe.compiler);
    if let Some(line) = line_with(&FAULTS_OF_THE_MACHINE) {
        return Err(format!("{compiler} could not do its work: {}", line.trim()));
    }
    let said = messages::on_one_screen(&in_full, &recipe.source)?;
    if let Some(limit) = run.ending.exceeded {
        let amount = COMPILE_LIMITS.amount(limit);
        return Ok(format!(
            "The compiler was stopped at its limit of {amount}.\n{said}"
        ));
    }
    let advice = if line_with(&MISSING_CRATE).is_some() {
        "A submission is std only: no crate can be used. To judge a program that needs one,\n\
         build it yourself, and give the binary as SRC."
    } else if recipe.language == Language::Rust && line_with(&FLAG_OF_GCC).is_some() {
        "FLAGS are given to rustc too. For C++ flags, write CXXFLAGS; for C, CFLAGS."
    } else {
        return Ok(said);
    };
    Ok(format!("{}\n{advice}\n", said.trim_end()))
}

/// The first line in which the compiler says one of these phrases itself. It quotes the lines
/// of any file after a bar, and may repeat the source's words anywhere, as for `#error`.
fn own_line_with<'a>(phrases: &[&str], said: &'a str, source: &str) -> Option<&'a str> {
    let own: Vec<_> = phrases
        .iter()
        .filter(|words| !source.contains(*words))
        .collect();
    let mut lines = said.lines().filter(|line| !line.contains(" | "));
    lines.find(|line| own.iter().any(|words| line.contains(*words)))
}

fn text_of_sources(recipe: &Recipe) -> Result<String> {
    let files = match recipe.language {
        Language::Java => java::with_helpers(&recipe.source)?,
        _ => vec![recipe.source.clone()],
    };
    files.iter().map(|file| read_text(file)).collect()
}
