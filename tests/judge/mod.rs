//! What any online judge does: find cases, build a program, run it, compare, report.
//! Nothing here names a problem. Paths are relative to the repository's root.

pub mod build;
pub mod cases;
pub mod compare;
pub mod explain;
pub mod java;
pub mod report;
pub mod run;
pub mod scratch;
pub mod shell;
pub mod sys;
pub mod verdict;

use std::fmt::Display;
use std::path::Path;

/// An error is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// For `map_err`: says what could not be done, and to which file.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

pub fn open(path: &Path) -> Result<std::fs::File> {
    std::fs::File::open(path).map_err(cannot("read", path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(cannot("read", path))
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, bytes).map_err(cannot("write", path))
}

pub fn absolute(path: &Path) -> Result<std::path::PathBuf> {
    std::path::absolute(path).map_err(cannot("find", path))
}
