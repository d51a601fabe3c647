//! What `solutions/` and `suite/` share. It has no tests of its own.

pub mod child;

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

/// How a process ended, in a form that compares whole and prints well.
#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Outcome {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        Outcome {
            code: output.status.code(),
            stdout,
            stderr,
        }
    }
}

impl Outcome {
    pub fn answer(stdout: &str) -> Outcome {
        Outcome {
            code: Some(0),
            stdout: stdout.into(),
            stderr: String::new(),
        }
    }

    pub fn refusal(message: &str) -> Outcome {
        Outcome {
            code: Some(1),
            stdout: String::new(),
            stderr: format!("{message}\n"),
        }
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Outcome {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Outcome {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(words), "expected {words:?} in:\n{all}");
        self
    }

    pub fn last_line(&self) -> &str {
        self.stdout.lines().last().unwrap_or_default()
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Outcome {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(!all.contains(words), "did not expect {words:?} in:\n{all}");
        self
    }
}

/// Whether `tool` is installed. If not, the test's skip is shown, or fails under `NO_SKIPS`.
pub fn have(tool: &str) -> bool {
    let flag = if tool == "javac" {
        "-version"
    } else {
        "--version"
    };
    let running = child::start(Command::new(tool).arg(flag), Stdio::null());
    let found = running.is_ok_and(|running| running.finish().code == Some(0));
    if !found {
        skip(&format!("{tool} is not installed"));
    }
    found
}

pub fn skip(why: &str) {
    assert!(
        std::env::var_os("NO_SKIPS").is_none(),
        "{why}, and NO_SKIPS is set"
    );
    let thread = std::thread::current();
    let test = thread.name().unwrap_or_default();
    // Not `eprintln!`, which the test runner hides when a test passes.
    let _ = writeln!(io::stderr(), "SKIPPED {test}: {why}");
}

/// Fails once, with every fault.
#[track_caller]
pub fn assert_no_faults(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(
        faults.is_empty(),
        "{} failed:\n\n{}\n",
        faults.len(),
        faults.join("\n")
    );
}
