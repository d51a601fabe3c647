//! Reads what a program said on stderr as it failed.

use crate::judge::run::process::Run;
use crate::judge::run::{sys, words};
use std::os::unix::process::ExitStatusExt;

const PYTHON_TRACE: &str = "Traceback (most recent call last):";
/// Java's main thread too, and Python's other threads.
const DYING_THREAD: &str = "Exception in thread ";
/// With no memory left, Java cannot print its usual report. It prints one line instead, with the
/// exception's name between these words.
const JAVAS_LAST_WORDS: (&str, &str) = ("Exception: ", " thrown from the UncaughtExceptionHandler");

/// How Java's launcher begins a line when the machine's Java is at fault.
const NO_JVM: [&str; 4] = [
    "Error occurred during initialization of VM",
    "Error: Could not create the Java Virtual Machine",
    "Error: LinkageError occurred while loading main class",
    "Error: A JNI error has occurred",
];
/// The launcher calls `package java;` a JNI error too, but that fault is the source's.
const PROHIBITED_PACKAGE: &str = "java.lang.SecurityException: Prohibited package name";

/// How it begins a line when the class is at fault. The last three are for a `main` that is not
/// static, as Java 25 allows.
const NO_MAIN: [&str; 5] = [
    "Error: Main method ",
    "Error: Unable to initialize main class",
    "Error: abstract class ",
    "Error: no non-private zero argument constructor",
    "Error: non-static inner class ",
];
const NO_CLASS: &str = "Error: Could not find or load main class";

/// Python and Java then exit with 1, or with 0 if it was not the main thread, just as a
/// program that meant to. What it printed before may have left a line unfinished.
pub fn had_uncaught_exception(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let main_died = has_pythons_traceback(run) || javas_launcher_failed(run);
    stderr.lines().any(is_an_uncaught_exception)
        || (main_died && run.ending.status.code() == Some(1))
}

pub fn has_pythons_traceback(run: &Run) -> bool {
    String::from_utf8_lossy(&run.stderr).contains(PYTHON_TRACE)
}

/// Whether Java never reached `main`, through the machine's fault or the class's.
pub fn javas_launcher_failed(run: &Run) -> bool {
    if run.ending.status.code() != Some(1) {
        return false;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    stderr.contains(NO_CLASS) || begins_a_line(&NO_JVM, &stderr) || begins_a_line(&NO_MAIN, &stderr)
}

/// As when it cannot reserve its heap, or is older than `javac`.
pub fn jvm_did_not_start(run: &Run) -> bool {
    if run.ending.status.code() != Some(1) {
        return false;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    begins_a_line(&NO_JVM, &stderr) && !stderr.contains(PROHIBITED_PACKAGE)
}

fn begins_a_line(phrases: &[&str], text: &str) -> bool {
    let begins_with_one = |line: &str| phrases.iter().any(|phrase| line.starts_with(phrase));
    text.lines().any(begins_with_one)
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

/// Python's or Java's, whether or not the exception was caught.
pub fn printed_a_trace(run: &Run) -> bool {
    let stderr = String::from_utf8_lossy(&run.stderr);
    has_pythons_traceback(run) || stderr.lines().any(|line| method_of_frame(line).is_some())
}

/// The number of lines up to the end of the last trace or panic, if there is one.
pub fn end_of_last_trace(lines: &[&str]) -> Option<usize> {
    for (index, line) in lines.iter().enumerate().rev() {
        if method_of_frame(line).is_some() || is_an_uncaught_exception(line) {
            return Some(index + 1);
        }
        if line.contains(PYTHON_TRACE) || is_a_panic(line) {
            // The message follows, in Python after the indented frames.
            let message = (index + 1..lines.len()).find(|&at| !lines[at].starts_with(' '));
            return Some(message.map_or(lines.len(), |at| at + 1));
        }
    }
    None
}

/// Java prints each frame of a trace as a tab and `at Main.solve(Main.java:7)`.
pub fn method_of_frame(line: &str) -> Option<&str> {
    let (_, frame) = line.split_once("\tat ")?;
    let (method, place) = frame.split_once('(')?;
    let is_a_frame = method.contains('.') && !method.contains(' ') && place.ends_with(')');
    is_a_frame.then_some(method)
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
