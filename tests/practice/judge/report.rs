//! Shows things on a terminal: colour, progress, and any bytes as safe, short text.

use std::fmt::Display;
use std::io::{self, stdout, IsTerminal, Write};
use std::path::{Path, PathBuf};

const ROWS: usize = 12;
const COLUMNS: usize = 72;

/// Prints a line. Unlike `println!`, does not panic when the reader has gone, as `head` does.
pub fn to_stdout(text: impl Display) {
    let _ = writeln!(stdout(), "{}", harmless(&text.to_string()));
}

/// The same on stderr.
pub fn to_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{}", harmless(&text.to_string()));
}

/// Prints `mark` in green or red, then `rest`. Colour needs a terminal, and no `NO_COLOR`.
pub fn marked_to_stdout(mark: &str, good: bool, rest: &str) {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if refused || !stdout().is_terminal() {
        return to_stdout(format!("{mark}{rest}"));
    }
    let colour = if good { 32 } else { 31 };
    let _ = write!(stdout(), "\x1b[1;{colour}m{}\x1b[0m", harmless(mark));
    to_stdout(rest);
}

/// Names and messages come from users and their programs, and must not steer the terminal.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let turns_the_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if turns_the_text || (c.is_control() && c != '\n' && c != '\t') {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Rewrites the last line of a terminal; "" clears it. Does nothing elsewhere.
pub fn progress(text: impl Display) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{}\x1b[K", harmless(&text.to_string()));
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn indent(text: &str) -> String {
    let mut indented = String::new();
    for line in text.lines() {
        indented += format!("    {line}").trim_end();
        indented += "\n";
    }
    indented
}

pub fn section(title: &str, body: &str) -> String {
    format!("{title}:\n{}", indent(body))
}

/// A section with the start of `text`.
pub fn from_the_top(title: &str, text: &[u8]) -> String {
    section(title, &excerpt(text, (1, 1)))
}

pub fn names_of<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Vec<String> {
    let files = files.into_iter();
    files.map(|file| file.display().to_string()).collect()
}

/// The first few names, and how many more there are.
pub fn listed(names: &[String]) -> String {
    const MOST: usize = 20;
    if names.len() <= MOST {
        return names.join(", ");
    }
    let (shown, others) = names.split_at(MOST);
    format!("{} and {} more", shown.join(", "), others.len())
}

/// The same for a result's line, which should not take more than two rows. There must be a name.
pub fn first_few(names: &[String]) -> String {
    const ROOM_FOR_NAMES: usize = 70;
    let mut text = names[0].clone();
    for (shown, name) in names.iter().enumerate().skip(1) {
        if text.len() + name.len() > ROOM_FOR_NAMES {
            return format!("{text} and {} more", names.len() - shown);
        }
        text += &format!(", {name}");
    }
    text
}

/// At most `most` characters, and then dots.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_string(),
    }
}

/// Says that `bytes`, which are those of `file`, are not UTF-8, if that is so.
pub fn not_utf8(file: &Path, bytes: &[u8]) -> Option<String> {
    let error = std::str::from_utf8(bytes).err()?;
    let (line, _) = position(bytes, error.valid_up_to());
    Some(format!(
        "{} is not UTF-8 (line {line}); it may be UTF-16 or GBK. Save it as UTF-8.",
        file.display()
    ))
}

/// Line and column, both from 1, of the byte at `offset`.
pub fn position(text: &[u8], offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let lines = before.split(|&byte| byte == b'\n');
    let last_line = lines.clone().next_back().unwrap_or_default();
    let characters = last_line.iter().filter(|&&byte| byte & 0xc0 != 0x80);
    (lines.count(), characters.count() + 1)
}

/// `text` with its invisible characters shown, cut to the part around a position.
pub fn excerpt(text: &[u8], (line, column): (usize, usize)) -> String {
    if text.is_empty() {
        return "(nothing)\n".into();
    }
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let total = lines.clone().count();
    let above = line
        .saturating_sub(ROWS / 2)
        .min(total.saturating_sub(ROWS));
    let mut shown = String::new();
    if above > 0 {
        shown += &format!("... {} above\n", counted(above, "line"));
    }
    for (text, number) in lines.zip(1..).skip(above).take(ROWS) {
        let skip = if number == line && column > COLUMNS {
            column - COLUMNS / 2
        } else {
            0
        };
        shown += &(visible(text, skip) + "\n");
    }
    if total > above + ROWS {
        shown += &format!("... {}\n", counted(total - above - ROWS, "more line"));
    }
    shown
}

/// One line: `·` is a blank at either end, `↵` the newline, and the rest are Rust's escapes.
fn visible(line: &[u8], skip: usize) -> String {
    let start = line.len() - line.trim_ascii_start().len();
    let (end, mut offset) = (line.trim_ascii_end().len(), 0);
    let units = line.utf8_chunks().flat_map(|chunk| {
        chunk
            .valid()
            .chars()
            .map(Ok)
            .chain(chunk.invalid().iter().map(Err))
    });
    let mut shown = String::from(if skip > 0 { "..." } else { "" });
    for (place, unit) in units.enumerate() {
        match unit {
            _ if place < skip => {}
            _ if place == skip + COLUMNS && unit != Ok('\n') => return shown + "...",
            Ok(' ') if !(start..end).contains(&offset) => shown.push('·'),
            Ok('\n') => shown.push('↵'),
            Ok(c @ ('"' | '\'' | '\\')) => shown.push(c),
            Ok(c) => shown.extend(c.escape_debug()),
            Err(byte) => shown += &format!("\\x{byte:02x}"),
        }
        offset += unit.map_or(1, char::len_utf8);
    }
    shown
}

/// The last lines of what a program said, and of a long line its end.
pub fn tail(text: &[u8]) -> String {
    const WIDTH: usize = 3 * COLUMNS;
    let text = String::from_utf8_lossy(text);
    let last_lines: Vec<&str> = text.trim_end().lines().rev().take(ROWS).collect();
    let mut shown = String::new();
    for line in last_lines.into_iter().rev() {
        match line.char_indices().nth_back(WIDTH) {
            Some((start, _)) => shown += &format!("...{}\n", &line[start..]),
            None => shown += &format!("{line}\n"),
        }
    }
    shown
}
