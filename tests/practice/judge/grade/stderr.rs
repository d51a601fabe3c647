//! Chooses what a report shows of a program's stderr.

use crate::judge::files::name_of;
use crate::judge::report::{section, shortened, tail};
use std::path::Path;

const REPORT_LINES: usize = 14;
const MOST_CHARACTERS: usize = 10_000;

/// A sanitizer's report from its top; otherwise the end of stderr, if there is any.
pub fn quote(stderr: &[u8], source: &Path) -> String {
    if let Some(report) = sanitizer_report(stderr, source) {
        return report;
    }
    if stderr.trim_ascii().is_empty() {
        return String::new();
    }
    let text = without_backtraces(&String::from_utf8_lossy(stderr));
    section("end of stderr", &tail(text.as_bytes()))
}

/// All of it, for a user who has asked to see it.
pub fn whole(stderr: &[u8], source: &Path) -> String {
    let text = String::from_utf8_lossy(stderr);
    let own = without_backtraces(&text[..start_of_report(&text).unwrap_or(text.len())]);
    let mut shown = String::new();
    if !own.trim().is_empty() {
        shown += &section("stderr", &shortened(&own, MOST_CHARACTERS));
    }
    if own.chars().count() > MOST_CHARACTERS {
        shown += &section("end of stderr", &tail(own.as_bytes()));
    }
    shown + &sanitizer_report(stderr, source).unwrap_or_default()
}

/// Rust prints one after a panic's message, and it would push that message out of sight.
fn without_backtraces(stderr: &str) -> String {
    let mut kept = String::new();
    let mut is_in_one = false;
    for line in stderr.split_inclusive('\n') {
        is_in_one = line == "stack backtrace:\n" || (is_in_one && continues_a_backtrace(line));
        // The shell's variable never reaches a judged program, so this advice would not work.
        if !is_in_one && !line.starts_with("note: run with `RUST_BACKTRACE=1`") {
            kept += line;
        }
    }
    kept
}

/// A numbered frame, its place in a source, or a word on the frames that were left out.
fn continues_a_backtrace(line: &str) -> bool {
    let line = line.trim_start();
    let (number, _) = line.split_once(": ").unwrap_or_default();
    let starts = ["at ", "[... omitted", "note: Some details are omitted"];
    number.parse::<u32>().is_ok() || starts.iter().any(|start| line.starts_with(start))
}

/// Where the first line of a sanitizer's report begins.
fn start_of_report(stderr: &str) -> Option<usize> {
    let start = [": runtime error: ", "Sanitizer: ", "Sanitizer:DEADLYSIGNAL"]
        .iter()
        .filter_map(|words| stderr.find(words))
        .min()?;
    Some(stderr[..start].rfind('\n').map_or(0, |newline| newline + 1))
}

/// The report's first lines, and from the rest its summary and the first place in `source`.
pub fn sanitizer_report(stderr: &[u8], source: &Path) -> Option<String> {
    let text = String::from_utf8_lossy(stderr);
    let report = text[start_of_report(&text)?..].lines();
    // A map of the shadow memory follows, which is no help to a beginner.
    let lines: Vec<&str> = report
        .take_while(|line| !line.starts_with("Shadow bytes"))
        .collect();

    let place = format!("{}:", name_of(source));
    let first_in_source = lines.iter().position(|line| line.contains(&place));
    let summary = lines.iter().position(|line| line.starts_with("SUMMARY: "));
    let mut shown = String::new();
    for (index, line) in lines.iter().enumerate() {
        if index < REPORT_LINES || Some(index) == first_in_source || Some(index) == summary {
            shown += &shortened(line, 300);
            shown += "\n";
        } else if !shown.ends_with("\n...\n") {
            shown += "...\n";
        }
    }
    if first_in_source.is_none() {
        shown += "(For the line in your source, use DEBUG=1 or add -g to FLAGS.)\n";
    }
    Some(section("sanitizer report", &shown))
}
