//! What each kind of value may be. A value is only ever text: no shell sees it.

use crate::judge::data::channels::Io;
use crate::judge::files::{absolute, Result};
use crate::judge::grade::compare::Protocol;
use crate::judge::shell;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A field of the settings, with the kind of value that it takes.
pub enum Field<'a> {
    Name(&'a mut String),
    File(&'a mut Option<PathBuf>),
    FileOrDash(&'a mut Option<PathBuf>),
    Program(&'a mut Option<PathBuf>),
    FileName(&'a mut Option<String>),
    Set(&'a mut Option<String>),
    Case(&'a mut Option<PathBuf>),
    Channel(&'a mut Option<Io>),
    Way(&'a mut Option<Compare>),
    Convention(&'a mut Option<Protocol>),
    Seconds(&'a mut Option<Duration>),
    /// Stored as bytes.
    Megabytes(&'a mut Option<u64>),
    Switch(&'a mut Option<bool>),
    ErrorBound(&'a mut Option<f64>),
    Words(&'a mut Option<Flags>),
    Count(&'a mut Option<usize>),
    Seed(&'a mut Option<u64>),
    Port(&'a mut Option<u16>),
}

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
        format!("{}={}", self.name, shell::quote(&self.word))
    }

    pub fn fill(&self, field: Field) -> Result<()> {
        let text = &*self.word.to_string_lossy();
        let expected = |what: &str| format!("{}={text}: expected {what}", self.name);
        match field {
            Field::Name(to) => *to = text.to_string(),
            Field::FileOrDash(to) if text == "-" => *to = Some(text.into()),
            Field::File(to) | Field::FileOrDash(to) => *to = Some(self.file()?),
            Field::Program(to) => *to = Some(program(&self.word, &self.folder)?),
            Field::FileName(to) => *to = Some(file_name(text).map_err(expected)?),
            // Without the slash that a shell's completion adds.
            Field::Set(to) => *to = Some(text.trim_end_matches('/').to_string()),
            Field::Case(to) => *to = Some(path(&self.word, Path::new(""))),
            Field::Channel(to) => *to = Some(io(text).map_err(expected)?),
            Field::Way(to) => *to = Some(compare(text).map_err(expected)?),
            Field::Convention(to) => *to = Some(protocol(text).map_err(expected)?),
            Field::Seconds(to) => *to = Some(seconds(text).map_err(expected)?),
            Field::Megabytes(to) => *to = Some(megabytes(text).map_err(expected)?),
            Field::Switch(to) => *to = Some(switch(text).map_err(expected)?),
            Field::ErrorBound(to) => *to = Some(error_bound(text).map_err(expected)?),
            Field::Words(to) => *to = Some(self.flags(text)?),
            Field::Count(to) => *to = Some(count(text).map_err(expected)?),
            Field::Port(to) => *to = Some(port(text).map_err(expected)?),
            Field::Seed(to) => *to = Some(seed(text).map_err(expected)?),
        }
        Ok(())
    }

    fn file(&self) -> Result<PathBuf> {
        let file = path(&self.word, &self.folder);
        if self.must_exist && !file.exists() {
            return Err(format!("{}: there is no {}", self.name, file.display()));
        }
        Ok(file)
    }

    fn flags(&self, text: &str) -> Result<Flags> {
        let words = shell::split(text).map_err(|error| format!("{}: {error}", self.name))?;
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

fn compare(text: &str) -> Parsed<Compare> {
    match &*text.to_lowercase() {
        "lines" => Ok(Compare::Lines),
        "tokens" => Ok(Compare::Tokens),
        "nocase" => Ok(Compare::NoCase),
        _ => Err("lines, tokens or nocase"),
    }
}

fn protocol(text: &str) -> Parsed<Protocol> {
    match &*text.to_lowercase() {
        "testlib" => Ok(Protocol::Testlib),
        "kattis" => Ok(Protocol::Kattis),
        _ => Err("testlib or kattis"),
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
        Ok(megabytes) if megabytes > 0 => Ok(u64::from(megabytes) << 20),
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

fn port(text: &str) -> Parsed<u16> {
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
