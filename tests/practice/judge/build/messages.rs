//! Cuts a compiler's messages to one screen, and stores the whole of them.

use crate::judge::files::{create_folder, name_of, write, Result};
use crate::judge::report::{counted, shortened};
use std::path::Path;

/// What is left of a screen of 24 by 80, under the lines that come first.
const ROWS: usize = 17;
const COLUMNS: usize = 76;
/// Enough for rustc to say what is wrong, and to point at it in its line.
const FEWEST_ROWS_EACH: usize = 5;
const FOLDER: &str = "target/messages";

/// All of `messages` if they fit; otherwise the start of each error, and where the rest is.
pub fn on_one_screen(messages: &str, source: &Path) -> Result<String> {
    let here = std::env::current_dir().unwrap_or_default();
    let messages = match here.parent() {
        Some(_) => messages.replace(&format!("{}/", here.display()), ""),
        None => messages.to_string(),
    };
    let lines: Vec<&str> = messages.trim_end().lines().collect();
    if lines.iter().map(|line| rows_of(line)).sum::<usize>() <= ROWS {
        return Ok(messages);
    }
    let name = name_of(source);
    let path = Path::new(FOLDER).join(format!("{name}.txt"));
    create_folder(Path::new(FOLDER))?;
    write(&path, &messages)?;

    let errors = errors_in(&lines, &name);
    let mut rows_left = ROWS - 1;
    let mut shown = String::new();
    for (index, error) in errors.iter().enumerate() {
        let share = (rows_left / (errors.len() - index)).max(FEWEST_ROWS_EACH);
        let start = first_rows(error, share.min(rows_left));
        if start.is_empty() || rows_left < FEWEST_ROWS_EACH {
            break;
        }
        rows_left -= start.lines().map(rows_of).sum::<usize>();
        shown += &start;
    }
    let total = counted(lines.len(), "line");
    Ok(format!(
        "{shown}... all {total} are in {}\n",
        path.display()
    ))
}

fn rows_of(line: &str) -> usize {
    line.chars().count().div_ceil(COLUMNS).max(1)
}

fn first_rows(lines: &[&str], most: usize) -> String {
    let mut shown = String::new();
    let mut rows = 0;
    for line in lines {
        let line = shortened(line, 3 * COLUMNS - 3);
        rows += rows_of(&line);
        if rows > most {
            break;
        }
        shown += &line;
        shown += "\n";
    }
    shown
}

/// The lines of each error. If there are only warnings, all the lines count as one.
fn errors_in<'a>(lines: &[&'a str], source_name: &str) -> Vec<Vec<&'a str>> {
    let place = format!("{source_name}:");
    let mut errors = Vec::new();
    let mut previous_start = 0;
    for (start, &line) in lines.iter().enumerate() {
        if !begins("error", line) || line.starts_with("error: aborting due to") {
            continue;
        }
        let mut error = Vec::new();
        // An error inside a library's template: the line that led there is the user's.
        if !line.contains(&place) && !line.starts_with("error") {
            let above = &lines[previous_start..start];
            error.extend(above.iter().rfind(|line| line.contains(&place)));
        }
        error.push(line);
        let goes_on = |line: &&&str| !begins("error", line) && !begins("warning", line);
        error.extend(lines[start + 1..].iter().take_while(goes_on));
        errors.push(error);
        previous_start = start + 1;
    }
    if errors.is_empty() {
        errors.push(lines.to_vec());
    }
    errors
}

/// Whether this is the first line of an error, or of a warning.
fn begins(kind: &str, line: &str) -> bool {
    let is_quoted_source = line.starts_with(' ');
    !is_quoted_source && (line.starts_with(kind) || line.contains(&format!(" {kind}: ")))
}
