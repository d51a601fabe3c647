//! Command lines as people read and write them. No shell is ever run.

use super::files::Result;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// Splits at blanks, except inside quotes or after a backslash.
pub fn split(line: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut chars = line.chars();
    while let Some(c) = chars.next() {
        match (quote, c) {
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if c == open => quote = None,
            (None | Some('"'), '\\') => word.get_or_insert_default().extend(chars.next()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.map_or(Ok(words), |open| {
        Err(format!("the {open} in `{line}` is never closed"))
    })
}

/// The word as it must be typed.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    if !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "+,-./:=@_".contains(c))
    {
        return word.into_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// The command as it would be typed in the current directory.
pub fn show(command: &Command) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let short = words
        .map(Path::new)
        .map(|word| quote(word.strip_prefix(&here).unwrap_or(word)));
    short.collect::<Vec<_>>().join(" ")
}

/// The file that would be run: `program` itself if it is a path, else the first on the PATH.
pub fn find_program(program: &Path) -> Option<PathBuf> {
    if program.components().count() > 1 {
        return Some(program.to_path_buf());
    }
    let path = std::env::var_os("PATH")?;
    let mut places = std::env::split_paths(&path).map(|folder| folder.join(program));
    places.find(|file| file.is_file())
}

pub fn spawn(command: &mut Command) -> Result<Child> {
    command
        .spawn()
        .map_err(|error| not_started(command, &error))
}

fn not_started(command: &Command, error: &io::Error) -> String {
    let program = command.get_program().to_string_lossy();
    match error.kind() {
        io::ErrorKind::NotFound if !program.contains('/') => {
            format!("{program} is needed, but it is not installed or not on the PATH")
        }
        io::ErrorKind::NotFound if Path::new(&*program).exists() => {
            format!("cannot start {program}: the interpreter that it names is missing")
        }
        _ => format!("cannot start {program}: {error}"),
    }
}
