//! Sorts the files below a folder into cases.

use super::cases::{is_part_of_a_case, Case};
use super::{package, pairing, problems};
use crate::judge::files::{extension_of, Result};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Listing {
    /// Half a pair is listed too, so that it is an error when loaded and never quietly skipped.
    pub cases: Vec<Case>,
    /// Lone inputs in another style, among cases called `NAME.in`. They may not be meant as cases.
    pub strays: Vec<Case>,
    pub other_files: Vec<PathBuf>,
}

/// The cases of all its sets.
pub fn of_problem(problem: &str) -> Result<Vec<Case>> {
    Ok(of_folder(&problems::folder_of(problem))?.cases)
}

pub fn of_folder(folder: &Path) -> Result<Listing> {
    Ok(of_files(folder, package::files_for_cases(folder)?))
}

pub fn of_files(folder: &Path, files: Vec<PathBuf>) -> Listing {
    let (data, mut other_files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| package::may_be_data(file));
    let inside = |file: &Path| usual(file.strip_prefix(folder).unwrap_or(file));
    let present: HashSet<PathBuf> = data.iter().map(|file| inside(file)).collect();

    let mut by_input = BTreeMap::<PathBuf, Case>::new();
    let mut unpaired = Vec::new();
    for file in data {
        let path = inside(&file);
        let mut guesses = pairing::inputs_for(&path).into_iter();
        let input = match guesses.find(|guess| present.contains(guess)) {
            Some(input) => input,
            None if is_part_of_a_case(&path) && extension_of(&path) != "in" => {
                path.with_extension("in")
            }
            None => {
                unpaired.push(file);
                continue;
            }
        };
        let case = by_input
            .entry(input.clone())
            .or_insert_with(|| empty_case(folder, &input, &path));
        match &*extension_of(&file) {
            "err" => case.messages.push(file),
            "out" => case.answers.insert(0, file),
            _ => case.answers.push(file),
        }
    }
    for file in unpaired {
        let path = inside(&file);
        if !by_input.contains_key(&path) {
            if let Some(answer) = pairing::answer_for(&path) {
                by_input.insert(path.clone(), empty_case(folder, &path, &answer));
            }
        }
        match by_input.get_mut(&path) {
            Some(case) => {
                case.input.clone_from(&file);
                case.inputs.push(file);
            }
            None => other_files.push(file),
        }
    }

    let mut cases: Vec<Case> = by_input.into_values().collect();
    tell_namesakes_apart(folder, &mut cases);
    sort(&mut cases);
    let is_usual = |case: &Case| extension_of(&case.input) == "in";
    let some_are_usual = cases.iter().any(is_usual);
    let is_stray = |case: &Case| some_are_usual && !is_usual(case) && case.is_a_lone_input();
    let (strays, cases) = cases.into_iter().partition(is_stray);
    Listing {
        cases,
        strays,
        other_files,
    }
}

/// With the extension of a case's file in lower case.
fn usual(path: &Path) -> PathBuf {
    if is_part_of_a_case(path) {
        return path.with_extension(extension_of(path));
    }
    path.to_path_buf()
}

fn empty_case(folder: &Path, input: &Path, answer: &Path) -> Case {
    Case {
        name: pairing::name_for(input, answer),
        input: folder.join(input),
        place_for_answer: folder.join(answer),
        inputs: Vec::new(),
        answers: Vec::new(),
        messages: Vec::new(),
    }
}

/// Beside `1.in`, the case in `input1.txt` is called by its whole path.
fn tell_namesakes_apart(folder: &Path, cases: &mut [Case]) {
    let mut uses = HashMap::<String, usize>::new();
    for case in cases.iter() {
        *uses.entry(case.name.clone()).or_default() += 1;
    }
    for case in cases {
        let path = case.input.strip_prefix(folder).unwrap_or(&case.input);
        if uses[&case.name] > 1 && usual(path) != Path::new(&format!("{}.in", case.name)) {
            case.name = path.to_string_lossy().into_owned();
        }
    }
}

/// Samples first, then in natural order.
pub fn sort(cases: &mut [Case]) {
    cases.sort_by_cached_key(|case| (!case.is_sample(), natural(&case.name)));
}

/// A sort key that puts `case-2` before `case-10`: each number is padded with zeros.
fn natural(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    let both_digits = |a: &u8, b: &u8| a.is_ascii_digit() && b.is_ascii_digit();
    for run in name.as_bytes().chunk_by(both_digits) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + 20_usize.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
