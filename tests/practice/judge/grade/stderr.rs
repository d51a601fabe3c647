//! Chooses what a report shows of a program's stderr.

use super::crash::{end_of_last_trace, method_of_frame};
use crate::judge::files::name_of;
use crate::judge::report::{section, shortened, tail};
use std::path::Path;

const REPORT_LINES: usize = 14;
const MOST_CHARACTERS: usize = 10_000;

/// With the exception's name above them, so many fit in the lines that `tail` keeps.
const MOST_FRAMES: usize = 9;
/// These say which call threw, so they are kept even if they are the JDK's.
const TOP_FRAMES: usize = 2;
const JDK_PACKAGES: [&str; 4] = ["java.", "javax.", "jdk.", "sun."];
const FRAMES_LEFT_OUT: &str = "\t... (frames left out)";

/// A sanitizer's report from its top; otherwise the end of stderr, if there is any.
pub fn quote(stderr: &[u8], source: &Path) -> String {
    if let Some(report) = sanitizer_report(stderr, source) {
        return report;
    }
    if stderr.trim_ascii().is_empty() {
        return String::new();
    }
    end_of(&without_backtraces(&String::from_utf8_lossy(stderr)))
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
        shown += &end_of(&own);
    }
    shown + &sanitizer_report(stderr, source).unwrap_or_default()
}

/// The last lines, and before them the last trace, however much has followed it.
fn end_of(stderr: &str) -> String {
    let lines = with_short_traces(stderr.trim_end());
    let tail_of = |lines: &[&str]| tail(lines.join("\n").as_bytes());
    let (up_to_trace, rest) = lines.split_at(end_of_last_trace(&lines).unwrap_or(lines.len()));
    let end = tail_of(rest);
    let is_cut = end.lines().count() < rest.len();
    let gap = if is_cut { "...\n" } else { "" };
    section("end of stderr", &(tail_of(up_to_trace) + gap + &end))
}

/// Java names an exception above its frames, and those would push the name out of sight.
fn with_short_traces(stderr: &str) -> Vec<&str> {
    let lines = Vec::from_iter(stderr.lines());
    let is_a_frame = |line: &str| method_of_frame(line).is_some();
    let mut kept = Vec::new();
    for chunk in lines.chunk_by(|one, next| is_a_frame(one) && is_a_frame(next)) {
        if chunk.len() > MOST_FRAMES {
            kept.extend(chosen_frames(chunk));
        } else {
            kept.extend(chunk);
        }
    }
    kept
}

/// The top ones, and then the user's own while there is room. Each gap is marked.
fn chosen_frames<'a>(frames: &[&'a str]) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for (index, &frame) in frames.iter().enumerate() {
        let method = method_of_frame(frame).unwrap_or_default();
        let is_the_jdks = JDK_PACKAGES.iter().any(|start| method.starts_with(start));
        if index < TOP_FRAMES || (!is_the_jdks && kept.len() < MOST_FRAMES) {
            kept.push(frame);
        } else if kept.last() != Some(&FRAMES_LEFT_OUT) {
            kept.push(FRAMES_LEFT_OUT);
        }
    }
    kept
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
