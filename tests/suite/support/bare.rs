//! Compiles as a judge does: the file alone in an empty folder, with bare rustc.

use super::solution::check_on_stdin;
use crate::judge::{cases, read, scratch::Scratch, shell, write, Result};
use std::path::Path;
use std::process::Command;

/// "2015" stands for no edition flag, as on Hydro.
pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];

/// The folder with the binary `main`, and the compiler's warnings.
pub fn compile(rustc: &Path, source: &[u8], edition: &str) -> Result<(Scratch, String)> {
    let folder = Scratch::for_building()?;
    write(&folder.join("main.rs"), source)?;
    let mut command = Command::new(rustc);
    if edition != "2015" {
        command.args(["--edition", edition]);
    }
    let output = shell::output(command.arg("main.rs").current_dir(&*folder))?;
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    output
        .status
        .success()
        .then(|| (folder, messages.clone()))
        .ok_or(messages)
}

/// Compiles a solution and runs its samples. Returns the compiler's warnings.
pub fn submit(rustc: &Path, problem: &str, edition: &str) -> Result<String> {
    let path = cases::source_of(problem);
    let attempt = || {
        let source = read(&path)?;
        if source.len() >= 50_000 {
            return Err(format!(
                "it has {} bytes; judges want under 50,000",
                source.len()
            ));
        }
        let (folder, warnings) = compile(rustc, &source, edition)?;
        let cases = cases::in_tree(&cases::folder_of(problem))?;
        let mut samples = cases.iter().filter(|case| case.is_sample());
        samples.try_for_each(|sample| check_on_stdin(&folder.join("main"), sample))?;
        Ok(warnings)
    };
    attempt().map_err(|fault| format!("{} alone, edition {edition}: {fault}", path.display()))
}

/// The faults of a solution that must compile without a warning in each of `editions`.
pub fn faults_in(editions: &[&str], rustc: &Path, problem: &str) -> Vec<String> {
    let fault = |edition: &&str| match submit(rustc, problem, edition) {
        Ok(warnings) if warnings.is_empty() => None,
        Ok(warnings) => Some(format!("{problem}, edition {edition}:\n{warnings}")),
        Err(fault) => Some(fault),
    };
    editions.iter().filter_map(fault).collect()
}
