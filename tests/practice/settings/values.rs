//! What each kind of value may be. A value is only ever text: no shell sees it.

use crate::judge::data::channels::Io;
use crate::judge::files::{absolute, Result};
use crate::judge::grade::compare::Protocol;
use crate::judge::shell;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Compare {
    Lines,
    Tokens,
    NoCase,
}

#[derive(Clone)]
pub struct Flags {
    pub words: Vec<String>,
    /// Where the paths among them start from.
    pub folder: PathBuf,
}

impl Flags {
    /// The words, with each that names a file or a folder made to hold in any directory.
    pub fn with_full_paths(&self) -> Vec<String> {
        let mut words = Vec::new();
        for word in &self.words {
            let option = ["-I", "-L"]
                .into_iter()
                .find(|option| word.starts_with(option));
            let (option, name) = word.split_at(option.map_or(0, str::len));
            match self.folder.join(name).canonicalize() {
                Ok(path) if !name.is_empty() => words.push(format!("{option}{}", path.display())),
                _ => words.push(word.clone()),
            }
        }
        words
    }
}

/// One `NAME=value`, as it was typed or stored.
#[derive(Clone)]
pub struct Value {
    pub name: &'static str,
    pub word: OsString,
    /// Where its paths start from.
    pub folder: PathBuf,
    /// A file that a stored setting names is looked for at once, while its line is known.
    pub must_exist: bool,
}

impl Value {
    /// As it would be typed.
    pub fn shown(&self) -> String {
        if self.word.is_empty() {
            return format!("{}=", self.name);
        }
        format!("{}={}", self.name, shell::quote(&self.word))
    }

    pub fn parse<T>(&self, parser: fn(&str) -> Parsed<T>) -> Result<T> {
        let text = self.word.to_string_lossy();
        parser(&text).map_err(|what| format!("{}={text}: expected {what}", self.name))
    }

    pub fn name(&self) -> Result<String> {
        Ok(self.word.to_string_lossy().into_owned())
    }

    /// A case's name, or a path from the repository's root.
    pub fn case(&self) -> Result<PathBuf> {
        Ok(path(&self.word, Path::new("")))
    }

    /// A name to look for on the PATH, or a path that holds in any directory.
    pub fn program(&self) -> Result<PathBuf> {
        if Path::new(&self.word).components().count() == 1 {
            return Ok(self.word.clone().into());
        }
        absolute(&path(&self.word, &self.folder))
    }

    pub fn file_or_dash(&self) -> Result<PathBuf> {
        if self.word == "-" {
            return Ok("-".into());
        }
        self.file()
    }

    pub fn file(&self) -> Result<PathBuf> {
        let file = path(&self.word, &self.folder);
        if self.must_exist && !file.exists() {
            return Err(format!("{}: there is no {}", self.name, file.display()));
        }
        Ok(file)
    }

    pub fn flags(&self) -> Result<Flags> {
        let text = self.word.to_string_lossy();
        let words = shell::split(&text).map_err(|error| format!("{}: {error}", self.name))?;
        let folder = Path::new(".").join(&self.folder);
        Ok(Flags { words, folder })
    }
}

/// Some shells leave the `~` in `SRC=~/mine.cpp` as it is.
fn path(value: &OsStr, folder: &Path) -> PathBuf {
    match (Path::new(value).strip_prefix("~"), std::env::var_os("HOME")) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => folder.join(value),
    }
}

/// The error is what was expected.
type Parsed<T> = std::result::Result<T, &'static str>;

/// Without the slash that a shell's completion adds.
pub fn set(text: &str) -> Parsed<String> {
    Ok(text.trim_end_matches('/').to_string())
}

pub fn io(text: &str) -> Parsed<Io> {
    match &*text.to_lowercase() {
        "stdin" => Ok(Io::Stdin),
        "file" => Ok(Io::File),
        _ => Err("stdin or file"),
    }
}

pub fn compare(text: &str) -> Parsed<Compare> {
    match &*text.to_lowercase() {
        "lines" => Ok(Compare::Lines),
        "tokens" => Ok(Compare::Tokens),
        "nocase" => Ok(Compare::NoCase),
        _ => Err("lines, tokens or nocase"),
    }
}

pub fn protocol(text: &str) -> Parsed<Protocol> {
    match &*text.to_lowercase() {
        "testlib" => Ok(Protocol::Testlib),
        "kattis" => Ok(Protocol::Kattis),
        _ => Err("testlib or kattis"),
    }
}

pub fn seconds(text: &str) -> Parsed<Duration> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("seconds above 0, such as 2 or 0.5"),
    }
}

pub fn megabytes(text: &str) -> Parsed<u64> {
    match text.parse::<u32>() {
        Ok(megabytes) if megabytes > 0 => Ok(u64::from(megabytes) << 20),
        _ => Err("whole megabytes above 0, such as 128"),
    }
}

pub fn switch(text: &str) -> Parsed<bool> {
    match text.parse::<u8>() {
        Ok(0) => Ok(false),
        Ok(1) => Ok(true),
        _ => Err("0 or 1"),
    }
}

pub fn error_bound(text: &str) -> Parsed<f64> {
    match text.parse() {
        Ok(eps) if eps > 0.0 && eps < 1.0 => Ok(eps),
        _ => Err("an error bound between 0 and 1, such as 1e-6"),
    }
}

pub fn count(text: &str) -> Parsed<usize> {
    match text.parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err("a whole number above 0"),
    }
}

pub fn seed(text: &str) -> Parsed<u64> {
    text.parse().map_err(|_| "a whole number from 0 on")
}

pub fn port(text: &str) -> Parsed<u16> {
    text.parse()
        .map_err(|_| "a port up to 65535, or 0 for any free one")
}

/// It never leaves a program's folder, and needs no escape in source code or in a setting.
pub fn file_name(text: &str) -> Parsed<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "._-+ ".contains(c);
    let is_a_name = text.contains(char::is_alphanumeric) && text.trim() == text;
    if is_a_name && text.len() <= 200 && text.chars().all(is_plain) {
        return Ok(text.to_string());
    }
    Err("a file's name with no folder, such as input.txt")
}
