//! The `NAME=value` words of the make command, and those of a problem's `settings.txt`.

pub mod file;
mod values;

use crate::judge::build::Options;
use crate::judge::workplace::Io;
use crate::judge::{cases, shell, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Every setting. The Makefile has this list too, and passes each on as `JUDGE_NAME`.
const NAMES: &str = "P IN SRC SET CASE IO TL ML OL STRICT EPS CHECKER FLAGS CC CXX PYTHON \
                     COUNT SEED BRUTE GEN RUSTC_OLD";

/// The settings that a make target takes.
fn taken_by(target: &str) -> &'static str {
    match target {
        "run" => "P IN SRC SET IO ML FLAGS CC CXX PYTHON",
        "test" | "check" => "P IO TL ML OL STRICT EPS CHECKER CC CXX PYTHON",
        "practice" => "P SRC SET CASE IO TL ML OL STRICT EPS CHECKER FLAGS CC CXX PYTHON",
        "stress" => {
            "P SRC SET IO TL ML OL STRICT EPS CHECKER FLAGS CC CXX PYTHON COUNT SEED BRUTE GEN"
        }
        "new" => "P IO",
        "portable" => "P RUSTC_OLD",
        "bench" => "P",
        _ => "",
    }
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

/// `None` is the default.
#[derive(Clone, Default)]
pub struct Settings {
    /// Empty if none was named.
    pub problem: String,
    pub input: Option<PathBuf>,
    pub source: Option<PathBuf>,
    pub set: Option<String>,
    pub case: Option<PathBuf>,
    pub io: Option<Io>,
    pub time: Option<Duration>,
    /// In bytes, as is `output`.
    pub memory: Option<u64>,
    pub output: Option<u64>,
    pub strict: Option<bool>,
    pub eps: Option<f64>,
    pub checker: Option<PathBuf>,
    pub build: Options,
    pub count: Option<usize>,
    pub seed: Option<u64>,
    pub brute: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub old_rustc: Option<PathBuf>,
    /// Lines for the user: what came from the file, and what has no effect.
    pub notes: Vec<String>,
    target: String,
    typed: Vec<(&'static str, OsString)>,
}

impl Settings {
    pub fn from_command_line(target: &str) -> Result<Settings> {
        let mut settings = Settings {
            target: target.to_string(),
            ..Settings::default()
        };
        for name in NAMES.split(' ') {
            let Some(value) = std::env::var_os(format!("JUDGE_{name}")) else {
                continue;
            };
            if !is_among(name, taken_by(target)) {
                settings
                    .notes
                    .push(format!("warning: {name} has no effect on this target"));
                continue;
            }
            values::apply(&mut settings, name, &value, Path::new(""))?;
            settings.typed.push((name, value));
        }
        Ok(settings)
    }

    /// What the problem's file sets, as if nothing had been typed.
    pub fn of_file_alone(target: &str, problem: &str) -> Result<Settings> {
        let nothing_typed = Settings {
            target: target.to_string(),
            ..Settings::default()
        };
        nothing_typed.for_problem(problem)
    }

    /// These settings, and under them those of the problem's file.
    pub fn for_problem(&self, problem: &str) -> Result<Settings> {
        let folder = cases::folder_of(problem);
        let mut settings = self.clone();
        settings.problem = problem.to_string();
        settings.notes = file::notes_on_misplaced(&folder)?;
        let Some(path) = file::find(&folder)? else {
            return Ok(settings);
        };

        let mut used = Vec::new();
        let mut unused = Vec::new();
        // Every line is checked, whether or not it counts this time.
        let mut file_alone = Settings::default();
        for line in file::read(&path)? {
            let at_line = |error| format!("{}, line {}: {error}", path.display(), line.number);
            let value = line.value.as_ref();
            values::apply(&mut file_alone, &line.name, value, &folder).map_err(at_line)?;
            if self.overrides(&line.name) || !is_among(&line.name, taken_by(&self.target)) {
                unused.push(line.name);
                continue;
            }
            values::check_exists(&line.name, value, &folder).map_err(at_line)?;
            values::apply(&mut settings, &line.name, value, &folder)?;
            used.push(format!("{}={}", line.name, shell::quote(value)));
        }
        settings.notes.extend(note_on_file(&path, &used, &unused));
        Ok(settings)
    }

    /// `EPS` and `CHECKER` are two ways to do one job, so either overrides both.
    fn overrides(&self, name: &str) -> bool {
        let compares_its_own_way = self.eps.is_some() || self.checker.is_some();
        let was_typed = self.typed.iter().any(|(typed, _)| *typed == name);
        was_typed || (compares_its_own_way && is_among(name, "EPS CHECKER"))
    }

    /// The problem that `P` names. It is one of those listed, so it is never a path.
    pub fn chosen_problem(&self) -> Result<String> {
        let problems = cases::problems()?;
        let name = &self.problem;
        if problems.contains(name) {
            return Ok(name.clone());
        }
        let listed = problems.join(", ");
        if name.is_empty() {
            return Err(format!("name a problem with P=; it is one of: {listed}"));
        }
        Err(format!(
            "there is no problem {name:?}; P is one of: {listed}"
        ))
    }

    /// The one that `P` names, or all.
    pub fn chosen_problems(&self) -> Result<Vec<String>> {
        if self.problem.is_empty() {
            return cases::problems();
        }
        Ok(vec![self.chosen_problem()?])
    }

    /// What was typed and bears on the verdict of one case, as it would be typed again.
    pub fn retyped(&self) -> String {
        let mut words = Vec::new();
        for (name, value) in &self.typed {
            if is_among(name, taken_by("practice")) && *name != "SET" {
                words.push(format!("{name}={}", shell::quote(value)));
            }
        }
        words.join(" ")
    }
}

fn note_on_file(path: &Path, used: &[String], unused: &[String]) -> Option<String> {
    let mut parts = Vec::new();
    if !used.is_empty() {
        parts.push(used.join(" "));
    }
    if !unused.is_empty() {
        parts.push(format!("(not used here: {})", unused.join(", ")));
    }
    if parts.is_empty() {
        return None;
    }
    Some(format!("from {}: {}", path.display(), parts.join(" ")))
}
