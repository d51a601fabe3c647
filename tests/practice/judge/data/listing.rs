//! Sorts the files below a folder into cases.

use super::cases::{is_part_of_a_case, Case};
use super::pairing::{self, naming_of};
use super::{litter, package};
use crate::judge::files::{extension_of, is_hidden, Result};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Listing {
    /// Half a pair in the problem's own naming is listed too, so that it is an error when
    /// loaded and never quietly skipped.
    pub cases: Vec<Case>,
    /// Halves of pairs in another naming. They may not be meant as cases.
    pub strays: Vec<Case>,
    /// Copies of cases' files, scratch files, and compiled programs.
    pub litter: Vec<PathBuf>,
    /// Files and folders whose names begin with a dot.
    pub hidden: Vec<PathBuf>,
    pub other_files: Vec<PathBuf>,
}

pub fn of_folder(folder: &Path) -> Result<Listing> {
    Ok(of_files(folder, package::files_for_cases(folder)?))
}

/// The cases that `folder` would hold without these files, each by its input.
pub fn cases_without(folder: &Path, removed: &[PathBuf]) -> Result<HashMap<PathBuf, Case>> {
    let removed: HashSet<&PathBuf> = removed.iter().collect();
    let mut files = package::files_for_cases(folder)?;
    files.retain(|file| !removed.contains(file));
    let cases = of_files(folder, files).cases.into_iter();
    Ok(cases.map(|case| (case.input.clone(), case)).collect())
}

pub fn of_files(folder: &Path, mut files: Vec<PathBuf>) -> Listing {
    package::drop_those_for_display(&mut files);
    let (hidden, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| is_hidden(file));
    let (data, mut other_files): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| package::may_be_data(file));
    // A copy is known by how the cases' files end, so the files are grouped first.
    let mut grouped = group(folder, &data);
    let mut endings = HashSet::new();
    for case in &grouped {
        endings.extend(case.inputs.iter().map(|input| pairing::ending_of(input)));
        if case.is_whole() {
            endings.extend(case.answers.iter().map(|answer| pairing::ending_of(answer)));
        }
    }
    let (mut litter, data): (Vec<_>, Vec<_>) = data
        .into_iter()
        .partition(|file| litter::is_a_copy(folder, &inside(folder, file), &endings));
    if !litter.is_empty() {
        grouped = group(folder, &data);
    }

    let in_cases: HashSet<&PathBuf> = grouped.iter().flat_map(Case::files).collect();
    other_files.extend(data.iter().filter(|file| !in_cases.contains(file)).cloned());
    let inputs_below = litter::count_inputs_below(&grouped);
    let mut cases = Vec::new();
    for case in &grouped {
        if litter::is_scratch(case, &inputs_below) || litter::is_a_program(case) {
            litter.extend(case.files().cloned());
        } else {
            cases.push(case.clone());
        }
    }

    let (mut cases, strays) = split_off_strays(folder, cases);
    tell_namesakes_apart(folder, &mut cases);
    sort(&mut cases);
    Listing {
        cases,
        strays,
        litter,
        hidden,
        other_files,
    }
}

/// The pairs among `files`, and the files that read as half of one.
pub fn group(folder: &Path, files: &[PathBuf]) -> Vec<Case> {
    let paths: Vec<PathBuf> = files.iter().map(|file| inside(folder, file)).collect();
    let input_of = pairing::pair(&paths);
    let answer_of: HashMap<&PathBuf, &PathBuf> = paths
        .iter()
        .filter_map(|answer| Some((input_of.get(answer)?, answer)))
        .collect();

    let mut by_input = BTreeMap::<PathBuf, Case>::new();
    for (file, path) in files.iter().zip(&paths) {
        let (input, answer) = if let Some(input) = input_of.get(path) {
            (input.clone(), path.clone())
        } else if let Some(&answer) = answer_of.get(path) {
            (path.clone(), answer.clone())
        } else if let Some(answer) = pairing::answer_for(path) {
            (path.clone(), answer)
        } else if let Some(input) = pairing::input_for(path) {
            (input, path.clone())
        } else {
            continue;
        };
        let case = by_input
            .entry(input.clone())
            .or_insert_with(|| empty_case(folder, &input, &answer));
        match &*extension_of(file) {
            _ if input == *path => {
                case.input.clone_from(file);
                case.inputs.push(file.clone());
            }
            "err" => case.messages.push(file.clone()),
            "out" => case.answers.insert(0, file.clone()),
            _ => case.answers.push(file.clone()),
        }
    }
    by_input.into_values().collect()
}

/// The problem's namings are those of its whole pairs or, while it has none, of its inputs.
fn split_off_strays(folder: &Path, cases: Vec<Case>) -> (Vec<Case>, Vec<Case>) {
    let mut namings = namings_of(folder, cases.iter().filter(|case| case.is_whole()));
    if namings.is_empty() {
        namings = namings_of(folder, cases.iter());
    }
    let is_usual = |case: &Case| is_part_of_a_case(&case.input);
    let some_are_usual =
        cases.iter().any(is_usual) && (namings.is_empty() || namings.contains(pairing::USUAL));
    cases.into_iter().partition(|case| {
        if case.is_whole() || (some_are_usual && is_usual(case)) {
            return true;
        }
        // Beside `NAME.in`, a lone input in any other naming may be only a scratch file.
        let is_excused = some_are_usual && case.is_a_lone_input();
        let is_in_naming = |file: &PathBuf| namings.contains(&naming_of(&inside(folder, file)));
        !is_excused && case.files().any(is_in_naming)
    })
}

/// Of those that have an input.
fn namings_of<'a>(folder: &Path, cases: impl Iterator<Item = &'a Case>) -> HashSet<String> {
    let files = cases
        .filter(|case| !case.inputs.is_empty())
        .flat_map(Case::files);
    files.map(|file| naming_of(&inside(folder, file))).collect()
}

pub fn naming_of_input(folder: &Path, case: &Case) -> String {
    naming_of(&inside(folder, &case.input))
}

fn inside(folder: &Path, file: &Path) -> PathBuf {
    usual(file.strip_prefix(folder).unwrap_or(file))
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
        is_unfilled: false,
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
