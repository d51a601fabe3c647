//! A problem's solution: its Rust file, or else the `SRC` in its own settings.

use crate::commands::submission;
use crate::judge::build::{self, Program};
use crate::judge::data::problems::{folder_of, source_of, OtherShapes};
use crate::judge::files::{read, Result};
use crate::judge::report::listed;
use crate::settings::{file, Settings};

pub const NO_SOLUTION: &str = "it has no file in src/bin/";

/// Why the problem has no solution that can be tested here, if that is so.
pub fn reason_to_skip(
    typed: &Settings,
    problem: &str,
    shapes: &OtherShapes,
) -> Result<Option<String>> {
    if source_of(problem).exists() {
        return Ok(None);
    }
    let Some(source) = file::value_in(&folder_of(problem), "SRC")? else {
        let Some(other) = shapes.get(&problem.to_ascii_lowercase()) else {
            return Ok(Some(NO_SOLUTION.into()));
        };
        return Ok(Some(format!(
            "{} is not judged: a solution is the one file {}, or the SRC in settings.txt",
            other.display(),
            source_of(problem).display()
        )));
    };
    let source = source.file()?;
    if !source.exists() {
        return Ok(Some(format!("its SRC, {}, is missing", source.display())));
    }
    let options = submission::options(&typed.for_problem(problem)?);
    let compiler = build::missing_compiler(&source, &options)?;
    Ok(compiler.map(|compiler| format!("{} is not installed", compiler.display())))
}

/// Why a file in `src/bin/` could not be pasted into a judge, if that is so.
pub fn reason_not_to_submit(problem: &str, program: &Program) -> Result<Option<String>> {
    if program.source != source_of(problem) {
        return Ok(None);
    }
    let source = program.source.display();
    let bytes = read(&program.source)?.len();
    if bytes >= 50_000 {
        return Ok(Some(format!(
            "{source} has {bytes} bytes, and a submission must have under 50,000"
        )));
    }
    if !program.companions.is_empty() {
        return Ok(Some(format!(
            "{source} also needs {}, and a submission must be one file",
            listed(&program.companions)
        )));
    }
    Ok(None)
}
