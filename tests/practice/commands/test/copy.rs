//! Keeps a copy of the package in `target/tests/`, in which cargo builds the tests.
//!
//! In the package itself, cargo builds all of `src/bin/` before any test, and stops at an
//! unfinished file. The copy has `autobins = false`, and the tests get the judge's builds.
//!
//! cargo also goes by a file's date, and so misses an old file that was moved into place.
//! A file of the copy is written exactly when its contents have changed.

use crate::judge::files::{
    absolute, cannot, create_folder, entries, files_below, name_of, read, write, Result,
};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

const FOLDER: &str = "target/tests";

/// Brings the copy up to date, and gives the path of its manifest.
pub fn update() -> Result<PathBuf> {
    let copy = Path::new(FOLDER);
    create_folder(copy)?;
    for entry in entries(Path::new("."))? {
        let name = name_of(&entry);
        match &*name {
            "src" | "tests" => update_folder(Path::new(&name), copy)?,
            "Cargo.toml" | "target" => {}
            _ => update_link(&absolute(&entry)?, &copy.join(name))?,
        }
    }

    let original = Path::new("Cargo.toml");
    let mut text = fs::read_to_string(original).map_err(cannot("read", original))?;
    if !text.lines().any(|line| line.starts_with("autobins")) {
        text = text.replacen("[package]", "[package]\nautobins = false", 1);
    }
    let manifest = copy.join(original);
    update_file(&manifest, text.as_bytes())?;
    Ok(manifest)
}

fn update_folder(folder: &Path, copy: &Path) -> Result<()> {
    for file in files_below(&copy.join(folder))? {
        if !file.strip_prefix(copy).is_ok_and(Path::is_file) {
            fs::remove_file(&file).map_err(cannot("remove", &file))?;
        }
    }
    for file in files_below(folder)? {
        if file.is_file() {
            update_file(&copy.join(&file), &read(&file)?)?;
        }
    }
    Ok(())
}

fn update_file(file: &Path, contents: &[u8]) -> Result<()> {
    if read(file).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    create_folder(&file.with_file_name(""))?;
    write(file, contents)
}

fn update_link(original: &Path, link: &Path) -> Result<()> {
    if link.read_link().is_ok_and(|old| old == original) {
        return Ok(());
    }
    let _ = fs::remove_file(link);
    symlink(original, link).map_err(cannot("create", link))
}
