//! Which program is a problem's solution: its Rust file, or else the `SRC` in its own settings.

use crate::commands::submission;
use crate::judge::build;
use crate::judge::data::problems::{folder_of, source_of};
use crate::judge::files::Result;
use crate::settings::{file, Settings};

pub const NO_SOLUTION: &str = "it has no file in src/bin/";

/// Why the problem has no solution that can be tested here, if that is so.
pub fn reason_to_skip(typed: &Settings, problem: &str) -> Result<Option<String>> {
    if source_of(problem).exists() {
        return Ok(None);
    }
    let folder = folder_of(problem);
    let source = match file::value_in(&folder, "SRC") {
        Ok(Some(value)) => value.file()?,
        Ok(None) => return Ok(Some(NO_SOLUTION.into())),
        Err(fault) => return Ok(Some(format!("{NO_SOLUTION}, and {fault}"))),
    };
    if !source.exists() {
        return Ok(Some(format!("its SRC, {}, is missing", source.display())));
    }
    let options = submission::options(&typed.for_problem(problem)?);
    let compiler = build::missing_compiler(&source, &options)?;
    Ok(compiler.map(|compiler| format!("{} is not installed", compiler.display())))
}
