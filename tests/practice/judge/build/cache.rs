//! Keeps finished builds in `target/cache/`, a folder for each key.
//!
//! A build is made elsewhere and renamed into place, and never changes there. A run
//! holds a lock on what it uses, so that another run does not remove it.
//!
//! A new build replaces the earlier one of the same command. So a day of edits to one
//! solution never pushes out the builds of the others.

use crate::judge::files::{cannot, create_folder, entries, name_of, write, Result};
use crate::judge::run::limits::MB;
use crate::judge::run::scratch::{self, Scratch};
use crate::judge::run::sys;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

const CACHE: &str = "target/cache";
const MOST_BYTES: u64 = 2048 * MB;
/// In each build: the file to lock. Its time is that of the last use.
const LOCK: &str = "in-use";

/// In each build: what its other files were like when it was finished.
const SEAL: &str = "seal";

static HAS_GROWN: AtomicBool = AtomicBool::new(false);

/// Two hashes, which name a build's folder.
#[derive(Clone, Copy, PartialEq)]
pub struct Key {
    /// Of the compile command, which names the source.
    pub command: u64,
    /// Of all else that the build depends on.
    pub contents: u64,
}

impl Key {
    fn name(self) -> String {
        format!("{:016x}-{:016x}", self.command, self.contents)
    }
}

pub struct Build {
    /// A full path.
    pub folder: PathBuf,
    _lock: File,
    /// Removes a build that was not kept.
    _scratch: Option<Scratch>,
}

/// None if there is no such build, or if it is damaged or incomplete.
pub fn find(key: Key) -> Option<Build> {
    let folder = place_of(key)?;
    let lock = open_lock(&folder)?;
    sys::lock_shared(&lock);
    // It may have been removed while we waited for the lock.
    if folder.join(LOCK).metadata().ok()?.ino() != lock.metadata().ok()?.ino() {
        return None;
    }
    if fs::read_to_string(folder.join(SEAL)).ok()? != seal_of(&folder) {
        return None;
    }
    let _ = lock.set_modified(SystemTime::now());
    Some(Build {
        folder,
        _lock: lock,
        _scratch: None,
    })
}

/// An empty folder to build in.
pub fn begin() -> Result<Build> {
    let scratch = Scratch::for_building()?;
    scratch.check_room()?;
    let path = scratch.join(LOCK);
    let lock = File::create_new(&path).map_err(cannot("create", &path))?;
    sys::lock_shared(&lock);
    Ok(Build {
        folder: scratch.to_path_buf(),
        _lock: lock,
        _scratch: Some(scratch),
    })
}

/// Stores a build under `key`. If another run was first, ours serves just this run.
pub fn keep(build: &mut Build, key: Key) -> Result<()> {
    create_folder(Path::new(CACHE))?;
    write(&build.folder.join(SEAL), seal_of(&build.folder))?;
    if let Some(place) = place_of(key) {
        if place.exists() {
            remove_unless_in_use(&place)?; // a damaged one
        }
        if fs::rename(&build.folder, &place).is_ok() {
            build.folder = place;
        }
    }
    HAS_GROWN.store(true, Ordering::Relaxed);
    let same_command = format!("{:016x}-", key.command);
    for other in entries(Path::new(CACHE))? {
        if name_of(&other).starts_with(&same_command) && name_of(&other) != key.name() {
            remove_unless_in_use(&other)?;
        }
    }
    Ok(())
}

fn seal_of(folder: &Path) -> String {
    let mut lines = Vec::new();
    for file in scratch::files_in(folder) {
        let name = file.path.strip_prefix(folder).unwrap_or(&file.path);
        if name != Path::new(LOCK) && name != Path::new(SEAL) {
            lines.push(format!("{name:?} {:?}\n", stamp(&file.path)));
        }
    }
    lines.sort();
    lines.concat()
}

/// Changes whenever the file is written or replaced, whatever date it is given.
pub fn stamp(file: &Path) -> Option<(u64, u64, i64, i64)> {
    let metadata = file.metadata().ok()?;
    Some((
        metadata.ino(),
        metadata.len(),
        metadata.ctime(),
        metadata.ctime_nsec(),
    ))
}

fn place_of(key: Key) -> Option<PathBuf> {
    std::path::absolute(Path::new(CACHE).join(key.name())).ok()
}

fn open_lock(folder: &Path) -> Option<File> {
    File::options()
        .read(true)
        .write(true)
        .open(folder.join(LOCK))
        .ok()
}

/// Removes the builds that were used longest ago, until the rest are within bounds. This is
/// for the end of a run: before that, the oldest are the very ones that it will need next.
pub fn trim() -> Result<()> {
    if !HAS_GROWN.load(Ordering::Relaxed) {
        return Ok(());
    }
    let mut builds = entries(Path::new(CACHE))?;
    let last_use = |build: &PathBuf| build.join(LOCK).metadata().ok()?.modified().ok();
    builds.sort_by_cached_key(|build| Reverse(last_use(build)));
    let mut bytes = 0;
    for build in &builds {
        for file in scratch::files_in(build) {
            bytes += file.bytes;
        }
        if bytes > MOST_BYTES {
            remove_unless_in_use(build)?;
        }
    }
    Ok(())
}

fn remove_unless_in_use(build: &Path) -> Result<()> {
    let lock = open_lock(build);
    if lock.as_ref().is_none_or(sys::try_lock_alone) {
        // Moved away first, so that no one ever finds half a build.
        let bin = Scratch::for_building()?;
        let _ = fs::rename(build, bin.join("old"));
    }
    Ok(())
}
