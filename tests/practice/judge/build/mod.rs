//! Turns a source file into something to run. Nothing is written beside the source.

mod cache;
mod failure;
mod guard;
mod header;
mod inputs;
mod java;
pub mod java_names;
mod language;
pub mod literals;
pub mod messages;
mod mode;
pub mod pitfalls;
mod recipe;

pub use cache::trim as trim_cache;
pub use language::Language;
pub use mode::Mode;
pub use recipe::Options;

use crate::judge::files::{absolute, read, read_text, write, Result};
use crate::judge::report::{not_utf8, progress, to_stderr};
use crate::judge::run::limits::{Limits, MB};
use crate::judge::run::process::Run;
use crate::judge::run::scratch::Scratch;
use crate::judge::shell;
use cache::Build;
use inputs::Inputs;
use recipe::Recipe;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// In a build's folder: the executable, and the compiler's warnings.
const MAIN: &str = "main";
const WARNINGS: &str = "warnings";

pub enum Built {
    Ready(Box<Program>),
    /// A compile error, on one screen.
    Failed(String),
}

pub struct Program {
    pub language: Language,
    pub source: PathBuf,
    /// The program itself, or its interpreter.
    pub executable: PathBuf,
    arguments: Vec<OsString>,
    /// How it was built.
    pub options: Options,
    /// What the compiler said of it.
    pub warnings: String,
    /// Whether an earlier build was used.
    pub is_unchanged: bool,
    /// The user's other files that went into it.
    pub companions: Vec<String>,
    _build: Option<Build>,
    _link: Option<Scratch>,
}

/// Tells the user of a compile that is about to start.
pub type Announce = fn(&str);

/// For where stdout is taken, and only a wait needs explaining.
pub fn announce_on_stderr(command: &str) {
    to_stderr(format!("compile: {command}"));
}

/// For where a wait needs explaining only while it lasts. `progress("")` clears it.
pub fn announce_in_passing(command: &str) {
    progress(format!("compile: {command:.70}"));
}

pub fn build(source: &Path, options: &Options, announce: Announce) -> Result<Built> {
    let language = Language::of(source)?;
    let mut program = Box::new(Program {
        language,
        source: source.to_path_buf(),
        executable: absolute(source)?,
        arguments: Vec::new(),
        options: options.clone(),
        warnings: String::new(),
        is_unchanged: false,
        companions: Vec::new(),
        _build: None,
        _link: None,
    });
    let Some(mut recipe) = Recipe::new(language, source, options)? else {
        check_for_an_executable(options)?;
        return Ok(Built::Ready(program));
    };
    let compiler = inputs::identify_compiler(&recipe)?;
    match not_utf8(source, &read(source)?) {
        Some(message) if options.mode != Mode::Checked => to_stderr(format!("warning: {message}")),
        _ => {}
    }
    if language.is_c_or_cpp() && options.mode == Mode::Debug {
        guard::keep_shut(&mut recipe, options.needs_files)?;
    }
    let inputs = Inputs::of_source(&recipe, &compiler)?;
    let key = inputs.as_ref().and_then(Inputs::key);
    if let Some(build) = key.and_then(cache::find) {
        program.is_unchanged = true;
        return ready(program, &recipe, inputs, build);
    }

    let header = match &inputs {
        Some(inputs) => header::precompiled(&recipe, &compiler, inputs, announce)?,
        None => None,
    };
    announce(&recipe.shown());
    let mut build = cache::begin()?;
    let run = compile(&recipe, header.as_ref(), &build.folder)?;
    // After `-Wall`, rustc only gives advice, and calls that a success.
    let made_nothing = language == Language::Rust && !build.folder.join(MAIN).exists();
    if !run.succeeded() || made_nothing {
        return Ok(Built::Failed(failure::explain(&run, &recipe)?));
    }
    write(&build.folder.join(WARNINGS), run.said())?;
    // A file that was saved during the compile may or may not be in the result.
    let key_now = inputs.as_ref().and_then(Inputs::key);
    if let Some(key) = key.filter(|_| key == key_now) {
        cache::keep(&mut build, key)?;
    }
    ready(program, &recipe, inputs, build)
}

/// What `source` needs and this machine lacks, if anything.
pub fn missing_compiler(source: &Path, options: &Options) -> Result<Option<PathBuf>> {
    let recipe = Recipe::new(Language::of(source)?, source, options)?;
    let is_missing =
        |compiler: &PathBuf| !shell::find_program(compiler).is_some_and(|file| file.exists());
    Ok(recipe.map(|recipe| recipe.compiler).filter(is_missing))
}

