//! The problems, and where their files are.

use crate::judge::files::{entries, name_of, stem_of, Result};
use std::collections::HashMap;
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

/// By the problem's name in lower case.
pub type OtherShapes = HashMap<String, PathBuf>;

/// For the problems that have no such file: `src/bin/NAME/main.rs`, `src/bin/NAME.cpp` or the like.
pub fn solutions_in_other_shapes() -> Result<OtherShapes> {
    let mut found = HashMap::new();
    for path in entries(Path::new("src/bin"))? {
        let name = stem_of(&path).to_ascii_lowercase();
        let shapes = [path.join("main.rs"), path];
        if let Some(file) = shapes.into_iter().find(|file| file.is_file()) {
            found.insert(name, file);
        }
    }
    Ok(found)
}

/// The problem whose file in `src/bin/` was saved last.
pub fn saved_last() -> Result<Option<String>> {
    let time = |problem: &String| {
        source_of(problem)
            .metadata()
            .and_then(|file| file.modified())
            .ok()
    };
    Ok(solutions()?.into_iter().max_by_key(time))
}

/// The problems that have a program in `src/bin/`, a folder in `testdata/`, or both.
pub fn all() -> Result<Vec<String>> {
    let mut names = solutions()?;
    for path in entries(Path::new("src/bin"))? {
        if path.join("main.rs").is_file() {
            names.push(name_of(&path));
        }
    }
    for path in entries(Path::new("testdata"))? {
        if path.is_dir() {
            names.push(name_of(&path));
        }
    }
    names.sort();
    names.dedup();
    Ok(names)
}

/// An error if a new problem cannot have this name.
pub fn check_name(name: &str) -> Result<()> {
    match fault_in_name(name) {
        Some(fault) => Err(format!("{name:?} cannot name a problem: {fault}")),
        None => Ok(()),
    }
}

fn fault_in_name(name: &str) -> Option<&'static str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let lower = name.to_lowercase();
    let numbered = |device| {
        lower
            .strip_prefix(device)
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let is_device =
        matches!(&*lower, "con" | "prn" | "aux" | "nul") || numbered("com") || numbered("lpt");
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(allowed) {
        Some("start with a letter or a digit, and use only ASCII letters, digits, _ and -")
    } else if name.len() > 64 {
        Some("use at most 64 characters")
    } else if matches!(&*lower, "build" | "deps" | "examples" | "incremental") {
        Some("cargo keeps that name for a folder of its own")
    } else if is_device {
        Some("Windows keeps that name for a device")
    } else {
        None
    }
}

/// cargo takes - and _ for the same, and some file systems do so with a and A.
pub fn plain(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}

/// The problems that a new one of this name would clash with.
pub fn named_like(name: &str) -> Result<Vec<String>> {
    let mut others = all()?;
    others.retain(|other| plain(other) == plain(name));
    Ok(others)
}
