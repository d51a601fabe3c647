//! The `NAME=value` words of the make command, which arrive as `JUDGE_NAME`.

use crate::judge::{cases, shell, Result};
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

pub fn given() -> impl Iterator<Item = String> {
    env::vars_os().filter_map(|(name, _)| Some(name.to_str()?.strip_prefix("JUDGE_")?.to_string()))
}

fn raw(name: &str) -> Option<OsString> {
    env::var_os(format!("JUDGE_{name}")).filter(|value| !value.is_empty())
}

pub fn text(name: &str) -> Option<String> {
    raw(name).map(|value| value.to_string_lossy().into_owned())
}

/// Some shells leave the `~` in `SRC=~/mine.cpp` as it is.
pub fn path(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(raw(name)?);
    match (path.strip_prefix("~"), env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Some(PathBuf::from(home).join(rest)),
        _ => Some(path),
    }
}

/// `valid` turns what was parsed into the setting, or refuses it.
pub fn parsed<T: FromStr, U>(
    name: &str,
    expected: &str,
    valid: impl Fn(T) -> Option<U>,
) -> Result<Option<U>> {
    let parse = |value: String| {
        let setting = value.parse().ok().and_then(&valid);
        setting.ok_or(format!("{name}={value}: expected {expected}"))
    };
    text(name).map(parse).transpose()
}

pub fn flags() -> Result<Vec<String>> {
    shell::split(&text("FLAGS").unwrap_or_default()).map_err(|error| format!("FLAGS: {error}"))
}

/// Without the slash that a shell's completion adds.
pub fn set() -> Option<String> {
    text("SET").map(|set| set.trim_end_matches('/').to_string())
}

pub fn problem() -> Result<String> {
    let problems = cases::problems()?;
    let listed = problems.join(", ");
    match text("P") {
        Some(name) if problems.contains(&name) => Ok(name),
        Some(name) => Err(format!(
            "there is no problem {name:?}; P is one of: {listed}"
        )),
        None => Err(format!("name a problem with P=; it is one of: {listed}")),
    }
}

/// The one that `P` names, or all.
pub fn problems() -> Result<Vec<String>> {
    text("P").map_or_else(cases::problems, |_| Ok(vec![problem()?]))
}

/// These settings as they would be typed again.
pub fn retyped(names: &[&str]) -> String {
    let typed = |name: &&str| Some(format!(" {name}={}", shell::quote(raw(name)?)));
    names.iter().filter_map(typed).collect()
}