fn check_for_an_executable(options: &Options) -> Result<()> {
    if !options.flags.is_empty() {
        return Err("FLAGS is for a compiler; SRC is an executable".into());
    }
    if options.mode == Mode::Debug {
        to_stderr("warning: SRC is an executable, so DEBUG=1 can add no checks to it");
    }
    Ok(())
}

fn compile(recipe: &Recipe, header: Option<&Build>, folder: &Path) -> Result<Run> {
    let mut command = match header {
        Some(header) => recipe.command_with(&[Path::new("-I"), &header.folder]),
        None => recipe.command(),
    };
    match recipe.language {
        Language::Java => return java::compile(recipe, folder),
        Language::Python => {}
        _ => _ = command.arg("-o").arg(folder.join(MAIN)),
    }
    recipe::compile(command, folder)
}

/// Makes `program` run what was built.
fn ready(
    mut program: Box<Program>,
    recipe: &Recipe,
    inputs: Option<Inputs>,
    build: Build,
) -> Result<Built> {
    let (mode, arguments) = (program.options.mode, &mut program.arguments);
    program.executable = match recipe.language {
        Language::Java => {
            let usual = "-XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:-UsePerfData \
                 -Dfile.encoding=UTF-8";
            arguments.extend(usual.split(' ').map(OsString::from));
            arguments.push(format!("-D{}=true", mode.defined_name()).into());
            if mode == Mode::Debug {
                arguments.push("-ea".into());
            }
            arguments.push("-cp".into());
            let folder = program._link.insert(java::link_to(&build.folder)?);
            arguments.push(folder.join(java::LINK).into());
            let names = java_names::names(&read_text(&recipe.source)?);
            arguments.push(names.main_class.into());
            PathBuf::from("java")
        }
        Language::Python => {
            arguments.push("-B".into());
            arguments.extend(recipe.flags.iter().map(OsString::from));
            arguments.push(recipe.source.clone().into());
            recipe.compiler.clone()
        }
        _ => build.folder.join(MAIN),
    };
    let is_alone = recipe.language == Language::Java && !java::used_helpers(&build.folder);
    if let Some(inputs) = inputs.filter(|_| !is_alone) {
        program.companions = inputs.companions_of(&recipe.source);
    }
    program.warnings = read_text(&build.folder.join(WARNINGS))?;
    program._build = Some(build);
    Ok(Built::Ready(program))
}

impl Program {
    pub fn is_for_debugging(&self) -> bool {
        self.options.mode == Mode::Debug
    }

    pub fn command(&self, limits: Limits) -> Command {
        if limits.memory == Limits::NONE.memory {
            return self.command_with_heap(&[], limits);
        }
        self.command_with_heap(&java::heaps(limits.memory)[0], limits)
    }

    /// To try after MLE, where the way of starting a program decides how much memory it takes.
    pub fn commands_with_other_heaps(&self, limits: Limits) -> Vec<Command> {
        if self.language != Language::Java {
            return Vec::new();
        }
        let others = &java::heaps(limits.memory)[1..];
        others
            .iter()
            .map(|heap| self.command_with_heap(heap, limits))
            .collect()
    }

    fn command_with_heap(&self, heap: &[String], limits: Limits) -> Command {
        let mut command = Command::new(&self.executable);
        // The JVM sizes its own stacks, to at most 1 GB, and its heap by the machine.
        if self.language == Language::Java {
            command.env("LC_ALL", "C.UTF-8").args(heap);
            command.arg(format!("-Xss{}m", (limits.stack / MB).clamp(1, 1024)));
        }
        command.args(&self.arguments);
        self.options.mode.set_variables(&mut command);
        command
    }

    /// The same without a buffer on stdout, where that can be had. It is slower.
    pub fn unbuffered_command(&self, limits: Limits) -> Option<Command> {
        match self.language {
            Language::Python => {
                let mut command = self.command(limits);
                command.env("PYTHONUNBUFFERED", "1");
                Some(command)
            }
            // stdbuf preloads a library, and with one AddressSanitizer refuses to start.
            Language::C | Language::Cpp if self.options.mode == Mode::Judge => {
                let mut command = Command::new(shell::find_program("stdbuf".as_ref())?);
                command.arg("-o0").arg(&self.executable);
                self.options.mode.set_variables(&mut command);
                Some(command)
            }
            _ => None,
        }
    }
}
