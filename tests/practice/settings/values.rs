//! What each setting's value may be. A value is only ever text: no shell sees it.

use super::{is_among, Settings};
use crate::judge::limits::MB;
use crate::judge::workplace::Io;
use crate::judge::{absolute, shell, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Sets `name`, unless `value` is empty. Paths start from `folder`.
pub fn apply(settings: &mut Settings, name: &str, value: &OsStr, folder: &Path) -> Result<()> {
    if value.is_empty() {
        return Ok(());
    }
    let text = &*value.to_string_lossy();
    let expected = |what: &str| format!("{name}={text}: expected {what}");
    match name {
        "P" => settings.problem = text.to_string(),
        "IN" if text == "-" => settings.input = Some(text.into()),
        "IN" => settings.input = Some(path(value, folder)),
        "SRC" => settings.source = Some(path(value, folder)),
        // Without the slash that a shell's completion adds.
        "SET" => settings.set = Some(text.trim_end_matches('/').to_string()),
        "CASE" => settings.case = Some(path(value, Path::new(""))),
        "IO" => settings.io = Some(io(text).map_err(expected)?),
        "TL" => settings.time = Some(seconds(text).map_err(expected)?),
        "ML" => settings.memory = Some(megabytes(text).map_err(expected)?),
        "OL" => settings.output = Some(megabytes(text).map_err(expected)?),
        "STRICT" => settings.strict = Some(switch(text).map_err(expected)?),
        "EPS" => settings.eps = Some(error_bound(text).map_err(expected)?),
        "CHECKER" => settings.checker = Some(path(value, folder)),
        "FLAGS" => {
            settings.build.flags = shell::split(text).map_err(|error| format!("FLAGS: {error}"))?;
            settings.build.flags_folder = Some(Path::new(".").join(folder));
        }
        "CC" => settings.build.cc = Some(program(value, folder)?),
        "CXX" => settings.build.cxx = Some(program(value, folder)?),
        "PYTHON" => settings.build.python = Some(program(value, folder)?),
        "COUNT" => settings.count = Some(count(text).map_err(expected)?),
        "SEED" => settings.seed = Some(seed(text).map_err(expected)?),
        "BRUTE" => settings.brute = Some(path(value, folder)),
        "GEN" => settings.generator = Some(path(value, folder)),
        "RUSTC_OLD" => settings.old_rustc = Some(program(value, folder)?),
        _ => return Err(format!("{name} is not a setting")),
    }
    if settings.eps.is_some() && settings.checker.is_some() {
        return Err("give EPS or CHECKER, not both: a checker decides by itself".into());
    }
    Ok(())
}

/// An error if the setting names a file that is not there.
pub fn check_exists(name: &str, value: &OsStr, folder: &Path) -> Result<()> {
    let file = path(value, folder);
    if is_among(name, "IN SRC CHECKER BRUTE GEN") && value != "-" && !file.exists() {
        return Err(format!("{name}: there is no {}", file.display()));
    }
    Ok(())
}

/// Some shells leave the `~` in `SRC=~/mine.cpp` as it is.
fn path(value: &OsStr, folder: &Path) -> PathBuf {
    match (Path::new(value).strip_prefix("~"), std::env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => folder.join(value),
    }
}

/// A name to look for on the PATH, or a path that holds in any directory.
fn program(value: &OsStr, folder: &Path) -> Result<PathBuf> {
    if Path::new(value).components().count() == 1 {
        return Ok(value.into());
    }
    absolute(&path(value, folder))
}

/// The error is what was expected.
type Parsed<T> = std::result::Result<T, &'static str>;

fn io(text: &str) -> Parsed<Io> {
    match &*text.to_lowercase() {
        "stdin" => Ok(Io::Stdin),
        "file" => Ok(Io::File),
        _ => Err("stdin or file"),
    }
}

fn seconds(text: &str) -> Parsed<Duration> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("seconds above 0, such as 2 or 0.5"),
    }
}

fn megabytes(text: &str) -> Parsed<u64> {
    match text.parse::<u32>() {
        Ok(megabytes) if megabytes > 0 => Ok(u64::from(megabytes) * MB),
        _ => Err("whole megabytes above 0, such as 128"),
    }
}

fn switch(text: &str) -> Parsed<bool> {
    match text.parse::<u8>() {
        Ok(0) => Ok(false),
        Ok(1) => Ok(true),
        _ => Err("0 or 1"),
    }
}

fn error_bound(text: &str) -> Parsed<f64> {
    match text.parse() {
        Ok(eps) if eps > 0.0 && eps < 1.0 => Ok(eps),
        _ => Err("an error bound between 0 and 1, such as 1e-6"),
    }
}

fn count(text: &str) -> Parsed<usize> {
    match text.parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err("a whole number above 0"),
    }
}

fn seed(text: &str) -> Parsed<u64> {
    text.parse().map_err(|_| "a whole number from 0 on")
}
