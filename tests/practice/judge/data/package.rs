//! What a downloaded package holds besides its cases.

use crate::judge::files::{
    extension_of, files_below, files_below_except, name_of, read_text, Result,
};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The files that hold a package's limits: Hydro's, Luogu's, Polygon's, library-checker's and
/// Kattis's. Hydro has a `problem.yaml` too, with no limits, so that comes last.
const CONFIGURATIONS: [&str; 5] = [
    "config.yaml",
    "config.yml",
    "problem.xml",
    "info.toml",
    "problem.yaml",
];

/// Beside `sample/` or `secret/`, these test a Kattis package's validators.
const TESTS_OF_VALIDATORS: &str =
    "invalid_input invalid_inputs invalid_output invalid_outputs valid_output";
/// Beside a package's own file, the folders that hold its programs and its statement.
const TOOLS: [(&str, &str); 3] = [
    (
        "problem.yaml problem.xml",
        "attachments generators include input_validators output_validator output_validators \
        problem_statement statement submissions files scripts solutions statements \
        statement-sections additional_file",
    ),
    ("problem.xml", "stresses"),
    ("info.toml", "gen sol"),
];

/// The extensions of programs, of documents, and of what only goes with a case.
const NOT_DATA: &str = "c cc cpp cxx h hpp java class py pyc rs go js kt sh bat exe \
    md pdf html tex png jpg svg yaml yml json xml toml desc hint args statement download interaction";
/// What any folder may hold.
const FURNITURE: &str = "README README.txt README.md desktop.ini Thumbs.db";

pub fn is_among(name: &str, names: &str) -> bool {
    names
        .split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(name))
}

pub fn may_be_data(file: &Path) -> bool {
    !is_among(&extension_of(file), NOT_DATA) && !is_furniture(file)
}

pub fn is_furniture(file: &Path) -> bool {
    is_among(&name_of(file), FURNITURE)
}

/// The one among a package's files that holds its limits.
pub fn configuration_among(files: &[PathBuf]) -> Option<&PathBuf> {
    let named = |name| files.iter().find(|file| is_among(&name_of(file), name));
    CONFIGURATIONS.into_iter().find_map(named)
}

/// Whether a Kattis package in `folder` says that a lower score is better.
pub fn has_objective_min(folder: &Path) -> Result<bool> {
    let mut text = String::new();
    for file in files_for_cases(folder)? {
        if is_among(&name_of(&file), "problem.yaml") {
            text += &read_text(&file)?;
        }
    }
    text.retain(|c| !" \t\"'".contains(c));
    Ok(text.split(['\n', '\r']).any(|line| {
        let (code, _comment) = line.split_once('#').unwrap_or((line, ""));
        code.split(['{', ',', '}'])
            .any(|key| key == "objective:min")
    }))
}

/// The files in `folder` and below it, but for the folders in which a package has no cases.
pub fn files_for_cases(folder: &Path) -> Result<Vec<PathBuf>> {
    files_below_except(folder, holds_no_cases)
}

/// Kattis shows a sample's `.out`, and judges by its `.ans`.
pub fn drop_those_for_display(files: &mut Vec<PathBuf>) {
    let all: HashSet<PathBuf> = files.iter().cloned().collect();
    files.retain(|file| {
        let is_in_samples = file.with_file_name("").ends_with("data/sample");
        !(is_in_samples && extension_of(file) == "out" && all.contains(&file.with_extension("ans")))
    });
}

fn holds_no_cases(folder: &Path) -> Result<bool> {
    let name = name_of(folder);
    let is_beside = |names: &str| {
        names
            .split(' ')
            .any(|other| folder.with_file_name(other).exists())
    };
    if is_among(&name, TESTS_OF_VALIDATORS) && is_beside("sample secret") {
        // With a `.err` file in it, it is a user's own set of inputs to refuse.
        let files = files_below(folder)?;
        return Ok(!files.iter().any(|file| extension_of(file) == "err"));
    }
    let is_for_a_case = extension_of(folder) == "files" && folder.with_extension("in").exists();
    let is_for_tools = |&(marks, tools): &(&str, &str)| is_among(&name, tools) && is_beside(marks);
    Ok(is_for_a_case || TOOLS.iter().any(is_for_tools))
}
