//! What a downloaded package holds besides its cases.

use crate::judge::files::{extension_of, files_below, files_below_except, name_of, Result};
use std::path::{Path, PathBuf};

/// Kattis's, Polygon's, Hydro's and Luogu's.
const CONFIGURATIONS: &str = "problem.yaml problem.xml config.yaml config.yml";

/// Beside `sample/` or `secret/`, these test a Kattis package's validators.
const TESTS_OF_VALIDATORS: &str =
    "invalid_input invalid_inputs invalid_output invalid_outputs valid_output";
/// Beside `problem.yaml` or `problem.xml`, these hold its programs and its statement.
const TOOLS: &str =
    "attachments generators include input_validators output_validator output_validators \
    problem_statement statement submissions files scripts solutions statements statement-sections";

/// The extensions of programs, of documents, and of what only goes with a case.
const NOT_DATA: &str = "c cc cpp cxx h hpp java class py pyc rs go js kt sh exe \
    md pdf html tex png jpg svg yaml yml json xml toml desc hint args statement download interaction";

pub fn is_among(name: &str, names: &str) -> bool {
    names
        .split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(name))
}

pub fn is_configuration(file: &Path) -> bool {
    is_among(&name_of(file), CONFIGURATIONS)
}

pub fn may_be_data(file: &Path) -> bool {
    !is_among(&extension_of(file), NOT_DATA)
}

/// The files in `folder` and below it, but for those that a package does not mean as cases.
pub fn files_for_cases(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = files_below_except(folder, holds_no_cases)?;
    files.retain(|file| !is_only_for_display(file));
    Ok(files)
}

/// Kattis shows a sample's `.out`, and judges by its `.ans`.
fn is_only_for_display(file: &Path) -> bool {
    let is_in_samples = file.with_file_name("").ends_with("data/sample");
    is_in_samples && extension_of(file) == "out" && file.with_extension("ans").exists()
}

fn holds_no_cases(folder: &Path) -> Result<bool> {
    let name = name_of(folder);
    let is_beside = |names: [&str; 2]| {
        names
            .iter()
            .any(|other| folder.with_file_name(other).exists())
    };
    if is_among(&name, TESTS_OF_VALIDATORS) && is_beside(["sample", "secret"]) {
        // With a `.err` file in it, it is a user's own set of inputs to refuse.
        let files = files_below(folder)?;
        return Ok(!files.iter().any(|file| extension_of(file) == "err"));
    }
    let is_for_a_case = extension_of(folder) == "files" && folder.with_extension("in").exists();
    Ok(is_for_a_case || (is_among(&name, TOOLS) && is_beside(["problem.yaml", "problem.xml"])))
}
