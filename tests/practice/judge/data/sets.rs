//! Which of a problem's cases are run together, and what is then left out.

use super::cases::{self, Case};
use crate::judge::files::{extension_of, name_of, stem_of, Result};
use crate::judge::report::listed;
use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path, PathBuf};

/// A downloaded package keeps its cases in folders of these names.
const PACKAGE_FOLDERS: [&str; 2] = ["sample", "secret"];

/// All that is in a problem's folder.
pub struct Sets {
    problem: String,
    /// Each case with its set: none for the top level.
    cases: Vec<(Case, Option<String>)>,
    other_files: Vec<PathBuf>,
}

impl Sets {
    pub fn of(problem: &str) -> Result<Sets> {
        let folder = cases::folder_of(problem);
        let files = cases::files_below(&folder)?.into_iter();
        let (case_files, other_files) = files.partition(|file| cases::is_part_of_a_case(file));
        let all = cases::group(&folder, case_files);

        let mut folders_with_cases = BTreeSet::new();
        for case in &all {
            let (folders, _) = case.name.rsplit_once('/').unwrap_or_default();
            folders_with_cases.insert(folders.to_string());
        }
        let mut cases = Vec::new();
        for case in all {
            let set = set_of(&case.name, &folders_with_cases);
            cases.push((case, set));
        }
        Ok(Sets {
            problem: problem.to_string(),
            cases,
            other_files,
        })
    }

    /// The subfolders whose cases are not top-level ones.
    pub fn names(&self) -> Vec<String> {
        let sets = self.cases.iter().filter_map(|(_, set)| set.clone());
        Vec::from_iter(BTreeSet::from_iter(sets))
    }

    pub fn folder(&self, set: Option<&str>) -> PathBuf {
        let mut folder = cases::folder_of(&self.problem);
        folder.extend(set);
        folder
    }

    /// The cases at any depth in the subfolder `set`; without one, the top-level cases.
    pub fn cases(&self, set: Option<&str>) -> Result<Vec<Case>> {
        let Some(name) = set else {
            let top_level = self.cases.iter().filter(|(_, set)| set.is_none());
            return Ok(top_level.map(|(case, _)| case.clone()).collect());
        };
        let is_downward = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let folder = self.folder(set);
        if Path::new(name).components().all(is_downward) && folder.is_dir() {
            return cases::in_tree(&folder);
        }
        let problem = &self.problem;
        match &self.names()[..] {
            [] => Err(format!("{problem} has no set {name:?}; it has none")),
            sets => Err(format!(
                "{problem} has no set {name:?}; it has: {}",
                sets.join(", ")
            )),
        }
    }

    /// The set of each case that is not among `chosen`.
    pub fn not_among(&self, chosen: &[Case]) -> Vec<&Option<String>> {
        let chosen: HashSet<&PathBuf> = chosen.iter().map(|case| &case.input).collect();
        let others = self
            .cases
            .iter()
            .filter(|(case, _)| !chosen.contains(&case.input));
        others.map(|(_, set)| set).collect()
    }

    /// A line that names those sets.
    pub fn note_on_other_sets(&self, chosen: &[Case]) -> Option<String> {
        let mut ways = BTreeSet::new();
        for set in self.not_among(chosen) {
            ways.insert(match set {
                Some(name) => format!("SET={name}"),
                None => "the top level (no SET)".to_string(),
            });
        }
        if ways.is_empty() {
            return None;
        }
        Some(format!(
            "other sets, not run: {}",
            Vec::from_iter(ways).join(", ")
        ))
    }

    /// A line that names the files that look like cases, but cannot be run.
    pub fn note_on_odd_files(&self) -> Option<String> {
        let mut odd = self.other_files.clone();
        odd.retain(|file| looks_like_a_case(file));
        for (case, _) in &self.cases {
            odd.extend_from_slice(case.lone_files());
        }
        if odd.is_empty() {
            return None;
        }
        let folder = self.folder(None);
        let mut names = Vec::new();
        for file in &odd {
            names.push(
                file.strip_prefix(&folder)
                    .unwrap_or(file)
                    .display()
                    .to_string(),
            );
        }
        Some(format!(
            "not run, in {}: {}. Rename each pair to NAME.in and NAME.out.",
            folder.display(),
            listed(&names)
        ))
    }
}

/// `data/secret/1` is top-level, unless `data/` has cases itself and so is a set.
fn set_of(name: &str, folders_with_cases: &BTreeSet<String>) -> Option<String> {
    let (folders, _) = name.rsplit_once('/')?;
    let mut path = PathBuf::new();
    for folder in folders.split('/') {
        if PACKAGE_FOLDERS.contains(&&*folder.to_lowercase()) {
            return None;
        }
        path.push(folder);
        if folders_with_cases.contains(&*path.to_string_lossy()) {
            break;
        }
    }
    folders.split('/').next().map(String::from)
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
