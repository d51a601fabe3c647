//! What practice and stress share: the user's program, built and ready to be judged.

use super::settings;
use crate::judge::build::{Language, Program};
use crate::judge::report::{indent, paint, say};
use crate::judge::run::{Io, MB};
use crate::judge::verdict::{default_limits, Judge};
use crate::judge::{cases, explain, sys, Result};
use std::path::PathBuf;
use std::time::Duration;

/// Builds `SRC` and hands `trials` its judge. A compile error is a failure.
pub fn with_judge(problem: &str, trials: impl FnOnce(&Judge) -> Result<bool>) -> Result<bool> {
    let source = settings::path("SRC").unwrap_or_else(|| cases::source_of(problem));
    let mut limits = default_limits(Language::of(&source)?);
    let time = settings::parsed("TL", "seconds above 0, such as 2 or 0.5", |seconds| {
        Duration::try_from_secs_f64(seconds)
            .ok()
            .filter(|time| !time.is_zero())
    })?;
    let memory = settings::parsed("ML", "whole megabytes above 0, such as 128", |mb: u32| {
        (mb > 0).then_some(u64::from(mb) * MB)
    })?;
    (limits.time, limits.memory) = (time.unwrap_or(limits.time), memory.unwrap_or(limits.memory));
    let io = settings::parsed("IO", "stdin or file", |word: String| match &*word {
        "stdin" => Some(Io::Stdin),
        "file" => Some(Io::File),
        _ => None,
    })?;
    let strict = settings::parsed("STRICT", "0 or 1", |bit: u8| (bit < 2).then_some(bit == 1))?;

    sys::become_host();
    let program = Program::build(&source, &settings::flags()?)?;
    if sys::interruption().is_some() {
        return Err("interrupted".into()); // Ctrl-C ended the compiler too: that is no CE
    }
    if let Some(line) = &program.compile_line {
        say(format!("compile: {line}"));
    }
    if !program.compiled {
        say(format!("{}  {}", paint("CE", false), source.display()));
        say(indent(&program.messages).trim_end());
        return Ok(false);
    }
    say(format!(
        "limits: {} s, {} MB",
        limits.time.as_secs_f64(),
        limits.memory / MB
    ));
    let (io, strict) = (io.unwrap_or(Io::Both), strict.unwrap_or(false));
    trials(&Judge {
        problem,
        program: &program,
        limits,
        io,
        strict,
    })
}

/// Warnings often name the fault, but would be noise when all is well.
pub fn show_warnings(judge: &Judge) {
    if !judge.program.messages.trim().is_empty() {
        say(explain::section(
            "The compiler's warnings",
            &judge.program.messages,
        ));
    }
}

pub fn folder(problem: &str, set: Option<&str>) -> PathBuf {
    let mut folder = cases::folder_of(problem);
    folder.extend(set);
    folder
}

/// For a program that fails the samples of `set`: names a set whose samples it passes.
pub fn suggest_set(judge: &Judge, set: Option<&str>) -> Result<()> {
    let sets = cases::subfolders(&cases::folder_of(judge.problem)).unwrap_or_default();
    for other in sets.iter().map(|name| Some(&**name)).chain([None]) {
        if other != set && passes_samples(judge, other)? == Some(true) {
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
    }
    Ok(())
}

/// None if the set has no samples.
pub fn passes_samples(judge: &Judge, set: Option<&str>) -> Result<Option<bool>> {
    let cases = cases::in_folder(&folder(judge.problem, set)).unwrap_or_default();
    let mut passes = None;
    for (input, expected) in cases
        .iter()
        .filter(|c| c.is_sample())
        .flat_map(|c| c.load_pair())
    {
        if !judge.try_on(input, expected)?.passed() {
            return Ok(Some(false));
        }
        passes = Some(true);
    }
    Ok(passes)
}
