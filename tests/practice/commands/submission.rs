//! What the targets that judge share: the user's program, built and given its judge.

use crate::judge::build::{self, Announce, Built, Language, Mode, Options, Program};
use crate::judge::data::cases::USUAL_OUTPUT;
use crate::judge::data::channels::{Channels, Io};
use crate::judge::data::sets::Sets;
use crate::judge::data::{package, problems};
use crate::judge::grade::checker::Checker;
use crate::judge::grade::compare::{Grading, Protocol};
use crate::judge::grade::helper::Helper;
use crate::judge::grade::verdict::{default_limits, Judge};
use crate::judge::report::{indent, marked_to_stdout, progress, to_stdout};
use crate::judge::run::limits::{Limits, MB};
use crate::judge::run::sys::{self, Resource};
use crate::judge::Result;
use crate::settings::{values::Flags, Settings};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const NOT_A_JUDGES: &str = "under DEBUG=1, time and memory are not a judge's";

pub struct Submission {
    pub program: Program,
    pub limits: Limits,
    channels: Channels,
    grading: Grading<Checker>,
    interactor: Option<Checker>,
}

/// `SRC`, or else the problem's own solution.
pub fn source(settings: &Settings) -> Result<PathBuf> {
    let solution = problems::source_of(&settings.problem);
    match &settings.source {
        Some(source) => Ok(source.clone()),
        None if solution.exists() => Ok(solution),
        None => Err(format!(
            "there is no {}: name your program with SRC=",
            solution.display()
        )),
    }
}

/// The result of a test must not depend on the machine's speed, so these only end a runaway.
const GENEROUS: Limits = Limits {
    output: USUAL_OUTPUT,
    ..Limits::of_tool(Duration::from_secs(60))
};

/// Those of the settings, and for the rest the defaults.
pub fn limits(settings: &Settings, language: Language) -> Limits {
    let usual = if settings.target.is_a_test() {
        GENEROUS
    } else {
        default_limits(language)
    };
    let mut limits = Limits::of_submission(
        settings.time.unwrap_or(usual.cpu),
        settings.memory.unwrap_or(usual.memory),
        settings.output.unwrap_or(usual.output),
    );
    if settings.time.is_none() {
        limits.wall = usual.wall;
    }
    mode(settings).limits(limits)
}

fn mode(settings: &Settings) -> Mode {
    match settings.debug {
        Some(true) => Mode::Debug,
        _ => Mode::Judge,
    }
}

pub fn options(settings: &Settings) -> Options {
    let flags = settings.flags.as_ref();
    let with_full_paths =
        |flags: &Option<Flags>| flags.iter().flat_map(Flags::with_full_paths).collect();
    Options {
        mode: mode(settings),
        needs_files: settings.channels().io == Io::File,
        flags: flags.map(|flags| flags.words.clone()).unwrap_or_default(),
        flags_folder: flags.map(|flags| flags.folder.clone()),
        c_flags: with_full_paths(&settings.c_flags),
        cpp_flags: with_full_paths(&settings.cpp_flags),
        rustc: settings.rustc.clone(),
        cc: settings.cc.clone(),
        cxx: settings.cxx.clone(),
        python: settings.python.clone(),
    }
}

/// Says what it does. None after a compile error.
pub fn compile(settings: &Settings) -> Result<Option<Program>> {
    let source = source(settings)?;
    let mut announce: Announce = build::announce_in_passing;
    if !settings.target.is_a_test() {
        for note in &settings.notes {
            to_stdout(note);
        }
        announce = |command| to_stdout(format!("compile: {command}"));
    }
    let built = build::build(&source, &options(settings), announce);
    progress("");
    match built? {
        Built::Ready(program) => Ok(Some(*program)),
        Built::Failed(why) => {
            let title = title(settings, &source, false);
            marked_to_stdout("CE", false, &format!("  {title}"));
            to_stdout(indent(&why).trim_end());
            Ok(None)
        }
    }
}

