//! The `NAME=value` words of the make command, over those of a problem's `settings.txt`,
//! over the defaults in `testdata/settings.txt`.

mod checks;
mod choice;
pub mod file;
pub mod table;
mod target;
pub mod values;

pub use target::Target;

use crate::judge::data::channels::{Channels, Io};
use crate::judge::data::problems;
use crate::judge::files::Result;
use crate::judge::grade::compare::{Grading, Protocol};
use crate::judge::grade::tokens::Rules;
use crate::judge::shell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use table::Setting;
use values::{Compare, Flags, Value};

/// `None` is the default.
#[derive(Clone, Default)]
pub struct Settings {
    /// Empty if none was named.
    pub problem: String,
    pub input: Option<PathBuf>,
    pub source: Option<PathBuf>,
    pub set: Option<String>,
    pub case: Option<PathBuf>,
    pub stop: Option<bool>,
    pub debug: Option<bool>,
    pub io: Option<Io>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub time: Option<Duration>,
    /// In bytes, as is `output`.
    pub memory: Option<u64>,
    pub output: Option<u64>,
    pub strict: Option<bool>,
    /// These three are read through `grading`.
    compare: Option<Compare>,
    eps: Option<f64>,
    checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub protocol: Option<Protocol>,
    pub flags: Option<Flags>,
    pub c_flags: Option<Flags>,
    pub cpp_flags: Option<Flags>,
    pub rustc: Option<PathBuf>,
    pub cc: Option<PathBuf>,
    pub cxx: Option<PathBuf>,
    pub python: Option<PathBuf>,
    pub count: Option<usize>,
    pub seed: Option<u64>,
    pub brute: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub old_rustc: Option<PathBuf>,
    pub port: Option<u16>,
    /// Lines for the user, on what has no effect or is probably not what was meant.
    pub notes: Vec<String>,
    /// For each file, what came from it.
    pub origins: Vec<String>,
    /// Whether the problem has a `settings.txt`.
    pub has_own_file: bool,
    /// Whether the problem was chosen because its solution was saved last.
    pub was_saved_last: bool,
    pub target: Target,
    typed: Vec<(Setting, Value)>,
    /// The names of those that were typed, or taken from a file.
    given: Vec<&'static str>,
    /// The names of those that a file holds, and that this target does not take.
    not_taken: Vec<&'static str>,
}

impl Settings {
    /// The Makefile passes on each setting that was typed as `JUDGE_NAME`.
    pub fn from_command_line(target: Target) -> Result<Settings> {
        Settings::typed(target, &|name| std::env::var_os(format!("JUDGE_{name}")))
    }

    pub fn typed(target: Target, word_for: &dyn Fn(&str) -> Option<OsString>) -> Result<Settings> {
        let mut settings = Settings {
            target,
            ..Settings::default()
        };
        for setting in table::all() {
            let name = setting.name;
            let Some(word) = word_for(name) else {
                continue;
            };
            if !setting.is_taken_by(target) {
                let note = format!("warning: {name} has no effect on this target");
                settings.notes.push(note);
                continue;
            }
            let value = Value {
                name,
                word,
                folder: PathBuf::new(),
                must_exist: false,
            };
            settings.store(setting, &value)?;
            settings.typed.push((*setting, value));
        }
        Ok(settings)
    }

    /// As if `name=word` had been typed, in place of any that was.
    pub fn with_typed(&self, name: &str, word: &str) -> Result<Settings> {
        Settings::typed(self.target, &|wanted| {
            if wanted == name {
                return Some(word.into());
            }
            Some(self.typed_value(wanted)?.word.clone())
        })
    }

    /// An empty value sets aside those of weaker places, and so leaves the default.
    fn store(&mut self, setting: &Setting, value: &Value) -> Result<()> {
        self.given.push(setting.name);
        if !value.word.is_empty() {
            (setting.store)(self, value)?;
        }
        if self.checker.is_some() && self.compares() {
            let rival = if self.eps.is_some() { "EPS" } else { "COMPARE" };
            return Err(format!(
                "give {rival} or CHECKER, not both: a checker decides by itself"
            ));
        }
        Ok(())
    }

    /// These settings, and under them those of the problem's file and the defaults.
    pub fn for_problem(&self, problem: &str) -> Result<Settings> {
        let folder = problems::folder_of(problem);
        let mut settings = self.clone();
        settings.problem = problem.to_string();
        settings.notes = file::notes_on_unread(&folder)?;
        settings.has_own_file = file::find(&folder)?.is_some();
        settings.look_for_programs_in(&folder);
        settings.add_file_in(&folder)?;
        settings.add_file_in(Path::new("testdata"))?;
        settings.check_as_a_whole()?;
        Ok(settings)
    }

