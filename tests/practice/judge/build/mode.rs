//! The three ways to build a submission.

use super::Language;
use crate::judge::run::limits::{Limits, MB};
use std::process::Command;

const SANITIZERS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Judge,
    /// The same program with checks. It finds the line at fault, and gives no verdict.
    Checked,
    /// `DEBUG=1`: with checks and assertions, and with `LOCAL` in place of `ONLINE_JUDGE`.
    Debug,
}

impl Mode {
    /// The compiler's flags, before the user's.
    pub fn flags(self, language: Language) -> Vec<String> {
        let name = self.defined_name();
        let rust = match self {
            // std's debug information would be nine tenths of each build in the cache.
            Mode::Judge => "-Copt-level=2 -Cstrip=debuginfo",
            Mode::Checked => "-Copt-level=2 -g -Coverflow-checks",
            Mode::Debug => "-Copt-level=2 -g -Coverflow-checks -Cdebug-assertions",
        };
        let c = if self == Mode::Judge {
            "-O2"
        } else {
            SANITIZERS
        };
        let flags = match language {
            Language::Rust => format!("--edition=2021 {rust} --cfg={name} --crate-name=main"),
            Language::C => format!("{c} -std=gnu17 -Wall -D{name}"),
            Language::Cpp => format!("{c} -std=gnu++17 -Wall -D{name}"),
            Language::Java => "-encoding UTF-8".into(),
            Language::Python => "-B".into(),
            Language::Executable => String::new(),
        };
        flags.split_whitespace().map(String::from).collect()
    }

    /// By this name a program can tell where it runs.
    pub fn defined_name(self) -> &'static str {
        match self {
            Mode::Judge | Mode::Checked => "ONLINE_JUDGE",
            Mode::Debug => "LOCAL",
        }
    }

    pub fn set_variables(self, command: &mut Command) {
        command.env(self.defined_name(), "1");
        if self == Mode::Judge {
            return;
        }
        // A check may trip inside a library, and only a backtrace then shows the user's line.
        // The usual exit code, 1, would pass for a refusal. A leak is no fault in a submission.
        command.env("RUST_BACKTRACE", "1");
        command.env("ASAN_OPTIONS", "handle_abort=1:exitcode=99:detect_leaks=0");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1:exitcode=99");
    }

    /// A problem's limits, with room for the checks.
    pub fn limits(self, of_the_problem: Limits) -> Limits {
        if self == Mode::Judge {
            return of_the_problem;
        }
        let memory = of_the_problem.memory.saturating_add(1024 * MB);
        let time = of_the_problem.cpu * 5;
        Limits {
            stack: of_the_problem.stack + 512 * MB,
            ..Limits::of_submission(time, memory, of_the_problem.output)
        }
    }
}
