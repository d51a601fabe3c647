//! Reads `settings.txt` as people type it.

use super::table::{Setting, ONLY_TYPED, STORABLE};
use super::values::Value;
use crate::judge::data::cases;
use crate::judge::data::problems::folder_of;
use crate::judge::files::{self, cannot, entries, extension_of, name_of, Result};
use crate::judge::report::shortened;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const NAME: &str = "settings.txt";
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

pub struct Line {
    pub number: usize,
    pub setting: &'static Setting,
    pub value: String,
}

/// The folder's file, in whatever letter case it was saved.
pub fn find(folder: &Path) -> Result<Option<PathBuf>> {
    let mut files = named_alike_in(folder)?.into_iter();
    Ok(files.find(|file| name_of(file).eq_ignore_ascii_case(NAME)))
}

/// `testdata/` has an entry for each problem, and each problem asks. So it is listed only once.
fn named_alike_in(folder: &Path) -> Result<Vec<PathBuf>> {
    static AT_THE_TOP: OnceLock<Result<Vec<PathBuf>>> = OnceLock::new();
    let list = || {
        let mut files = entries(folder)?;
        files.retain(|file| is_named_alike(file));
        Ok(files)
    };
    if !folder.is_dir() {
        Ok(Vec::new())
    } else if folder == Path::new("testdata") {
        AT_THE_TOP.get_or_init(list).clone()
    } else {
        list()
    }
}

fn is_named_alike(file: &Path) -> bool {
    name_of(file).to_lowercase().starts_with("setting")
        && matches!(&*extension_of(file), "txt" | "")
}

/// Names the files that someone may expect to be read, for the problem in `folder`: such as
/// `settings.txt.txt`, or one in a subfolder.
pub fn notes_on_unread(folder: &Path) -> Result<Vec<String>> {
    let top = folder.with_file_name("");
    let real = [find(folder)?, find(&top)?];
    let own = files::files_below(folder)?;
    let mut notes = Vec::new();
    for file in own.iter().chain(&named_alike_in(&top)?) {
        if is_named_alike(file) && file.is_file() && !real.contains(&Some(file.clone())) {
            let place = if own.contains(file) { folder } else { &top };
            notes.push(format!(
                "warning: {} is not read; only {} is",
                file.display(),
                place.join(NAME).display()
            ));
        }
    }
    Ok(notes)
}

/// The value of one setting in the folder's file, unless there is none or it is empty.
pub fn value_in(folder: &Path, name: &'static str) -> Result<Option<Value>> {
    first_value_in(&[folder], name)
}

/// The same for a problem: from its own file, or else from the defaults.
pub fn stored_value(problem: &str, name: &'static str) -> Result<Option<Value>> {
    first_value_in(&[&folder_of(problem), Path::new("testdata")], name)
}

/// The first file that has the setting decides, even if it leaves the value empty.
fn first_value_in(folders: &[&Path], name: &'static str) -> Result<Option<Value>> {
    for folder in folders {
        let mut lines = lines_in(folder)?.into_iter();
        if let Some(line) = lines.find(|line| line.setting.name == name) {
            let value = Value {
                name,
                word: line.value.into(),
                folder: folder.to_path_buf(),
                must_exist: false,
            };
            return Ok(Some(value).filter(|value| !value.word.is_empty()));
        }
    }
    Ok(None)
}

/// The lines of the folder's file. Without a file there are none.
pub fn lines_in(folder: &Path) -> Result<Vec<Line>> {
    match find(folder)? {
        Some(path) => read(&path),
        None => Ok(Vec::new()),
    }
}

/// Adds lines at the end of the folder's file, which is made if there is none. Gives its path.
pub fn append(folder: &Path, text: &str) -> Result<PathBuf> {
    let Some(path) = find(folder)? else {
        let path = folder.join(NAME);
        files::write_new(&path, text.as_bytes())?;
        return Ok(path);
    };
    let gap = match files::read(&path)?.last() {
        None | Some(b'\n') => "",
        Some(_) => "\n",
    };
    let file = File::options().append(true).open(&path);
    file.and_then(|mut file| write!(file, "{gap}{text}"))
        .map_err(cannot("write", &path))?;
    Ok(path)
}

pub fn read(path: &Path) -> Result<Vec<Line>> {
    parse(files::read(path)?).map_err(|error| format!("{}, {error}", path.display()))
}

pub fn parse(bytes: Vec<u8>) -> Result<Vec<Line>> {
    let bytes = cases::with_lf(bytes);
    let text = String::from_utf8_lossy(&bytes);
    let mut lines: Vec<Line> = Vec::new();
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let number = index + 1;
        let at_line = |error| format!("line {number}: {error}");
        let line = line.trim_matches(is_blank);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (setting, value) = setting_and_value(line).map_err(at_line)?;
        let name = setting.name;
        if let Some(first) = lines.iter().find(|earlier| earlier.setting.name == name) {
            return Err(at_line(format!(
                "{name} was set on line {} already",
                first.number
            )));
        }
        lines.push(Line {
            number,
            setting,
            value,
        });
    }
    Ok(lines)
}

/// White space, the invisible marks that pasting leaves, and DOS's end of file.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a'
        )
}

fn setting_and_value(line: &str) -> Result<(&'static Setting, String)> {
    let not_utf8 = "this is not UTF-8; save the file as UTF-8";
    let Some((name, value)) = line.split_once(['=', '＝']) else {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(not_utf8.into());
        }
        return Err(format!(
            "expected NAME=value, found {:?}",
            shortened(line, 40)
        ));
    };
    let name = name.trim_matches(is_blank).to_ascii_uppercase();
    let value = bare_value(value).to_string();
    if name.contains(char::REPLACEMENT_CHARACTER) || value.contains(char::REPLACEMENT_CHARACTER) {
        return Err(not_utf8.into());
    }
    if ONLY_TYPED.iter().any(|setting| setting.name == name) {
        return Err(format!("{name} can only be given on the command line"));
    }
    let Some(setting) = STORABLE.iter().find(|setting| setting.name == name) else {
        let known: Vec<&str> = STORABLE.iter().map(|setting| setting.name).collect();
        let name = shortened(&name, 40);
        return Err(format!(
            "{name:?} is not a setting; these are: {}",
            known.join(" ")
        ));
    };
    Ok((setting, value))
}

/// Without a comment after it, and without quotes that go round the whole of it.
fn bare_value(text: &str) -> &str {
    let value = without_comment(text).trim_matches(is_blank);
    for (open, close) in QUOTES {
        let inside = value.strip_prefix(open).and_then(|v| v.strip_suffix(close));
        if let Some(inside) = inside.filter(|inside| !inside.contains(close)) {
            return inside;
        }
    }
    value
}

/// A comment starts with a `#` that follows a blank, outside quotes.
fn without_comment(text: &str) -> &str {
    let mut closing_quote = None;
    let mut previous = '=';
    for (at, c) in text.char_indices() {
        if closing_quote == Some(c) {
            closing_quote = None;
        } else if closing_quote.is_none() {
            if c == '#' && is_blank(previous) {
                return &text[..at];
            }
            // The apostrophe in `bob's.py` opens nothing.
            if !previous.is_alphanumeric() {
                let quotes = QUOTES.iter().find(|(open, _)| *open == c);
                closing_quote = quotes.map(|(_, close)| *close);
            }
        }
        previous = c;
    }
    text
}
