//! Says what lies in a problem's folder and is not run or not read.

use super::cases::Case;
use super::listing::{self, Listing};
use super::package::{self, is_among};
use super::pairing::{ending_of, is_numbered};
use crate::judge::files::{entries, name_of, stem_of};
use crate::judge::report::listed;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

pub fn on_odd_files(folder: &Path, listing: &Listing) -> Option<String> {
    let unpaired = unpaired_data(&listing.other_files);
    let awaits_an_answer = |case: &Case| case.is_a_lone_input() && !case.is_a_placeholder();
    let advice = if !twins(&unpaired, number_or_stem).is_empty() {
        " Rename each pair to NAME.in and NAME.out."
    } else if listing.strays.iter().any(awaits_an_answer) {
        " `make answers` can write a lone input's answer, with a program that you trust as SRC=."
    } else {
        ""
    };

    let mut odd = BTreeSet::from_iter(unpaired);
    odd.extend(listing.strays.iter().flat_map(Case::files).cloned());
    let litter = listing.litter.iter();
    odd.extend(litter.filter(|file| looks_like_a_case(file)).cloned());
    // Pairs that are left out for their extension, such as `in/2.json` and `out/2.json`.
    for case in listing::group(folder, &listing.other_files) {
        if case.is_whole() && !package::is_furniture(&case.input) {
            odd.extend(case.files().cloned());
        }
    }
    let mut names = Vec::new();
    for file in &odd {
        names.push(shown(folder, file));
    }
    for file in listing.other_files.iter().chain(&listing.litter) {
        if is_a_link_to_nothing(file) && !odd.contains(file) {
            names.push(shown(folder, file));
        }
    }
    for path in &listing.hidden {
        if hides_a_case(path) {
            names.push(format!("{} (hidden)", shown(folder, path)));
        }
    }
    if names.is_empty() {
        return None;
    }
    Some(format!(
        "not run, in {}: {}.{advice}",
        folder.display(),
        listed(&names)
    ))
}

fn shown(folder: &Path, file: &Path) -> String {
    let name = file.strip_prefix(folder).unwrap_or(file).display();
    if is_a_link_to_nothing(file) {
        return format!("{name} (a link to nothing)");
    }
    name.to_string()
}

/// Such as `.2.in`, or a folder `.old` with `2.in` in it. Not what macOS or an editor hides.
fn hides_a_case(path: &Path) -> bool {
    let files = entries(path).unwrap_or(vec![path.to_path_buf()]);
    let is_a_case = |file: &PathBuf| {
        let ends_as_one = matches!(&*ending_of(file), "in" | "txt" | "a");
        ends_as_one && looks_like_a_case(file) && !name_of(file).starts_with("._")
    };
    files.iter().any(is_a_case)
}

fn is_a_link_to_nothing(file: &Path) -> bool {
    file.is_symlink() && !file.exists()
}

/// The files that look like cases, alone or by having a twin, as `big.dat` has in `big.res`.
fn unpaired_data(other_files: &[PathBuf]) -> Vec<PathBuf> {
    let mut data = other_files.to_vec();
    data.retain(|file| package::may_be_data(file));
    let with_twin = twins(&data, |file| file.with_extension("").display().to_string());
    data.retain(|file| looks_like_a_case(file) || with_twin.contains(file));
    data
}

/// Such as `1.dat`, `O.2` or `output/first.txt`.
fn looks_like_a_case(file: &Path) -> bool {
    const SIDES: &str = "in input inputs out output outputs ans answer answers expected sol";
    let folder = name_of(file.parent().unwrap_or(file));
    let name = name_of(file);
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let names_a_side = words.any(|word| is_among(word, SIDES)) || is_among(&folder, SIDES);
    names_a_side || is_numbered(file)
}

/// The files that have the same mark as another.
fn twins(files: &[PathBuf], mark_of: fn(&Path) -> String) -> BTreeSet<PathBuf> {
    let mut uses = HashMap::<String, usize>::new();
    for file in files {
        *uses.entry(mark_of(file)).or_default() += 1;
    }
    files
        .iter()
        .filter(|file| uses[&mark_of(file)] > 1)
        .cloned()
        .collect()
}

fn number_or_stem(file: &Path) -> String {
    let number = name_of(file).replace(|c: char| !c.is_ascii_digit(), "");
    if number.is_empty() {
        return stem_of(file);
    }
    number
}

pub fn on_the_package(folder: &Path, listing: &Listing, has_settings: bool) -> Vec<String> {
    let files = &listing.other_files;
    let mut notes = Vec::new();
    if !has_settings {
        notes.extend(package::configuration_among(files).and_then(|file| on_limits(folder, file)));
    }
    if let Some(script) = files.iter().find(|file| name_of(file) == "doall.sh") {
        notes.push(format!(
            "note: a Polygon package may leave tests out; {} makes them.",
            script.display()
        ));
    }
    notes
}

fn on_limits(folder: &Path, file: &Path) -> Option<String> {
    let mut on_kattis = "";
    if name_of(file) == "problem.yaml" {
        if file.with_file_name("testdata").is_dir() {
            return None; // Hydro's, which has no limits
        }
        on_kattis = " Kattis's need PROTOCOL=kattis; without one, it compares as COMPARE=nocase.";
    }
    Some(format!(
        "note: {} was not read for its limits. Copy them to {} as TL= (seconds) and ML= (MB), \
         and name any CHECKER= or INTERACTOR=.{on_kattis}",
        file.display(),
        folder.join("settings.txt").display()
    ))
}
