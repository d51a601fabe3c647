//! Fresh directories that remove themselves.

use super::{absolute, cannot, Result};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, io, ops};

pub struct Scratch(PathBuf);

impl Scratch {
    /// In the system's temporary folder: for running a program in.
    pub fn temporary() -> Result<Scratch> {
        Scratch::inside(&std::env::temp_dir())
    }

    /// Under `target/`: for building, since the temporary folder may forbid executables.
    pub fn for_building() -> Result<Scratch> {
        let parent = Path::new("target/scratch");
        fs::create_dir_all(parent).map_err(cannot("create", parent))?;
        Scratch::inside(parent)
    }

    fn inside(parent: &Path) -> Result<Scratch> {
        static MADE: AtomicU32 = AtomicU32::new(0);
        loop {
            let serial = MADE.fetch_add(1, Ordering::Relaxed);
            let path = absolute(parent)?.join(format!("judge-{}-{serial}", std::process::id()));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Scratch(path)),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot("create", &path)(error)),
            }
        }
    }
}

impl ops::Deref for Scratch {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
