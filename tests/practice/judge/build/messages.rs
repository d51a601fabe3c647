//! Cuts a compiler's messages to one screen, and stores the whole of them.

use crate::judge::files::{create_folder, name_of, write, Result};
use crate::judge::report::{counted, shortened};
use std::path::Path;

/// What is left of a screen of 24 by 80, under the lines that come first.
const ROWS: usize = 17;
const COLUMNS: usize = 76;
const FOLDER: &str = "target/messages";

/// All of `messages` if they fit; otherwise the first error, and where the rest is.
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

    let mut shown = String::new();
    let mut rows = 1;
    for line in first_error(&lines, &name) {
        let line = shortened(line, 4 * COLUMNS - 3);
        rows += rows_of(&line);
        if rows > ROWS {
            break;
        }
        shown += &line;
        shown += "\n";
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

/// The lines from the first error to the second; all of them if there are only warnings.
fn first_error<'a>(lines: &[&'a str], source_name: &str) -> Vec<&'a str> {
    let is_error = |line: &&str| {
        let is_quoted_source = line.starts_with(' ');
        let says_so = line.starts_with("error") || line.contains(" error: ");
        says_so && !is_quoted_source
    };
    let Some(start) = lines.iter().position(is_error) else {
        return lines.to_vec();
    };
    let mut chosen = Vec::new();
    // An error inside a library's template: the line that led there is the user's.
    let place = format!("{source_name}:");
    if !lines[start].contains(&place) && !lines[start].starts_with("error") {
        chosen.extend(lines[..start].iter().rfind(|line| line.contains(&place)));
    }
    chosen.push(lines[start]);
    chosen.extend(lines[start + 1..].iter().take_while(|line| !is_error(line)));
    chosen
}
