//! Which of a problem's cases are run together, and what is then left out.

use super::cases::{self, Case};
use super::report::listed;
use super::{extension_of, name_of, stem_of, Result};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// A downloaded package keeps its cases in folders of these names.
const PACKAGE_FOLDERS: [&str; 2] = ["sample", "secret"];

/// A problem's cases, with the set that each belongs to: none for the top level.
fn with_sets(problem: &str) -> Result<Vec<(Case, Option<String>)>> {
    let all = cases::in_tree(&cases::folder_of(problem))?;
    let mut folders_with_cases = BTreeSet::new();
    for case in &all {
        folders_with_cases.extend(Path::new(&case.name).parent().map(Path::to_path_buf));
    }
    let paired = all.into_iter().map(|case| {
        let set = set_of(&case.name, &folders_with_cases);
        (case, set)
    });
    Ok(paired.collect())
}

/// `data/secret/1` is top-level, unless `data/` has cases itself and so is a set.
fn set_of(name: &str, folders_with_cases: &BTreeSet<PathBuf>) -> Option<String> {
    let (folders, _) = name.rsplit_once('/')?;
    let mut path = PathBuf::new();
    for folder in folders.split('/') {
        if PACKAGE_FOLDERS.contains(&&*folder.to_lowercase()) {
            return None;
        }
        path.push(folder);
        if folders_with_cases.contains(&path) {
            break;
        }
    }
    folders.split('/').next().map(String::from)
}

/// The subfolders whose cases are not top-level ones.
pub fn names(problem: &str) -> Result<Vec<String>> {
    let sets = with_sets(problem)?.into_iter().filter_map(|(_, set)| set);
    Ok(Vec::from_iter(BTreeSet::from_iter(sets)))
}

pub fn folder(problem: &str, set: Option<&str>) -> PathBuf {
    let mut folder = cases::folder_of(problem);
    folder.extend(set);
    folder
}

/// The cases at any depth in the subfolder `set`; without one, the top-level cases.
pub fn cases(problem: &str, set: Option<&str>) -> Result<Vec<Case>> {
    let Some(name) = set else {
        let top_level = with_sets(problem)?
            .into_iter()
            .filter(|(_, set)| set.is_none());
        return Ok(top_level.map(|(case, _)| case).collect());
    };
    let is_downward = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let folder = folder(problem, set);
    if Path::new(name).components().all(is_downward) && folder.is_dir() {
        return cases::in_tree(&folder);
    }
    let sets = names(problem)?;
    if sets.is_empty() {
        return Err(format!("{problem} has no set {name:?}; it has none"));
    }
    Err(format!(
        "{problem} has no set {name:?}; it has: {}",
        sets.join(", ")
    ))
}

/// A line that names the sets with cases that are not among `chosen`.
pub fn note_on_other_sets(problem: &str, chosen: &[Case]) -> Result<Option<String>> {
    let chosen: BTreeSet<&PathBuf> = chosen.iter().map(|case| &case.input).collect();
    let mut left_out = BTreeSet::new();
    for (case, set) in with_sets(problem)? {
        if !chosen.contains(&case.input) {
            left_out.insert(set);
        }
    }
    let mut ways = Vec::new();
    for set in left_out {
        ways.push(match set {
            Some(name) => format!("SET={name}"),
            None => "the top level (no SET)".to_string(),
        });
    }
    if ways.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!("other sets, not run: {}", ways.join(", "))))
}

/// A line that names the files that look like cases, but cannot be run.
pub fn note_on_odd_files(problem: &str) -> Result<Option<String>> {
    let folder = cases::folder_of(problem);
    let mut odd = cases::files_below(&folder)?;
    odd.retain(|file| !cases::is_part_of_a_case(file) && looks_like_a_case(file));
    for case in cases::in_tree(&folder)? {
        odd.extend_from_slice(case.lone_files());
    }
    if odd.is_empty() {
        return Ok(None);
    }
    let inside = |file: &PathBuf| {
        file.strip_prefix(&folder)
            .unwrap_or(file)
            .display()
            .to_string()
    };
    let names: Vec<String> = odd.iter().map(inside).collect();
    Ok(Some(format!(
        "not run, in {}: {}. Rename each pair to NAME.in and NAME.out.",
        folder.display(),
        listed(&names)
    )))
}

/// Such as `I.2`, `input3.txt`, `01.a`, `1.in.txt` or `output/first.txt`.
fn looks_like_a_case(file: &Path) -> bool {
    const NOT_DATA: &str = "c cc cpp cxx h hpp java class py pyc rs go js kt sh exe \
        md pdf html tex png jpg svg yaml yml json xml toml desc hint";
    const SIDES: &str = "in input inputs out output outputs ans answer answers expected sol";

    let extension = extension_of(file);
    if NOT_DATA.split(' ').any(|known| known == extension) {
        return false;
    }
    let folder = name_of(file.parent().unwrap_or(file));
    let name = name_of(file);
    let names_a_side = |name: &str| {
        let name = name.to_lowercase();
        let mut words = name.split(|c: char| !c.is_alphabetic());
        words.any(|word| SIDES.split(' ').any(|side| side == word))
    };
    name.contains(|c: char| c.is_ascii_digit())
        || names_a_side(&name)
        || SIDES
            .split(' ')
            .any(|side| folder.eq_ignore_ascii_case(side))
        || matches!(&*stem_of(file), "I" | "O")
}