/// The program's name, and why it is that program or that build.
pub fn title(settings: &Settings, source: &Path, is_unchanged: bool) -> String {
    let remark = match (settings.was_saved_last, is_unchanged) {
        (true, true) => " (saved last, unchanged)",
        (true, false) => " (saved last)",
        (false, true) => " (unchanged)",
        (false, false) => "",
    };
    format!("{}{remark}", source.display())
}

impl Submission {
    /// Builds the programs that help to judge `program`.
    pub fn new(program: Program, settings: &Settings) -> Result<Submission> {
        let limits = limits(settings, program.language);
        let protocol = settings.protocol.unwrap_or_default();
        let package = problems::folder_of(&settings.problem);
        let minimises = protocol == Protocol::Kattis && package::has_objective_min(&package)?;
        let checker = |role, source| -> Result<Checker> {
            Ok(Checker {
                helper: Helper::build(role, source, &options(settings), limits)?,
                protocol,
                minimises,
            })
        };
        let grading = match settings.grading() {
            Grading::Lines => Grading::Lines,
            Grading::Tokens(rules) => Grading::Tokens(rules),
            Grading::Checker(source) => Grading::Checker(checker("checker", source)?),
        };
        let interactor = match &settings.interactor {
            Some(source) => Some(checker("interactor", source)?),
            None => None,
        };
        Ok(Submission {
            interactor,
            program,
            limits,
            channels: settings.channels(),
            grading,
        })
    }

    /// The one line above the cases: the program, its limits, and the stored settings.
    pub fn print_heading(&self, settings: &Settings) {
        let limits = self.limits;
        let mut parts = vec![
            title(settings, &self.program.source, self.program.is_unchanged),
            format!(
                "limits: {} s, {} MB",
                limits.cpu.as_secs_f64(),
                limits.memory / MB
            ),
        ];
        if self.program.is_for_debugging() {
            parts.push(NOT_A_JUDGES.into());
        }
        parts.extend_from_slice(&settings.origins);
        to_stdout(parts.join("; "));
        let stack = sys::allowed(Resource::StackBytes, limits.stack);
        if stack < limits.stack {
            to_stdout(format!(
                "warning: the stack is held to {} MB by this shell's hard limit (ulimit -Hs)",
                stack / MB
            ));
        }
    }

    pub fn judge<'a>(&'a self, settings: &'a Settings) -> Judge<'a> {
        Judge {
            problem: &settings.problem,
            submission: &self.program,
            limits: self.limits,
            has_time_limit: settings.time.is_some() || !settings.target.is_a_test(),
            output_limit_grows: settings.output.is_none(),
            channels: &self.channels,
            strict: settings.strict.unwrap_or(settings.target.is_a_test()),
            grading: &self.grading,
            interactor: self.interactor.as_ref(),
        }
    }
}

/// For a program that fails the samples of `set`: names a set whose samples it passes.
pub fn suggest_set(judge: &Judge, sets: &Sets, set: Option<&str>) -> Result<()> {
    let mut others: Vec<Option<String>> = sets.names().into_iter().map(Some).collect();
    others.push(None);
    for other in others {
        if other.as_deref() == set || passes_samples(judge, sets, other.as_deref())? != Some(true) {
            continue;
        }
        let (whose, advice) = match other {
            Some(name) => (format!("those in {name}/"), format!("use SET={name}")),
            None => ("the top-level ones".into(), "leave SET out".into()),
        };
        to_stdout(format!(
            "hint: the program fails these samples but passes {whose}."
        ));
        to_stdout(format!("It reads another judge's format: {advice}."));
        break;
    }
    Ok(())
}

/// None if the set has no samples.
pub fn passes_samples(judge: &Judge, sets: &Sets, set: Option<&str>) -> Result<Option<bool>> {
    let mut passes = None;
    for case in sets.cases(set).unwrap_or_default() {
        if !case.is_sample() {
            continue;
        }
        if let Ok(test) = judge.load(&case) {
            if !judge.try_on(test)?.passed() {
                return Ok(Some(false));
            }
            passes = Some(true);
        }
    }
    Ok(passes)
}
