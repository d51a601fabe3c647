//! Everything that a build depends on, so that an earlier one is used only if it is the same.
//!
//! The compiler is asked afresh each time which files it would read. So a new header that
//! hides another is seen as well as an edited one.

use super::cache::{stamp, Key};
use super::recipe::{Recipe, COMPILE_LIMITS};
use super::{java, Language};
use crate::judge::files::{read, Result};
use crate::judge::run::limits::Limits;
use crate::judge::run::process;
use crate::judge::shell;
use std::collections::btree_map::{BTreeMap, Entry};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

/// A listing that takes longer is given up, and the compile itself then shows why.
const LISTING_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(5),
    ..Limits::of_tool(Duration::from_secs(15))
};

/// These change what a compiler does, unseen in its command and in its list of files.
const VARIABLES: [&str; 6] = [
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "LIBRARY_PATH",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "RUSTC_BOOTSTRAP",
];

/// A source with one of these depends on a file that no listing shows, or on the clock.
const UNKNOWABLE: [&str; 6] = [
    "__has_include",
    ".incbin",
    ".include",
    "__TIME__",
    "__DATE__",
    "__TIMESTAMP__",
];

pub struct Inputs {
    command: String,
    /// The compiler, and what it listed.
    description: String,
    pub files: Vec<PathBuf>,
    /// If not, the source must be compiled every time.
    pub is_complete: bool,
}

/// Whether the command succeeds, and what it says. `make test` builds many sources with one
/// compiler, which is asked each question only once.
fn ask_once(command: Command) -> Result<(bool, String)> {
    static KNOWN: Mutex<BTreeMap<String, (bool, String)>> = Mutex::new(BTreeMap::new());
    match KNOWN.lock().unwrap().entry(format!("{command:?}")) {
        Entry::Occupied(known) => Ok(known.get().clone()),
        Entry::Vacant(unknown) => {
            let run = process::output(command, "", COMPILE_LIMITS)?;
            Ok(unknown.insert((run.succeeded(), run.said())).clone())
        }
    }
}

/// Tells one compiler from another. An error if it is missing or does not work.
pub fn identify_compiler(recipe: &Recipe) -> Result<String> {
    let mut command = recipe.bare_command();
    command.arg(match recipe.language {
        Language::Java => "-version", // JDK 8 knows no other spelling
        _ => "--version",
    });
    let shown = shell::show(&command);
    let (succeeded, version) = ask_once(command)?;
    if !succeeded {
        return Err(format!("`{shown}` failed\n{}", version.trim_end()));
    }
    // A wrapper may be rewritten and keep its version, or stay and run another compiler.
    let file = shell::find_program(&recipe.compiler).and_then(|path| stamp(&path));
    let variables = VARIABLES.map(env::var_os);
    Ok(format!("{version} {file:?} {variables:?}"))
}

impl Inputs {
    /// None if the compiler does not list them.
    pub fn of_source(recipe: &Recipe, compiler: &str) -> Result<Option<Inputs>> {
        let mut command = recipe.command();
        let files = match recipe.language {
            Language::C | Language::Cpp => {
                command.args(["-M", "-MF", "-"]);
                return Inputs::listed_by(command, "", recipe, compiler);
            }
            Language::Rust if may_read_more(&read(&recipe.source)?) => {
                // An old rustc would take `-` for a file's name.
                command.arg("--emit=dep-info=/dev/stdout");
                return Inputs::listed_by(command, "", recipe, compiler);
            }
            Language::Java => java::with_helpers(&recipe.source)?,
            _ => vec![recipe.source.clone()],
        };
        Ok(Some(Inputs {
            command: format!("{command:?}"),
            description: compiler.to_string(),
            files,
            is_complete: !flags_name_other_files(recipe),
        }))
    }

    /// From a command that, given `stdin`, prints a rule for make.
    pub fn listed_by(
        command: Command,
        stdin: &str,
        recipe: &Recipe,
        compiler: &str,
    ) -> Result<Option<Inputs>> {
        let shown = format!("{command:?}");
        let run = process::output(command, stdin, LISTING_LIMITS)?;
        let rule = String::from_utf8_lossy(&run.stdout);
        let names = prerequisites(&rule);
        if !run.succeeded() || names.is_empty() {
            return Ok(None);
        }
        Ok(Some(Inputs {
            command: shown,
            // rustc's rule ends with the values of the variables that `env!` read.
            description: format!("{compiler} {rule}"),
            files: names.iter().map(|name| recipe.folder.join(name)).collect(),
            is_complete: !flags_name_other_files(recipe)
                && !has_own_precompiled_header(recipe, &names),
        }))
    }

