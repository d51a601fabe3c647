//! What a judged program gets of the shell's variables. Any other might change its verdict:
//! `RUST_BACKTRACE` costs memory, `PYTHONUNBUFFERED` hides a missing flush, and a program may
//! itself look for a `LOCAL`.

use std::env;
use std::process::Command;

/// These say where things are installed.
const KEPT: [&str; 9] = [
    "PATH",
    "HOME",
    "TMPDIR",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "JAVA_HOME",
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONUSERBASE",
];

/// `python3` or `java` may be a version manager's stand-in, which needs its own variables.
const MANAGERS: [&str; 4] = ["PYENV_", "JENV_", "ASDF_", "MISE_"];

/// The variables that were set for this command stay.
pub fn shelter(command: &mut Command) {
    command.env("LANG", "C.UTF-8"); // for a program that asks the locale how text is encoded
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        let is_kept = KEPT.contains(&&*text)
            || MANAGERS.iter().any(|start| text.starts_with(start))
            || command.get_envs().any(|(own, _)| own == name);
        if !is_kept {
            command.env_remove(&name);
        }
    }
}
