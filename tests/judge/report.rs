//! Shows things on a terminal: colour, progress, and any bytes as safe, short text.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

const ROWS: usize = 12;
const COLUMNS: usize = 72;

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
pub fn say(text: impl Display) {
    let _ = writeln!(io::stdout(), "{text}");
}

/// Rewrites the last line of a terminal; "" clears it. Does nothing elsewhere.
pub fn progress(text: impl Display) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text}\x1b[K");
    }
}

/// Green or red, but only on a terminal and not under `NO_COLOR`.
pub fn paint(text: &str, good: bool) -> String {
    let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if refused || !io::stdout().is_terminal() {
        return text.to_string();
    }
    format!("\x1b[1;{}m{text}\x1b[0m", if good { 32 } else { 31 })
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn indent(text: &str) -> String {
    text.lines()
        .map(|line| format!("    {line}").trim_end().to_string() + "\n")
        .collect()
}

/// Line and column, both from 1, of the byte at `offset`.
pub fn position(text: &[u8], offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let last_line = before
        .rsplit(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let breaks = before.iter().filter(|&&byte| byte == b'\n').count();
    let characters = last_line
        .iter()
        .filter(|&&byte| byte & 0xc0 != 0x80)
        .count();
    (breaks + 1, characters + 1)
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

/// The last lines of what a program said, without what could upset a terminal.
pub fn tail(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    let mut lines: Vec<_> = text.trim_end().lines().rev().take(ROWS).collect();
    lines.reverse();
    let harmless = |c: char| {
        if c.is_control() && c != '\t' {
            '\u{fffd}'
        } else {
            c
        }
    };
    let end_of = |line: &str| {
        let skip = line.chars().count().saturating_sub(3 * COLUMNS);
        let kept: String = line.chars().skip(skip).map(harmless).collect();
        format!("{}{kept}\n", if skip > 0 { "..." } else { "" })
    };
    lines.into_iter().map(end_of).collect()
}
