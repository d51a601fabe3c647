//! Reads what a program said on stderr as it failed.

use crate::judge::files::name_of;
use crate::judge::report::{section, shortened, tail};
use crate::judge::run::process::Run;
use crate::judge::run::{sys, words};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;

const REPORT_LINES: usize = 14;
const MOST_CHARACTERS: usize = 10_000;

const PYTHON_TRACE: &str = "Traceback (most recent call last):";
/// Java's main thread too, and Python's other threads.
const DYING_THREAD: &str = "Exception in thread ";
/// With no memory left, Java cannot print its usual report. It prints one line instead, with the
/// exception's name between these words.
const JAVAS_LAST_WORDS: (&str, &str) = ("Exception: ", " thrown from the UncaughtExceptionHandler");

const NO_JVM: [&str; 2] = [
    "Error occurred during initialization of VM",
    "Error: Could not create the Java Virtual Machine",
];

/// Python and Java then exit with 1, or with 0 if it was not the main thread, just as a
/// program that meant to. What it printed before may have left a line unfinished.
pub fn had_uncaught_exception(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let failed_to_start =
        stderr.contains("Error: Could not find or load main class") || jvm_did_not_start(run);
    let main_died = has_pythons_traceback(run) || failed_to_start;
    stderr.lines().any(is_an_uncaught_exception)
        || (main_died && run.ending.status.code() == Some(1))
}

pub fn has_pythons_traceback(run: &Run) -> bool {
    String::from_utf8_lossy(&run.stderr).contains(PYTHON_TRACE)
}

/// As when it cannot reserve its heap.
pub fn jvm_did_not_start(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let says_so = |line: &str| NO_JVM.iter().any(|words| line.starts_with(words));
    run.ending.status.code() == Some(1) && stderr.lines().any(says_so)
}

/// Whether a thread died although the exit code was 0.
pub fn lost_a_thread(run: &Run) -> bool {
    run.succeeded() && reports_a_dead_thread(run)
}

pub fn reports_a_dead_thread(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let is_a_death = |line: &str| is_an_uncaught_exception(line) || is_a_panic(line);
    stderr.lines().any(is_a_death)
}

fn is_an_uncaught_exception(line: &str) -> bool {
    line.contains(DYING_THREAD) || name_in_javas_last_words(line).is_some()
}

fn name_in_javas_last_words(line: &str) -> Option<&str> {
    let (before, after) = JAVAS_LAST_WORDS;
    let (name, _) = line.strip_prefix(before)?.split_once(after)?;
    Some(name)
}

fn is_a_panic(line: &str) -> bool {
    line.contains("thread '") && line.contains(" panicked at ")
}

/// The name of the thread that Rust's runtime aborted for overflowing its stack.
pub fn thread_out_of_stack(run: &Run) -> Option<String> {
    if run.ending.status.signal() != Some(sys::SIGABRT) {
        return None;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    let (before, _) = stderr.rsplit_once(" has overflowed its stack\n")?;
    let (_, name_and_more) = before.rsplit_once("thread '")?;
    Some(name_and_more.split('\'').next()?.to_string())
}

/// How it ended. An abort has several causes, which only stderr tells apart.
pub fn describe(run: &Run) -> String {
    match thread_out_of_stack(run).as_deref() {
        Some("main") => "SIGABRT (the stack overflowed)".into(),
        Some(_) => "SIGABRT (a thread overflowed its stack)".into(),
        None if run.ending.status.signal() == Some(sys::SIGABRT) => {
            "SIGABRT (abort: a failed assertion or an uncaught exception)".into()
        }
        None => words::describe(run.ending.status),
    }
}

/// Whether the language's runtime, in its own words, ended it for a refused allocation.
pub fn was_refused_memory(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    if run.ending.status.signal() == Some(sys::SIGABRT) {
        return stderr.lines().any(|line| {
            let by_cpp = line.contains("terminat")
                && line.trim_end_matches('\'').ends_with("std::bad_alloc");
            let by_rust = line.contains("memory allocation of ") && line.ends_with(" bytes failed");
            by_cpp || by_rust
        });
    }
    exception_names(&stderr).iter().any(|name| {
        matches!(
            name.rsplit('.').next(),
            Some("OutOfMemoryError" | "MemoryError" | "_ArrayMemoryError")
        )
    })
}

/// The types of the uncaught exceptions: Python's last, and those of Java's threads.
fn exception_names(stderr: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    if let Some((_, trace)) = stderr.rsplit_once(PYTHON_TRACE) {
        lines.extend(trace.lines().skip(1).find(|line| !line.starts_with(' ')));
    }
    for report in stderr.split(DYING_THREAD).skip(1) {
        lines.extend(
            report
                .strip_prefix('"')
                .and_then(|rest| Some(rest.split_once("\" ")?.1)),
        );
    }
    lines.extend(stderr.lines().filter_map(name_in_javas_last_words));
    lines
        .iter()
        .filter_map(|line| line.split([':', ' ', '\n']).next())
        .collect()
}

/// A sanitizer's report from its top; otherwise the end of stderr, if there is any.
pub fn quote_stderr(stderr: &[u8], source: &Path) -> String {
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
pub fn whole_stderr(stderr: &[u8], source: &Path) -> String {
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
