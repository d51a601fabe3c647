//! Fresh directories that remove themselves.

use crate::judge::files::{absolute, cannot, create_folder, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, ops};

pub struct Scratch(PathBuf);

impl Scratch {
    /// In the system's temporary folder: for running a program in.
    pub fn temporary() -> Result<Scratch> {
        Scratch::named(&env::temp_dir(), "judge")
    }

    /// Under `target/`: for building, since the temporary folder may forbid executables.
    pub fn for_building() -> Result<Scratch> {
        let parent = Path::new("target/scratch");
        create_folder(parent)?;
        Scratch::named(parent, "judge")
    }

    /// For what will be renamed into place there, and must not be seen before.
    pub fn hidden_in(parent: &Path) -> Result<Scratch> {
        Scratch::named(parent, ".judge")
    }

    fn named(parent: &Path, start: &str) -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        loop {
            let serial = MADE.fetch_add(1, Ordering::Relaxed);
            let path = absolute(parent)?.join(format!("{start}-{}-{serial}", std::process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Scratch(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot("create", &path)(error)),
            }
        }
    }

    /// An error if the disk is full. A program that failed here is then not to blame.
    pub fn check_room(&self) -> Result<()> {
        let probe = self.join("probe");
        let outcome = fs::write(&probe, vec![1; 64 * 1024]);
        let _ = fs::remove_file(probe);
        let parent = self.parent().unwrap_or(self);
        outcome.map_err(cannot("write in", parent))
    }
}

impl ops::Deref for Scratch {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl AsRef<Path> for Scratch {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub struct FoundFile {
    pub path: PathBuf,
    pub bytes: u64,
}

/// The files at any depth in a folder that may be changing. Links are not followed.
pub fn files_in(folder: &Path) -> Vec<FoundFile> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        match entry.metadata() {
            Ok(metadata) if metadata.is_dir() => files.extend(files_in(&path)),
            Ok(metadata) => files.push(FoundFile {
                path,
                bytes: metadata.len(),
            }),
            Err(_) => {}
        }
    }
    files
}