    /// The user's own files besides `source`, each by its path from the source's folder if it can be.
    pub fn companions_of(&self, source: &Path) -> Vec<String> {
        let folder = source.with_file_name("");
        let here = env::current_dir().unwrap_or_default();
        let mut names = BTreeSet::new();
        for file in &self.files {
            if file != source && !is_the_systems(file) {
                let name = file.strip_prefix(&folder).or(file.strip_prefix(&here));
                let name = name.unwrap_or(file);
                names.insert(name.display().to_string());
            }
        }
        Vec::from_iter(names)
    }

    /// The same as long as nothing changes. None if that cannot be told.
    pub fn key(&self) -> Option<Key> {
        if !self.is_complete {
            return None;
        }
        let mut hasher = DefaultHasher::new();
        knowable(self.command.as_bytes())?.hash(&mut hasher);
        let command = hasher.finish();
        knowable(self.description.as_bytes())?.hash(&mut hasher);
        for file in &self.files {
            file.hash(&mut hasher);
            // The system's headers are megabytes, and are not edited twice in an instant.
            if is_the_systems(file) {
                stamp(file)?.hash(&mut hasher);
            } else if file.is_file() {
                knowable(&fs::read(file).ok()?)?.hash(&mut hasher);
            } else {
                return None;
            }
        }
        Some(Key {
            command,
            contents: hasher.finish(),
        })
    }
}

/// A Rust source can read another file, or a variable, only through one of these words.
/// Most have none, and asking rustc takes longer than running a case.
fn may_read_more(source: &[u8]) -> bool {
    const WORDS: [&str; 6] = [
        "mod",
        "include",
        "include_str",
        "include_bytes",
        "env",
        "option_env",
    ];
    let text = String::from_utf8_lossy(source);
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.any(|word| WORDS.contains(&word))
}

fn knowable(bytes: &[u8]) -> Option<&[u8]> {
    let text = String::from_utf8_lossy(bytes);
    (!UNKNOWABLE.iter().any(|word| text.contains(word))).then_some(bytes)
}

/// Whether it belongs to the system or to a compiler, wherever that is installed.
fn is_the_systems(file: &Path) -> bool {
    let places = [
        "/usr/include/",
        "/usr/local/include/",
        "/opt/homebrew/",
        "/nix/store/",
        "/lib/gcc/",
        "/lib64/gcc/",
        "/lib/clang/",
        "/lib64/clang/",
        "/include/c++/",
        ".sdk/SDKSettings.json", // Apple's clang lists it for every source
    ];
    places
        .iter()
        .any(|place| file.to_string_lossy().contains(place))
}

/// gcc reads a `NAME.gch` in place of `NAME` wherever it looks for that, but lists only `NAME`.
fn has_own_precompiled_header(recipe: &Recipe, headers: &[String]) -> bool {
    let mut folders = vec![recipe.source.with_file_name(""), recipe.folder.clone()];
    for flag in &recipe.flags {
        folders.push(recipe.folder.join(flag.strip_prefix("-I").unwrap_or(flag)));
    }
    folders.retain(|folder| folder.is_dir());
    for header in headers {
        let precompiled = format!("{header}.gch");
        // Its whole path, and each shorter one by which it may have been included.
        let mut names = vec![&precompiled[..]];
        names.extend(
            precompiled
                .rmatch_indices('/')
                .take(2)
                .map(|(at, _)| &precompiled[at + 1..]),
        );
        for folder in &folders {
            if names.iter().any(|name| folder.join(name).exists()) {
                return true;
            }
        }
    }
    false
}

/// Whether the flags bring in a library, a second source or the like, which no listing shows.
fn flags_name_other_files(recipe: &Recipe) -> bool {
    const FOR_HEADERS: [&str; 5] = ["-I", "-isystem", "-iquote", "-idirafter", "-include"];
    const FOR_OTHER_FILES: [&str; 7] = ["-l", "-L", "-B", "-T", "@", "--extern", "-fprofile"];
    let mut previous = "";
    for flag in &recipe.flags {
        let is_listed = FOR_HEADERS.contains(&previous) || flag == "-lm";
        let is_a_file = |piece: &str| !piece.is_empty() && recipe.folder.join(piece).exists();
        let names_a_file = FOR_OTHER_FILES.iter().any(|start| flag.starts_with(start))
            || is_a_file(flag)
            || flag.split(['=', ',', ':']).any(is_a_file);
        if names_a_file && !is_listed {
            return true;
        }
        previous = flag;
    }
    false
}

/// The names after the colon in `target: one two`.
fn prerequisites(rules: &str) -> Vec<String> {
    // No name holds a NUL, so that can stand for a space within one.
    let rules = rules.replace("\\\n", " ").replace("\\ ", "\0");
    let rules = rules.replace("\\#", "#").replace("$$", "$");
    let mut names = Vec::new();
    for line in rules.lines().filter(|line| !line.starts_with("# ")) {
        let (_target, list) = line.split_once(": ").unwrap_or_default();
        names.extend(list.split(' '));
    }
    names.retain(|name| !name.is_empty());
    names.iter().map(|name| name.replace('\0', " ")).collect()
}
