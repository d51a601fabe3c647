//! Finds the problems, and the cases in a folder.

use super::channels::{Channels, Io};
use crate::judge::files::{entries, extension_of, name_of, read, stem_of, Result};
use crate::judge::report::not_utf8;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub fn source_of(problem: &str) -> PathBuf {
    format!("src/bin/{problem}.rs").into()
}

pub fn folder_of(problem: &str) -> PathBuf {
    Path::new("testdata").join(problem)
}

/// The problems that have a file in `src/bin/`.
pub fn solutions() -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in entries(Path::new("src/bin"))? {
        if file.extension() == Some("rs".as_ref()) {
            names.push(stem_of(&file));
        }
    }
    Ok(names)
}

/// The problems that have a file in `src/bin/`, a folder in `testdata/`, or both.
pub fn problems() -> Result<Vec<String>> {
    let mut names = solutions()?;
    for path in entries(Path::new("testdata"))? {
        if path.is_dir() {
            names.push(name_of(&path));
        }
    }
    names.sort();
    names.dedup();
    Ok(names)
}

/// The files that share a name, but for their extensions.
#[derive(Clone)]
pub struct Case {
    /// Its path, without an extension, from the folder in which it was looked for.
    pub name: String,
    /// `NAME.in`, even if that is missing.
    pub input: PathBuf,
    files: Vec<PathBuf>,
}

/// What a case's files hold.
#[derive(Clone)]
pub struct Contents {
    pub input: Vec<u8>,
    /// The answer, from `NAME.out` or `NAME.ans`; or the message, from `NAME.err`.
    pub expected: Vec<u8>,
    /// Whether the input is to be refused: that message, no answer, and exit code 1.
    pub is_refusal: bool,
}

impl Contents {
    /// A message may name the file that was read, so a refusal gets only one way in.
    pub fn channels(&self, allowed: &Channels) -> Channels {
        if self.is_refusal && allowed.io == Io::Both {
            return allowed.with(Io::Stdin);
        }
        allowed.clone()
    }

    pub fn exit_code(&self) -> i32 {
        i32::from(self.is_refusal)
    }
}

pub fn is_part_of_a_case(file: &Path) -> bool {
    matches!(&*extension_of(file), "in" | "out" | "ans" | "err")
}

/// The files in `folder` and below it. A folder that is missing has none.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if folder.is_dir() {
        for path in entries(folder)? {
            if path.is_dir() {
                files.extend(files_below(&path)?);
            } else {
                files.push(path);
            }
        }
    }
    Ok(files)
}

/// The cases in `folder` and below it: samples first, then in natural order. Half a pair
/// is listed too, so that it is an error when loaded and never quietly skipped.
pub fn in_tree(folder: &Path) -> Result<Vec<Case>> {
    Ok(group(folder, files_below(folder)?))
}

/// Those of all its sets.
pub fn of_problem(problem: &str) -> Result<Vec<Case>> {
    in_tree(&folder_of(problem))
}

/// The case to which a file belongs, wherever that is.
pub fn of_file(file: &Path) -> Result<Option<Case>> {
    if !file.is_file() || !is_part_of_a_case(file) {
        return Ok(None);
    }
    let folder = match file.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    };
    let mut files = entries(folder)?;
    files.retain(|other| other.file_stem() == file.file_stem() && !other.is_dir());
    Ok(group(folder, files).pop())
}

/// Sorts the files that are below `folder` into cases.
pub fn group(folder: &Path, files: Vec<PathBuf>) -> Vec<Case> {
    let mut by_input = BTreeMap::<OsString, Vec<PathBuf>>::new();
    for file in files {
        if is_part_of_a_case(&file) {
            by_input
                .entry(file.with_extension("in").into())
                .or_default()
                .push(file);
        }
    }
    let mut cases = Vec::new();
    for (usual_input, files) in by_input {
        let usual_input = PathBuf::from(usual_input);
        let inside = usual_input.strip_prefix(folder).unwrap_or(&usual_input);
        let name = inside.with_extension("").to_string_lossy().into_owned();
        let found_input = files.iter().find(|file| extension_of(file) == "in");
        let input = found_input.cloned().unwrap_or(usual_input);
        cases.push(Case { name, input, files });
    }
    cases.sort_by_cached_key(|case| (!case.is_sample(), natural(&case.name)));
    cases
}

