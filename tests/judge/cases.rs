//! Finds the problems in `src/bin/` and their cases in `testdata/`.

use super::{cannot, read, Result};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub fn source_of(problem: &str) -> PathBuf {
    format!("src/bin/{problem}.rs").into()
}

pub fn folder_of(problem: &str) -> PathBuf {
    Path::new("testdata").join(problem)
}

pub fn problems() -> Result<Vec<String>> {
    let files = entries(Path::new("src/bin"))?;
    let sources = files
        .iter()
        .filter(|file| file.extension() == Some("rs".as_ref()));
    Ok(sources.map(|source| text(source.file_stem())).collect())
}

/// The names of a folder's subfolders: in a problem's folder, its sets.
pub fn subfolders(folder: &Path) -> Result<Vec<String>> {
    Ok(entries(folder)?
        .iter()
        .filter(|path| path.is_dir())
        .map(|p| text(p.file_name()))
        .collect())
}

/// The cases directly in `folder`: samples first, then in natural order. Half a pair
/// is listed too, so that it is an error when loaded and never quietly skipped.
pub fn in_folder(folder: &Path) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = entries(folder)?
        .iter()
        .filter_map(|file| Case::of(file))
        .collect();
    cases.sort_by_cached_key(|case| (!case.is_sample(), natural(&case.name()), case.input.clone()));
    cases.dedup();
    Ok(cases)
}

/// The cases in `folder` and in all folders below it.
pub fn in_tree(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = in_folder(folder)?;
    for subfolder in entries(folder)?.iter().filter(|path| path.is_dir()) {
        cases.extend(in_tree(subfolder)?);
    }
    Ok(cases)
}

#[derive(Clone, PartialEq)]
pub struct Case {
    pub input: PathBuf,
}

pub enum Expected {
    /// `NAME.out` or `NAME.ans`: this on stdout, and exit code 0.
    Answer(Vec<u8>),
    /// `NAME.err`: this on stderr, nothing on stdout, and exit code 1.
    Refusal(Vec<u8>),
}

impl Case {
    /// The case that a file belongs to, if any.
    pub fn of(file: &Path) -> Option<Case> {
        let known = ["in", "out", "ans", "err"].contains(&file.extension()?.to_str()?);
        (known && !file.is_dir()).then(|| Case {
            input: file.with_extension("in"),
        })
    }

    pub fn name(&self) -> String {
        text(self.input.file_stem())
    }

    pub fn is_sample(&self) -> bool {
        self.name().starts_with("sample")
    }

    pub fn load(&self) -> Result<(Vec<u8>, Expected)> {
        let (path, name) = (self.input.display(), self.name());
        let partner = |extension| {
            let file = self.input.with_extension(extension);
            file.exists()
                .then(|| read(&file).map(|bytes| with_lf(&bytes)))
                .transpose()
        };
        if !self.input.exists() {
            return Err(format!(
                "{path} is missing: an expected output needs its input"
            ));
        }
        let input = read(&self.input)?;
        let expected = match (partner("out")?, partner("ans")?, partner("err")?) {
            (Some(out), Some(ans), _) if out != ans => {
                return Err(format!(
                    "{path} has two answers: {name}.out and {name}.ans differ"
                ));
            }
            (Some(answer), ..) | (_, Some(answer), _) if answer.is_empty() && input.is_empty() => {
                return Err(format!("{path} and its answer are empty: fill them in"));
            }
            (Some(answer), ..) | (_, Some(answer), _) => Expected::Answer(answer),
            (.., Some(message)) => Expected::Refusal(message),
            _ => {
                return Err(format!(
                    "{path} has no answer: add {name}.out or {name}.ans"
                ))
            }
        };
        Ok((input, expected))
    }

    /// The input and its answer. The wording of a refusal is not for others to match.
    pub fn load_pair(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        match self.load()? {
            (input, Expected::Answer(answer)) => Ok((input, answer)),
            _ => Err(format!(
                "{} is invalid input: it has no answer",
                self.input.display()
            )),
        }
    }
}

/// Undoes what Windows editors do to an expected file: CRLF and a byte-order mark.
fn with_lf(bytes: &[u8]) -> Vec<u8> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    (0..bytes.len())
        .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
        .map(|at| bytes[at])
        .collect()
}

/// A sort key that puts `case-2` before `case-10`.
fn natural(name: &str) -> Vec<Vec<u8>> {
    let runs = name
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let width = |run: &[u8]| if run[0].is_ascii_digit() { 20_usize } else { 0 };
    runs.map(|run| [&vec![b'0'; width(run).saturating_sub(run.len())], run].concat())
        .collect()
}

/// Sorted, and without hidden files such as macOS's `._NAME.in`.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).and_then(|list| list.map(|e| Ok(e?.path())).collect());
    let mut paths: Vec<PathBuf> = listing.map_err(cannot("list", folder))?;
    paths.retain(|path| !text(path.file_name()).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn text(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}
