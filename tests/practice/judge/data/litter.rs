//! What lies beside the cases and pairs like them, but was not meant as a case.

use super::cases::Case;
use super::package::is_among;
use super::pairing::ending_of;
use super::sides::is_a_side;
use crate::judge::files::{extension_of, name_of, open, stem_of};
use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

/// These make a copy even where they take the place of an extension, as in `inputs.zip`.
const ARCHIVES_AND_BACKUPS: &str = "zip 7z rar tar tgz gz bz2 xz zst bak orig old";
/// How a compiled program begins: ELF on Linux, and 64-bit Mach-O on macOS.
const STARTS_OF_PROGRAMS: [[u8; 4]; 2] = [*b"\x7fELF", *b"\xcf\xfa\xed\xfe"];

/// Whether it is named as a case's file is, with an ending added: `1.in~`, `1.in.gz`,
/// `1.in:Zone.Identifier`. `path` starts from `folder`, whose files have these `endings`.
pub fn is_a_copy(folder: &Path, path: &Path, endings: &HashSet<String>) -> bool {
    let name = name_of(path);
    let extension = extension_of(path);
    if name.ends_with(['~', '#']) || is_among(&extension, ARCHIVES_AND_BACKUPS) {
        return true;
    }
    // `1.in.txt`, `01.a` and COCI's `task.in.1a` are real namings.
    if matches!(&*ending_of(path), "" | "txt" | "a" | "1") || is_a_side(&extension) {
        return false;
    }
    let original = path.with_extension("");
    // Of `in/1.csv`, the extension is its own and not an added one.
    let is_added = original.extension().is_some() || folder.join(&original).is_file();
    name.contains(':') || (is_added && endings.contains(&ending_of(&original)))
}

/// For each folder, how many of these cases have an input in it, at any depth.
pub fn count_inputs_below(cases: &[Case]) -> HashMap<&Path, usize> {
    let mut counts = HashMap::new();
    for case in cases.iter().filter(|case| !case.inputs.is_empty()) {
        for folder in case.input.ancestors().skip(1) {
            *counts.entry(folder).or_default() += 1;
        }
    }
    counts
}

/// `input.txt` and `output.txt` are a case only in a folder of their own.
pub fn is_scratch(case: &Case, inputs_below: &HashMap<&Path, usize>) -> bool {
    let (input, answer) = (&case.input, &case.place_for_answer);
    // Not `I.1`, whose extension is its name; nor `in/i.txt`, whose name is the same on both sides.
    let has_no_name = is_a_side(&stem_of(input))
        && matches!(&*extension_of(input), "" | "txt" | "dat")
        && stem_of(input) != stem_of(answer);
    if !has_no_name {
        return false;
    }
    let folder = case.input.with_file_name("");
    let own = if case.inputs.is_empty() { 0 } else { 1 };
    inputs_below.get(&*folder).is_some_and(|&all| all > own)
}

/// A compiler's `a.out` is named like an answer, but has no input.
pub fn is_a_program(case: &Case) -> bool {
    let is_compiled = |path: &PathBuf| {
        let mut start = [0; 4];
        let was_read = open(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok());
        was_read && STARTS_OF_PROGRAMS.contains(&start)
    };
    case.inputs.is_empty() && case.files().all(is_compiled)
}
