//! What the targets that judge share: the user's program, built and given its judge.

use crate::judge::build::{self, messages, pitfalls, Built, Language, Program, Step};
use crate::judge::compare::{Comparison, TAB_AT_THE_END};
use crate::judge::helper::Helper;
use crate::judge::limits::{Limits, MB};
use crate::judge::report::{indent, say, say_marked, section};
use crate::judge::sys::{self, Resource};
use crate::judge::verdict::{default_limits, Judge, Trial};
use crate::judge::workplace::Io;
use crate::judge::{cases, evidence, sets::Sets, Result};
use crate::settings::Settings;
use std::collections::BTreeSet;
use std::path::PathBuf;

pub struct Submission {
    pub program: Program,
    pub limits: Limits,
    checker: Option<Helper>,
}

/// `SRC`, or else the problem's own solution.
pub fn source(settings: &Settings) -> Result<PathBuf> {
    let solution = cases::source_of(&settings.problem);
    match &settings.source {
        Some(source) => Ok(source.clone()),
        None if solution.exists() => Ok(solution),
        None => Err(format!(
            "there is no {}: name your program with SRC=",
            solution.display()
        )),
    }
}

/// Those of the settings, and for the rest the `usual` ones.
pub fn limits(settings: &Settings, usual: Limits) -> Limits {
    Limits::of_submission(
        settings.time.unwrap_or(usual.cpu),
        settings.memory.unwrap_or(usual.memory),
        settings.output.unwrap_or(usual.output),
    )
}

pub fn checker(settings: &Settings, limits: Limits) -> Result<Option<Helper>> {
    match &settings.checker {
        Some(source) => Ok(Some(Helper::build(
            "checker",
            source,
            &settings.build,
            limits,
        )?)),
        None => Ok(None),
    }
}

impl Submission {
    /// Says what it does. None after a compile error.
    pub fn build(settings: &Settings) -> Result<Option<Submission>> {
        let source = source(settings)?;
        let limits = limits(settings, default_limits(Language::of(&source)?));
        for note in &settings.notes {
            say(note);
        }
        let announce = |step, command: &str| match step {
            Step::Compiling => say(format!("compile: {command}")),
            Step::Reusing => say(format!(
                "compile: {command} (unchanged: the last build is used)"
            )),
        };
        let program = match build::build(&source, &settings.build, announce)? {
            Built::Ready(program) => program,
            Built::Failed(why) => {
                say_marked("CE", false, &format!("  {}", source.display()));
                say(indent(&why).trim_end());
                return Ok(None);
            }
        };
        let checker = checker(settings, limits)?;
        Ok(Some(Submission {
            program,
            limits,
            checker,
        }))
    }

    pub fn say_limits(&self) {
        let limits = self.limits;
        say(format!(
            "limits: {} s, {} MB",
            limits.cpu.as_secs_f64(),
            limits.memory / MB
        ));
        let stack = sys::allowed(Resource::StackBytes, limits.stack);
        if stack < limits.stack {
            say(format!(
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
            output_limit_grows: settings.output.is_none(),
            io: settings.io.unwrap_or(Io::Both),
            strict: settings.strict.unwrap_or(false),
            eps: settings.eps,
            checker: self.checker.as_ref(),
        }
    }
}

/// Warnings often name the fault, but would be noise when all is well.
pub fn show_compiler_warnings(program: &Program) -> Result<()> {
    if !program.warnings.trim().is_empty() {
        let warnings = messages::on_one_screen(&program.warnings, &program.source)?;
        say(section("The compiler's warnings", &warnings));
    }
    Ok(())
}

/// What was wrong with the runs that passed. It is said once, at the end.
#[derive(Default)]
pub struct Doubts {
    untidiness: BTreeSet<&'static str>,
    sanitizer_report: Option<String>,
}

impl Doubts {
    pub fn note(&mut self, judge: &Judge, name: &str, passed: &Trial) {
        if let Comparison::Untidy(faults) = &passed.comparison {
            self.untidiness.extend(faults);
        }
        if self.sanitizer_report.is_none() {
            let report = evidence::sanitizer_report(&passed.run.stderr, &judge.submission.source);
            let lead = format!("warning: {name} passed, but a sanitizer found a fault.");
            self.sanitizer_report = report.map(|report| format!("{lead}\n{}", indent(&report)));
        }
    }

    pub fn say(&self, program: &Program) -> Result<()> {
        if let Some(report) = &self.sanitizer_report {
            say(report.trim_end());
        }
        if !self.untidiness.is_empty() {
            let faults = Vec::from_iter(self.untidiness.iter().copied());
            say(format!("warning: accepted despite {}.", faults.join(", ")));
            if faults.contains(&TAB_AT_THE_END) {
                say("Luogu ignores spaces there, but gives WA for a tab.");
            }
            say("A strict grader such as USACO's may reject that; STRICT=1 makes it WA here too.");
        }
        for warning in pitfalls::warnings(program)? {
            say(format!("warning: {warning}"));
        }
        Ok(())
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
        say(format!(
            "hint: the program fails these samples but passes {whose}."
        ));
        say(format!("It reads another judge's format: {advice}."));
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
        if let Ok(test) = case.load() {
            if !judge.try_on(test)?.passed() {
                return Ok(Some(false));
            }
            passes = Some(true);
        }
    }
    Ok(passes)
}
