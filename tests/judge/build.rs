//! Turns a source file into something to run, with the flags that judges use.

use super::{absolute, cannot, java, read, scratch::Scratch, shell, write, Result};
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
    Executable,
}

impl Language {
    pub fn of(source: &Path) -> Result<Language> {
        let metadata = source.metadata().map_err(cannot("read", source))?;
        Ok(
            match source.extension().and_then(|extension| extension.to_str()) {
                _ if !metadata.is_file() => return Err(format!("{} is no file", source.display())),
                Some("rs") => Language::Rust,
                Some("c") => Language::C,
                Some("cpp" | "cc" | "cxx") => Language::Cpp,
                Some("java") => Language::Java,
                Some("py") => Language::Python,
                _ if metadata.permissions().mode() & 0o111 != 0 => Language::Executable,
                _ => {
                    let known = ".rs, .c, .cpp, .java or .py";
                    return Err(format!(
                        "{} is neither executable nor {known}",
                        source.display()
                    ));
                }
            },
        )
    }
}

pub struct Program {
    pub language: Language,
    /// The compile command as it would be typed; none for an executable.
    pub compile_line: Option<String>,
    /// The compiler's errors or warnings.
    pub messages: String,
    /// False is a compile error.
    pub compiled: bool,
    launch: Vec<OsString>,
    _built_in: Scratch,
}

impl Program {
    /// `flags` come after the usual ones, and so win. Nothing is written beside `source`.
    pub fn build(source: &Path, flags: &[String]) -> Result<Program> {
        let (language, folder) = (Language::of(source)?, Scratch::for_building()?);
        let (compiler, launch) = recipe(language, &absolute(source)?, flags, &folder)?;
        let compile_line = compiler.as_ref().map(shell::show);
        let (mut compiled, mut messages) = (true, String::new());
        if let Some(mut compiler) = compiler {
            let output = shell::output(&mut compiler)?;
            compiled = output.status.success();
            messages = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
            if language == Language::Java {
                let copy = compiler
                    .get_args()
                    .last()
                    .unwrap_or_default()
                    .to_string_lossy();
                messages = messages.replace(&*copy, &source.to_string_lossy());
            }
        }
        Ok(Program {
            language,
            compile_line,
            messages,
            compiled,
            launch,
            _built_in: folder,
        })
    }

    /// The JVM is told the memory limit, or it would size its heap by the machine.
    pub fn command(&self, memory_limit: Option<u64>) -> Command {
        let mut command = Command::new(&self.launch[0]);
        if self.language == Language::Java {
            command.env("LC_ALL", "C.UTF-8");
            command.args(memory_limit.map(|bytes| format!("-Xmx{}m", (bytes >> 20).max(8))));
        }
        command.args(&self.launch[1..]).env("ONLINE_JUDGE", "1");
        command
    }
}

/// The compiler's command, and the words that start the result.
fn recipe(
    language: Language,
    source: &Path,
    flags: &[String],
    folder: &Path,
) -> Result<(Option<Command>, Vec<OsString>)> {
    let words = |line: &str| line.split(' ').map(OsString::from).collect::<Vec<_>>();
    let command = |line: &str| {
        let words = words(line);
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    };
    let native = |line: &str, libraries: &[&str]| {
        let (mut compiler, binary) = (command(line), folder.join("main"));
        compiler
            .arg(source)
            .arg("-o")
            .arg(&binary)
            .args(libraries)
            .args(flags);
        (Some(compiler), vec![binary.into()])
    };
    Ok(match language {
        Language::C => native("gcc -O2 -std=gnu17 -Wall -DONLINE_JUDGE", &["-lm"]),
        Language::Cpp => native("g++ -O2 -std=gnu++17 -Wall -DONLINE_JUDGE", &[]),
        Language::Rust => {
            // rustc refuses a second edition, and a crate named after `my file.rs`.
            let has_edition = flags.iter().any(|flag| flag.starts_with("--edition"));
            let edition = if has_edition { "" } else { " --edition 2021" };
            native(
                &format!("rustc{edition} -C opt-level=2 --cfg ONLINE_JUDGE --crate-name main"),
                &[],
            )
        }
        Language::Java => {
            // A copy, to have the name that javac wants and comments that it can decode.
            let text = String::from_utf8_lossy(&read(source)?).replace('\u{feff}', "");
            let names = java::names(&text);
            write(&folder.join(&names.file), text)?;
            let mut compiler = command("javac -encoding UTF-8 -d");
            compiler
                .arg(folder)
                .args(flags)
                .arg(folder.join(names.file))
                .env("LC_ALL", "C.UTF-8");
            let mut launch = words("java -Xss64m -XX:+UseSerialGC -XX:-UsePerfData");
            launch.extend(words("-Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp"));
            launch.extend([folder.into(), names.main_class.into()]);
            (Some(compiler), launch)
        }
        Language::Python => {
            let mut checker = command("python3 -B");
            checker.args(flags).args(["-m", "py_compile"]).arg(source);
            checker.env("PYTHONPYCACHEPREFIX", folder);
            let mut launch = words("python3 -B");
            launch.extend(flags.iter().map(OsString::from).chain([source.into()]));
            (Some(checker), launch)
        }
        Language::Executable if flags.is_empty() => (None, vec![source.into()]),
        Language::Executable => return Err("FLAGS is for a compiler; SRC is an executable".into()),
    })
}
