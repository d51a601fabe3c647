//! Which of a problem's cases are run together, and what is then left out.

use super::cases::{is_part_of_a_case, Case};
use super::listing::{self, Listing};
use super::package::{self, is_among};
use super::problems::folder_of;
use crate::judge::files::{entries, extension_of, name_of, stem_of, Result};
use crate::judge::report::listed;
use std::collections::{BTreeSet, HashSet};
use std::path::{Component, Path, PathBuf};

/// All that is in a problem's folder.
pub struct Sets {
    problem: String,
    /// Each case with its set: none for the top level.
    cases: Vec<(Case, Option<String>)>,
    pub strays: Vec<Case>,
    other_files: Vec<PathBuf>,
}

impl Sets {
    pub fn of(problem: &str) -> Result<Sets> {
        Ok(Sets::from_listing(
            problem,
            listing::of_folder(&folder_of(problem))?,
        ))
    }

    pub fn from_listing(problem: &str, listing: Listing) -> Sets {
        let mut folders_with_cases = BTreeSet::new();
        for case in &listing.cases {
            let (folders, _) = case.name.rsplit_once('/').unwrap_or_default();
            folders_with_cases.insert(folders.to_string());
        }
        let mut cases = Vec::new();
        for case in listing.cases {
            let set = set_of(&case.name, &folders_with_cases);
            cases.push((case, set));
        }
        Sets {
            problem: problem.to_string(),
            cases,
            strays: listing.strays,
            other_files: listing.other_files,
        }
    }

    /// Whether it has samples of an exchange, as an interactive problem does.
    pub fn has_interactions(&self) -> bool {
        self.other_files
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
        let nearby = listing::of_files(&folder, beside).cases;
        Ok(known
            .into_iter()
            .chain(nearby)
            .find(|case| case.has_file(file)))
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
        odd.extend(self.strays.iter().map(|case| case.input.clone()));
        let advice = if could_be_paired(&odd) {
            " Rename each pair to NAME.in and NAME.out."
        } else if !self.strays.is_empty() {
            " `make answers` can write the answer of a lone input."
        } else {
            ""
        };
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
            "not run, in {}: {}.{advice}",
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
        if runs_by_default(folder) {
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

/// Such as `1.dat`, `O.2` or `output/first.txt`.
fn looks_like_a_case(file: &Path) -> bool {
    const SIDES: &str = "in input inputs out output outputs ans answer answers expected sol";
    let folder = name_of(file.parent().unwrap_or(file));
    let name = name_of(file);
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let names_a_side = words.any(|word| is_among(word, SIDES)) || is_among(&folder, SIDES);
    package::may_be_data(file) && (names_a_side || name.contains(|c: char| c.is_ascii_digit()))
}

/// Whether two of the files have the same number or, without one, the same stem.
fn could_be_paired(files: &[PathBuf]) -> bool {
    let mut marks = HashSet::new();
    for file in files {
        let number = name_of(file).replace(|c: char| !c.is_ascii_digit(), "");
        if !marks.insert(if number.is_empty() {
            stem_of(file)
        } else {
            number
        }) {
            return true;
        }
    }
    false
}
