//! The blank answers that count as missing. They are removed before any answer is written,
//! since one answer with text would make them all count.

use crate::judge::data::cases::Case;
use crate::judge::data::listing;
use crate::judge::data::problems::folder_of;
use crate::judge::data::sets::Sets;
use crate::judge::files::{cannot, extension_of, Result};
use crate::judge::report::{counted, listed, names_of, section, to_stdout};
use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

const RENAME: &str = "Without their blank answers, some inputs could stop being cases. \
    Call them NAME.in and NAME.out";
const CHOOSE: &str = "Without its blank answer, an input would be judged by the other file. \
    Delete the one that is not meant";

/// Those of every set.
pub fn answers_in(sets: &Sets) -> Vec<PathBuf> {
    let cases = unfilled_cases(sets).into_iter();
    cases.flat_map(|case| case.answers).collect()
}

fn unfilled_cases(sets: &Sets) -> Vec<Case> {
    let mut cases = sets.all_cases();
    cases.retain(|case| case.is_unfilled && case.has_a_real_input());
    cases
}

/// Without its blank, each input must be a case that awaits its answer. All must have one naming
/// too, since the first answer decides the problem's naming.
pub fn check_no_case_is_lost(problem: &str, sets: &Sets) -> Result<()> {
    let folder = folder_of(problem);
    let without_blanks = listing::cases_without(&folder, &answers_in(sets))?;
    let mut namings = HashSet::new();
    let mut some_are_lost = false;
    let mut rivals = String::new();
    for case in unfilled_cases(sets) {
        namings.insert(listing::naming_of_input(&folder, &case));
        match without_blanks.get(&case.input).map(Case::expected_file) {
            None => some_are_lost = true,
            Some(Some(other)) => rivals += &line_of(case.answers.iter().chain([other])),
            Some(None) => {}
        }
    }
    if !some_are_lost && namings.len() <= 1 && rivals.is_empty() {
        return Ok(());
    }

    // Both lists are given, since mending one kind of obstacle can uncover the other.
    let mut obstacles = String::new();
    for (advice, files) in [(RENAME, pairs_to_rename(sets)), (CHOOSE, rivals)] {
        if !files.is_empty() {
            obstacles += &section(advice, &files);
        }
    }
    obstacles += &sets.note_on_odd_files().unwrap_or_default();
    Err(format!("nothing was changed.\n{}", obstacles.trim_end()))
}

/// A pair of empty files too: it keeps its answer, and so would decide the naming.
fn pairs_to_rename(sets: &Sets) -> String {
    let mut cases = sets.all_cases();
    cases.retain(|case| case.is_whole() && extension_of(&case.input) != "in");
    cases.iter().map(|case| line_of(case.files())).collect()
}

fn line_of<'a>(files: impl Iterator<Item = &'a PathBuf>) -> String {
    names_of(files).join(" and ") + "\n"
}

pub fn remove(files: &[PathBuf]) -> Result<()> {
    for file in files {
        match fs::remove_file(file) {
            // A folder that is a link gives the file a second path.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            outcome => outcome.map_err(cannot("remove", file))?,
        }
    }
    if !files.is_empty() {
        let answers = counted(files.len(), "blank answer");
        let names = listed(&names_of(files));
        to_stdout(format!(
            "removed {answers} that counted as missing: {names}"
        ));
    }
    Ok(())
}
