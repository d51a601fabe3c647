//! Reads what a program said on stderr as it failed.

use crate::judge::files::name_of;
use crate::judge::report::{section, shortened, tail};
use std::path::Path;

const REPORT_LINES: usize = 14;

/// A sanitizer's report from its top; otherwise the end of stderr, if there is any.
pub fn quote_stderr(stderr: &[u8], source: &Path) -> String {
    if let Some(report) = sanitizer_report(stderr, source) {
        return report;
    }
    if stderr.trim_ascii().is_empty() {
        return String::new();
    }
    section("end of stderr", &tail(stderr))
}

/// The report's first lines, and from the rest its summary and the first place in `source`.
pub fn sanitizer_report(stderr: &[u8], source: &Path) -> Option<String> {
    let text = String::from_utf8_lossy(stderr);
    let start = [": runtime error: ", "Sanitizer: "]
        .iter()
        .filter_map(|words| text.find(words))
        .min()?;
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let report = text[line_start..].lines();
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
        shown += "(With -g in FLAGS, the report names the line in your source.)\n";
    }
    Some(section("sanitizer report", &shown))
}
