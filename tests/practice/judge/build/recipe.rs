//! The command that compiles each language, and running it within the compile limits.

use super::{Language, Mode};
use crate::judge::files::{absolute, create_folder, Result};
use crate::judge::run::limits::Limits;
use crate::judge::run::process::{self, Run};
use crate::judge::shell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const COMPILE_LIMITS: Limits = Limits::of_tool(Duration::from_secs(60));

/// It imports nothing. `-m py_compile` would take a `token.py` in the working folder for Python's.
const PYTHON_SYNTAX_CHECK: &str = "import sys; del sys.path[0]; sys.tracebacklimit = 0; \
    file = sys.argv[1]; compile(open(file, \"rb\").read(), file, \"exec\")";

/// How the user wants things built.
#[derive(Clone, Default)]
pub struct Options {
    pub mode: Mode,
    /// Whether the program will get its case only as a file.
    pub needs_files: bool,
    /// These come after the usual ones, and so win.
    pub flags: Vec<String>,
    /// Where the paths in `flags` start from, if not from here.
    pub flags_folder: Option<PathBuf>,
    /// For one language alone. They come before `flags`.
    pub c_flags: Vec<String>,
    pub cpp_flags: Vec<String>,
    pub rustc: Option<PathBuf>,
    pub cc: Option<PathBuf>,
    pub cxx: Option<PathBuf>,
    pub python: Option<PathBuf>,
}

pub struct Recipe {
    pub language: Language,
    /// A full path.
    pub source: PathBuf,
    pub compiler: PathBuf,
    pub usual_flags: Vec<String>,
    pub flags: Vec<String>,
    /// Where the compiler runs.
    pub folder: PathBuf,
}

impl Recipe {
    /// None for an executable.
    pub fn new(language: Language, source: &Path, options: &Options) -> Result<Option<Recipe>> {
        let (compiler, chosen) = match language {
            Language::Rust => ("rustc", &options.rustc),
            Language::C => ("gcc", &options.cc),
            Language::Cpp => ("g++", &options.cxx),
            Language::Java => ("javac", &None),
            Language::Python => ("python3", &options.python),
            Language::Executable => return Ok(None),
        };
        let mut flags = match language {
            Language::C => options.c_flags.clone(),
            Language::Cpp => options.cpp_flags.clone(),
            _ => Vec::new(),
        };
        flags.extend_from_slice(&options.flags);
        // gcc cannot link the sanitizers statically.
        if language.is_c_or_cpp() && options.mode != Mode::Judge {
            flags.retain(|flag| !matches!(&**flag, "-static" | "--static" | "-static-pie"));
        }
        let mut usual_flags = options.mode.flags(language);
        // There is only one standard or edition, and rustc refuses to be given two.
        for option in ["-std=", "--edition"] {
            if flags.iter().any(|flag| flag.starts_with(option)) {
                usual_flags.retain(|flag| !flag.starts_with(option));
            }
        }
        if flags
            .iter()
            .any(|flag| flag == "-g" || flag.contains("debuginfo"))
        {
            usual_flags.retain(|flag| !flag.starts_with("-Cstrip"));
        }
        let folder = options.flags_folder.as_deref().unwrap_or(Path::new("."));
        Ok(Some(Recipe {
            language,
            source: absolute(source)?,
            compiler: chosen.clone().unwrap_or(compiler.into()),
            usual_flags,
            flags,
            folder: absolute(folder)?,
        }))
    }

    /// The compiler alone.
    pub fn bare_command(&self) -> Command {
        let mut command = Command::new(&self.compiler);
        command.current_dir(&self.folder);
        command.env_remove("PYTHONWARNINGS"); // it could make a warning CE
        if self.language == Language::Java {
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// The compiler and all the flags, but no source.
    pub fn command_without_source(&self) -> Command {
        let mut command = self.bare_command();
        command.args(&self.usual_flags).args(&self.flags);
        command
    }

    /// The whole command, but for where its result goes.
    pub fn command(&self) -> Command {
        self.command_with(&[])
    }

    /// For the user to read.
    pub fn shown(&self) -> String {
        let shown = shell::show(&self.command());
        shown.replace(&shell::quote(PYTHON_SYNTAX_CHECK), "'<syntax check>'")
    }

    /// The whole command, with arguments of our own before the user's.
    pub fn command_with(&self, first: &[&Path]) -> Command {
        let mut command = self.bare_command();
        command.args(first).args(&self.usual_flags);
        match self.language {
            Language::C | Language::Cpp => {
                self.add_c_source(&mut command);
                command.args(&self.flags); // after the source, where libraries must be
            }
            Language::Python => {
                command
                    .args(&self.flags)
                    .args(["-c", PYTHON_SYNTAX_CHECK])
                    .arg(&self.source);
            }
            _ => {
                command.args(&self.flags).arg(&self.source);
            }
        }
        command
    }

    fn add_c_source(&self, command: &mut Command) {
        let is_c = self.language == Language::C;
        let extension = self.source.extension().unwrap_or_default();
        if extension == extension.to_ascii_lowercase() {
            command.arg(&self.source);
        } else {
            // gcc would take `A.C` for C++, and `A.Cpp` for an object file.
            let language = if is_c { "c" } else { "c++" };
            command.args(["-x", language]).arg(&self.source);
            command.args(["-x", "none"]);
        }
        if is_c {
            command.arg("-lm");
        }
    }
}

/// Runs a compiler that writes to `folder`, its temporary files too.
pub fn compile(mut command: Command, folder: &Path) -> Result<Run> {
    let temporary = folder.join("tmp");
    create_folder(&temporary)?;
    command.env("TMPDIR", temporary);
    process::output(command, "", COMPILE_LIMITS)
}
