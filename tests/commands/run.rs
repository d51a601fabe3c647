//! `make run`: one program on one input, with no limits and nothing else on stdout.

use super::settings;
use crate::judge::{
    build::Program, cases, open, read, scratch::Scratch, shell, sys, write, Result,
};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub fn run() -> Result<bool> {
    let problem = settings::problem()?;
    let path = settings::path("IN").map_or_else(|| first_sample(&problem), Ok)?;
    let path = Some(&*path).filter(|&path| path != Path::new("-"));
    if path.is_none() && io::stdin().is_terminal() {
        eprintln!("Type the input, then Ctrl-D on a new line.");
    }
    let stdin = path.map(open).transpose()?;
    // Someone else's program may want the input as a file, so it is needed twice.
    let source = settings::path("SRC");
    let copy = source
        .as_ref()
        .map(|_| read_all(stdin.as_ref()))
        .transpose()?;

    sys::become_host();
    let source = source.unwrap_or_else(|| cases::source_of(&problem));
    let program = Program::build(&source, &settings::flags()?)?;
    if !program.compiled {
        eprintln!(
            "{}\n{}",
            program.compile_line.unwrap_or_default(),
            program.messages.trim_end()
        );
        return Ok(false);
    }
    let (folder, mut command) = (Scratch::temporary()?, program.command(None));
    if let Some(input) = copy {
        let [as_file, as_stdin] =
            [&format!("{problem}.in"), ".stdin"].map(|name| folder.join(name));
        write(&as_file, &input)?;
        write(&as_stdin, &input)?;
        command.stdin(open(&as_stdin)?);
    } else if let Some(file) = stdin {
        command.stdin(file);
    }
    let status = attend(command.current_dir(&*folder))?;
    let answer = folder.join(format!("{problem}.out"));
    if answer.is_file() {
        let unwritten = |error| format!("cannot write the output: {error}");
        io::stdout().write_all(&read(&answer)?).map_err(unwritten)?;
    }
    if status.code().is_none() {
        eprintln!("{problem}: ended by {}", sys::describe(status));
    }
    Ok(status.success())
}

fn first_sample(problem: &str) -> Result<PathBuf> {
    let folder = cases::folder_of(problem);
    let first = cases::in_folder(&folder)?
        .into_iter()
        .next()
        .map(|case| case.input);
    first.ok_or(format!(
        "{} has no cases: give an input with IN=",
        folder.display()
    ))
}

fn read_all(file: Option<&File>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match file {
        Some(mut file) => file.read_to_end(&mut bytes),
        None => io::stdin().read_to_end(&mut bytes),
    }
    .map_err(|error| format!("cannot read the input: {error}"))?;
    Ok(bytes)
}

/// The program stays in our process group, so that it may use the terminal.
fn attend(command: &mut Command) -> Result<ExitStatus> {
    let mut child = command
        .spawn()
        .map_err(|error| shell::not_started(command, &error))?;
    loop {
        if sys::interruption().is_some() {
            let _ = child.kill();
        }
        match child
            .try_wait()
            .map_err(|error| format!("cannot wait for the program: {error}"))?
        {
            Some(status) => return Ok(status),
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}