impl Case {
    /// By its own name, or by that of a folder that it is in.
    pub fn is_sample(&self) -> bool {
        let name = self.name.to_lowercase();
        name.split('/').any(|part| part.starts_with("sample"))
    }

    /// The file with the answer or, if there is none, with the message.
    pub fn expected_file(&self) -> Option<&PathBuf> {
        self.files_ending(&["out", "ans"])
            .first()
            .copied()
            .or(self.files_ending(&["err"]).pop())
    }

    /// Its files, if the input or the expected output is missing.
    pub fn lone_files(&self) -> &[PathBuf] {
        let is_whole = self.files.contains(&self.input) && self.expected_file().is_some();
        if is_whole {
            return &[];
        }
        &self.files
    }

    pub fn load(&self) -> Result<Contents> {
        let path = self.input.display();
        let Some(input) = self.contents(&["in"], "inputs", |bytes| bytes)? else {
            return Err(format!(
                "{path} is missing: an expected output needs its input"
            ));
        };
        if let Some(expected) = self.contents(&["out", "ans"], "answers", with_lf)? {
            if input.is_empty() && expected.is_empty() {
                return Err(format!("{path} and its answer are empty: fill them in"));
            }
            return Ok(Contents {
                input,
                expected,
                is_refusal: false,
            });
        }
        if let Some(expected) = self.contents(&["err"], "messages", with_lf)? {
            return Ok(Contents {
                input,
                expected,
                is_refusal: true,
            });
        }
        let stem = stem_of(&self.input);
        Err(format!(
            "{path} has no answer: add {stem}.out or {stem}.ans"
        ))
    }

    /// A message for each of its files that is not UTF-8. Such a case may still pass.
    pub fn encoding_faults(&self, contents: &Contents) -> Vec<String> {
        let mut faults = Vec::from_iter(not_utf8(&self.input, &contents.input));
        if let Some(file) = self.expected_file() {
            faults.extend(not_utf8(file, &contents.expected));
        }
        faults
    }

    fn files_ending(&self, extensions: &[&str]) -> Vec<&PathBuf> {
        let mut found = Vec::new();
        for extension in extensions {
            found.extend(
                self.files
                    .iter()
                    .filter(|file| extension_of(file) == *extension),
            );
        }
        found
    }

    /// What the files with these extensions hold. If there are several, they must agree.
    fn contents(
        &self,
        extensions: &[&str],
        kind: &str,
        clean: fn(Vec<u8>) -> Vec<u8>,
    ) -> Result<Option<Vec<u8>>> {
        let [first, others @ ..] = &self.files_ending(extensions)[..] else {
            return Ok(None);
        };
        let contents = clean(read(first)?);
        for other in others {
            if clean(read(other)?) != contents {
                let path = self.input.display();
                let both = format!("{} and {}", name_of(first), name_of(other));
                return Err(format!("{path} has two {kind}: {both} differ"));
            }
        }
        Ok(Some(contents))
    }
}

/// Undoes what editors do to an expected file: CRLF or CR line ends, and a byte-order mark.
/// Where lines end in LF, a CR by itself is part of the text.
pub fn with_lf(bytes: Vec<u8>) -> Vec<u8> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if !text.contains(&b'\r') {
        return text.to_vec();
    }
    if !text.contains(&b'\n') {
        let lines: Vec<&[u8]> = text.split(|&byte| byte == b'\r').collect();
        return lines.join(&b'\n');
    }
    let mut cleaned = Vec::with_capacity(text.len());
    for &byte in text {
        if byte == b'\n' && cleaned.last() == Some(&b'\r') {
            cleaned.pop();
        }
        cleaned.push(byte);
    }
    cleaned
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
