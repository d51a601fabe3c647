//! Which of a problem's cases are run together, and what is then left out.

use super::cases::{is_part_of_a_case, Case};
use super::listing::{self, Listing};
use super::notes;
use super::package::{self, is_among};
use super::problems::folder_of;
use crate::judge::files::{entries, extension_of, is_blank, is_one_of, name_of, Result};
use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path, PathBuf};

/// All that is in a problem's folder.
pub struct Sets {
    problem: String,
    /// Each case with its set: none for the top level.
    cases: Vec<(Case, Option<String>)>,
    /// The files that are in none of them.
    listing: Listing,
}

impl Sets {
    pub fn of(problem: &str) -> Result<Sets> {
        let mut listing = listing::of_folder(&folder_of(problem))?;
        let mut answers = listing.cases.iter().flat_map(|case| &case.answers);
        if answers.all(|answer| is_blank(answer)) {
            for case in &mut listing.cases {
                case.is_unfilled = !case.answers.is_empty();
            }
        }
        Ok(Sets::from_listing(problem, listing))
    }

    pub fn from_listing(problem: &str, mut listing: Listing) -> Sets {
        let mut folders_with_cases = BTreeSet::new();
        for case in &listing.cases {
            let (folders, _) = case.name.rsplit_once('/').unwrap_or_default();
            folders_with_cases.insert(folders.to_string());
        }
        let mut cases = Vec::new();
        let is_exported = listing
            .other_files
            .iter()
            .any(|file| name_of(file) == "problem.yaml");
        for case in std::mem::take(&mut listing.cases) {
            let set = set_of(&case.name, &folders_with_cases, is_exported);
            cases.push((case, set));
        }
        Sets {
            problem: problem.to_string(),
            cases,
            listing,
        }
    }

    /// Halves of pairs in a naming that its cases do not use.
    pub fn strays(&self) -> &[Case] {
        &self.listing.strays
    }

    /// Whether it has samples of an exchange, as an interactive problem does.
    pub fn has_interactions(&self) -> bool {
        self.listing
            .other_files
            .iter()
            .any(|file| extension_of(file) == "interaction")
    }

    /// The subfolders whose cases are not top-level ones.
    pub fn names(&self) -> Vec<String> {
        let sets = self.cases.iter().filter_map(|(_, set)| set.clone());
        Vec::from_iter(BTreeSet::from_iter(sets))
    }

    pub fn folder(&self, set: Option<&str>) -> PathBuf {
        let mut folder = folder_of(&self.problem);
        folder.extend(set);
        folder
    }

    pub fn all_cases(&self) -> Vec<Case> {
        self.cases.iter().map(|(case, _)| case.clone()).collect()
    }

    /// The cases at any depth in the subfolder `set`; without one, the top-level cases.
    pub fn cases(&self, set: Option<&str>) -> Result<Vec<Case>> {
        let Some(name) = set else {
            let top_level = self.cases.iter().filter(|(_, set)| set.is_none());
            return Ok(top_level.map(|(case, _)| case.clone()).collect());
        };
        let parts = Path::new(name)
            .components()
            .filter(|part| *part != Component::CurDir);
        let start: PathBuf = parts.collect();
        let mut found = Vec::new();
        for (case, _) in &self.cases {
            match Path::new(&case.name).strip_prefix(&start) {
                Ok(rest) if rest != Path::new("") => found.push(Case {
                    name: rest.display().to_string(),
                    ..case.clone()
                }),
                _ => {}
            }
        }
        if !found.is_empty() {
            listing::sort(&mut found);
            return Ok(found);
        }
        // A folder that is otherwise left alone may still be asked for.
        let is_downward = start
            .components()
            .all(|part| matches!(part, Component::Normal(_)));
        if is_downward && self.folder(set).is_dir() {
            return Ok(listing::of_folder(&self.folder(set))?.cases);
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

    /// By its name, with or without an extension; or by the path of one of its files, anywhere.
    pub fn find_case(&self, wanted: &Path, set: Option<&str>) -> Result<Option<Case>> {
        let mut known = self.cases(set)?;
        known.extend(self.all_cases());
        let mut names = vec![wanted.to_path_buf()];
        if is_part_of_a_case(wanted) {
            names.push(wanted.with_extension(""));
        }
        for name in names {
            if let Some(case) = known.iter().find(|case| Path::new(&case.name) == name) {
                return Ok(Some(case.clone()));
            }
        }
        let places = [self.folder(set).join(wanted), Path::new(".").join(wanted)];
        let Some(file) = places.iter().find(|file| file.is_file()) else {
            return Ok(None);
        };
        let folder = file.with_file_name("");
        let mut beside = entries(&folder)?;
        beside.retain(|other| !other.is_dir());
        // One that is asked for is a case, even if it would be taken for litter.
        beside.retain(|other| package::may_be_data(other));
        known.extend(listing::group(&folder, &beside));
        Ok(known.into_iter().find(|case| is_one_of(file, case.files())))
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

    /// A line that names the files that look like cases, but are not run.
    pub fn note_on_odd_files(&self) -> Option<String> {
        notes::on_odd_files(&self.folder(None), &self.listing)
    }

    /// What a downloaded package says, and this judge does not read.
    pub fn notes_on_the_package(&self, has_settings: bool) -> Vec<String> {
        notes::on_the_package(&self.folder(None), &self.listing, has_settings)
    }
}

/// `data/secret/1` is top-level, unless `data/` has cases itself and so is a set.
/// Hydro exports a `problem.yaml`, and the cases in a `testdata/` of their own.
fn set_of(name: &str, folders_with_cases: &BTreeSet<String>, is_exported: bool) -> Option<String> {
    let (folders, _) = name.rsplit_once('/')?;
    let mut path = PathBuf::new();
    for folder in folders.split('/') {
        if runs_by_default(folder) || (is_exported && folder == "testdata") {
            return None;
        }
        path.push(folder);
        if folders_with_cases.contains(&*path.to_string_lossy()) {
            break;
        }
    }
    folders.split('/').next().map(String::from)
}

/// A downloaded package keeps its cases in folders of these names.
fn runs_by_default(folder: &str) -> bool {
    let word = folder.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_group =
        word != folder && is_among(word.trim_end_matches(['-', '_', ' ']), "subtask group");
    is_group || is_among(folder, "sample secret test tests")
}