    /// Takes from the folder's file, if it has one, whatever is not set yet.
    pub fn add_file_in(&mut self, folder: &Path) -> Result<()> {
        let Some(path) = file::find(folder)? else {
            return Ok(());
        };
        let mut used = Vec::new();
        let mut overridden = Vec::new();
        let mut unused = Vec::new();
        let mut file_alone = Settings::default();
        // Lines are compared exactly, so they leave no room for an `EPS` from a weaker place.
        let is_exact = self.compare == Some(Compare::Lines);
        for line in file::read(&path)? {
            let at_line = |error| format!("{}, line {}: {error}", path.display(), line.number);
            let name = line.setting.name;
            let is_taken = self.takes(line.setting)?;
            if !is_taken {
                self.not_taken.push(name);
            }
            let counts = is_taken && !self.overrides(name) && !(is_exact && name == "EPS");
            let value = Value {
                name,
                word: line.value.into(),
                folder: folder.to_path_buf(),
                must_exist: counts,
            };
            // Every line is checked, whether or not it counts this time.
            file_alone.store(line.setting, &value).map_err(at_line)?;
            if counts {
                self.store(line.setting, &value)?;
                used.push(value.shown());
            } else if is_taken {
                overridden.push(name);
            } else {
                unused.push(name);
            }
        }
        if !overridden.is_empty() {
            used.push(format!("(overridden: {})", overridden.join(", ")));
        }
        if !unused.is_empty() {
            used.push(format!("(not used here: {})", unused.join(", ")));
        }
        if !used.is_empty() {
            self.origins
                .push(format!("from {}: {}", path.display(), used.join(" ")));
        }
        Ok(())
    }

    /// The tests judge a problem's Rust file if it has one, whatever `SRC` is stored.
    /// `make new` only stores most of what is typed, and needs none of that from a file.
    fn takes(&self, setting: &Setting) -> Result<bool> {
        if self.target == Target::New {
            return Ok(matches!(setting.name, "IO" | "INFILE" | "OUTFILE"));
        }
        if !self.target.is_a_test() || !matches!(setting.name, "SRC" | "FLAGS") {
            return Ok(setting.is_taken_by(self.target));
        }
        if !problems::source_of(&self.problem).exists() {
            return Ok(true);
        }
        let of_another = Settings::of_another_program(&self.problem)?;
        Ok(setting.name == "FLAGS" && !of_another.contains(&"FLAGS"))
    }

    fn overrides(&self, name: &str) -> bool {
        self.has_a_rival_of(name) || self.given.contains(&name)
    }

    /// Comparing and asking a checker are two ways to do one job, so either overrides the other.
    pub fn has_a_rival_of(&self, name: &str) -> bool {
        match name {
            "COMPARE" | "EPS" => self.checker.is_some(),
            "CHECKER" => self.compares(),
            _ => false,
        }
    }

    fn compares(&self) -> bool {
        self.compare.is_some() || self.eps.is_some()
    }

    pub fn grading(&self) -> Grading<&Path> {
        match (&self.checker, self.compare, self.eps) {
            (Some(checker), ..) => Grading::Checker(checker),
            (None, None | Some(Compare::Lines), None) => Grading::Lines,
            (None, compare, eps) => Grading::Tokens(Rules {
                ignore_case: compare == Some(Compare::NoCase),
                eps,
            }),
        }
    }

    pub fn channels(&self) -> Channels {
        let usual_io = match self.interactor {
            Some(_) => Io::Stdin,
            None => Io::Both,
        };
        let usual_file = |extension| format!("{}.{extension}", self.problem);
        Channels {
            io: self.io.unwrap_or(usual_io),
            input_file: self.input_file.clone().unwrap_or(usual_file("in")),
            output_file: self.output_file.clone().unwrap_or(usual_file("out")),
        }
    }

    /// The value as it was typed, unless it was empty.
    pub fn typed_word(&self, name: &str) -> Option<String> {
        let word = self.typed_value(name)?.word.to_string_lossy();
        Some(word.into_owned()).filter(|word| !word.is_empty())
    }

    fn typed_value(&self, name: &str) -> Option<&Value> {
        let (_, value) = self
            .typed
            .iter()
            .find(|(setting, _)| setting.name == name)?;
        Some(value)
    }

    /// The settings of the command line, as they would be typed again.
    pub fn as_typed(&self) -> String {
        let words = Vec::from_iter(self.typed.iter().map(|(_, value)| value.shown()));
        words.join(" ")
    }

    /// The `make practice` that judges the same program in the same way, but for its `CASE`.
    pub fn practice_command(&self) -> String {
        let mut command = format!("make practice P={}", shell::quote(&self.problem));
        for (setting, value) in &self.typed {
            if setting.is_taken_by(Target::Practice) && !matches!(setting.name, "P" | "SET") {
                command += &format!(" {}", value.shown());
            }
        }
        for name in ["SRC", "FLAGS", "SET", "DEBUG"] {
            if self.not_taken.contains(&name) {
                command += &format!(" {name}=");
            }
        }
        command
    }
}
