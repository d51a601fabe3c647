//! A program that helps to judge: a checker, an interactor, a brute force or a generator.
//! When one fails, that is an error which names it, and never a verdict.

use super::{crash, stderr};
use crate::judge::build::{self, Built, Mode, Options, Program};
use crate::judge::files::{extension_of, files_below, Result};
use crate::judge::run::job::Job;
use crate::judge::run::limits::{Limits, MB};
use crate::judge::run::process::{self, Run};
use crate::judge::run::workplace::Workplace;
use crate::judge::{report, shell};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const LEAST_TIME: Duration = Duration::from_secs(10);

const DEAD_THREAD: &str = "a thread died";
const ON_A_TRACE: &str = "Its output may be cut short, so mend the fault that the trace shows.\n\
    If the exception is harmless, remove the call that prints the trace.\n";

pub struct Helper {
    /// Such as "the checker check.py".
    pub title: String,
    program: Program,
    limits: Limits,
}

impl Helper {
    /// It gets 10 s, or as long as the submission may take if that is more.
    /// `FLAGS` and `DEBUG` are the submission's alone.
    pub fn build(
        role: &str,
        source: &Path,
        options: &Options,
        submission: Limits,
    ) -> Result<Helper> {
        let title = format!("the {role} {}", source.display());
        let options = Options {
            mode: Mode::Judge,
            flags: Vec::new(),
            flags_folder: None,
            ..options.clone()
        };
        let program = match build::build(source, &options, build::announce_on_stderr) {
            Ok(Built::Ready(program)) => *program,
            Ok(Built::Failed(why)) => {
                let advice = on_a_missing_header(source, &why).unwrap_or_default();
                let why = report::indent(&why);
                let message = format!("{title} does not compile:\n{why}{advice}");
                return Err(message.trim_end().to_string());
            }
            Err(error) => return Err(format!("{title}: {error}")),
        };
        let limits = Limits {
            stack: 1024 * MB,
            ..Limits::of_tool(LEAST_TIME.max(submission.wall))
        };
        Ok(Helper {
            title,
            program,
            limits,
        })
    }

    pub fn job(&self, arguments: &[OsString], place: &Workplace) -> Job {
        let mut command = self.program.command(self.limits);
        command.args(arguments);
        place.job(command, self.limits)
    }

    pub fn run(&self, arguments: &[OsString], place: &Workplace) -> Result<Run> {
        let run = process::capture(self.job(arguments, place));
        let run = run.map_err(|error| format!("{}: {error}", self.title))?;
        place.scratch.check_room()?;
        Ok(run)
    }

    /// For a brute force or a generator. `occasion` is such as " on seed 7".
    pub fn check_success(&self, occasion: &str, run: &Run) -> Result<()> {
        if !run.succeeded() {
            return Err(self.fault(occasion, run));
        }
        let Some(HiddenFailure { what, advice }) = hidden_failure(run) else {
            return Ok(());
        };
        let how = format!("{what}, despite {}", crash::describe(run));
        Err(self.error(occasion, &how, run, advice))
    }

    /// The error for a run that went wrong.
    pub fn fault(&self, occasion: &str, run: &Run) -> String {
        let how = match run.ending.exceeded {
            Some(limit) => format!("it ran past its limit of {}", self.limits.amount(limit)),
            None if hides_a_dead_thread(run) => {
                format!("{DEAD_THREAD}, despite {}", crash::describe(run))
            }
            None => crash::describe(run),
        };
        self.error(occasion, &how, run, "")
    }

    fn error(&self, occasion: &str, how: &str, run: &Run, advice: &str) -> String {
        let title = &self.title;
        let stderr = stderr::quote(&run.stderr, &self.program.source);
        let message =
            format!("{title} failed{occasion} ({how}), so there is no verdict\n{stderr}{advice}");
        message.trim_end().to_string()
    }
}

/// What went wrong in a run that exited with 0.
pub struct HiddenFailure {
    pub what: &'static str,
    pub advice: &'static str,
}

/// For a reference, a brute force or a generator. They get only valid input, so even a caught
/// exception shows a fault. Not for a checker or an interactor: those get wrong output too, and
/// may rightly catch what it causes.
pub fn hidden_failure(run: &Run) -> Option<HiddenFailure> {
    if crash::reports_a_dead_thread(run) {
        Some(HiddenFailure {
            what: DEAD_THREAD,
            advice: "",
        })
    } else if crash::printed_a_trace(run) {
        Some(HiddenFailure {
            what: "it printed a trace",
            advice: ON_A_TRACE,
        })
    } else {
        None
    }
}

/// A crash of the main thread shows by itself: as a signal, as exit code 1, or as Rust's 101.
fn hides_a_dead_thread(run: &Run) -> bool {
    let shows_a_crash = matches!(run.ending.status.code(), None | Some(1 | 101));
    !shows_a_crash && crash::reports_a_dead_thread(run)
}

/// A package often keeps `testlib.h` in another folder than its checker.
fn on_a_missing_header(source: &Path, message: &str) -> Option<String> {
    let (_, rest) = message.split_once("fatal error: ")?;
    let line = rest.lines().next()?;
    // As gcc says it, and as clang does.
    let header = line
        .strip_suffix(": No such file or directory")
        .or(line.strip_suffix(" file not found"))?;
    let header = header.trim_matches('\'');
    let setting = if extension_of(source) == "c" {
        "CFLAGS"
    } else {
        "CXXFLAGS"
    };

    let nearby = files_below(&source.with_file_name("")).unwrap_or_default();
    let Some(file) = nearby.iter().find(|file| file.ends_with(header)) else {
        return Some(format!(
            "Put {header} beside it, or name the header's folder with {setting}=-Ifolder."
        ));
    };
    let folder = file
        .ancestors()
        .nth(Path::new(header).components().count())?;
    let flag = format!("-I{}", shell::quote(folder));
    Some(format!(
        "That header is in another folder. Add {setting}={}",
        shell::quote(flag)
    ))
}
