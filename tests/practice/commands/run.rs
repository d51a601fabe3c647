//! `make run`: one program on one input, with no limits and nothing else on stdout.

use super::submission;
use crate::judge::build::{self, Built};
use crate::judge::data::channels::Io;
use crate::judge::data::sets::Sets;
use crate::judge::files::{open, Result};
use crate::judge::report::{listed, to_stderr};
use crate::judge::run::job::STDIN;
use crate::judge::run::limits::Limits;
use crate::judge::run::workplace::Workplace;
use crate::judge::run::{sys, watch, words};
use crate::settings::Settings;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::Stdio;

pub fn run(settings: &Settings) -> Result<bool> {
    let problem = &settings.problem;
    let source = submission::source(settings)?;
    // Someone else's program may want its input in either way.
    let may_want_a_file = settings.source.is_some() || settings.input_file.is_some();
    let usual_io = if may_want_a_file && settings.interactor.is_none() {
        Io::Both
    } else {
        Io::Stdin
    };
    let io = settings.io.unwrap_or(usual_io);
    for note in settings.notes.iter().chain(&settings.origins) {
        to_stderr(note);
    }
    let mut input = open_input(settings, io)?;
    // Only an input that is needed as a file is read here: another may be endless.
    let mut copy = Vec::new();
    if io != Io::Stdin {
        let outcome = match &mut input {
            Some(file) => file.read_to_end(&mut copy),
            None => io::stdin().read_to_end(&mut copy),
        };
        outcome.map_err(|error| format!("cannot read the input: {error}"))?;
    }

    let program = match build::build(
        &source,
        &submission::options(settings),
        build::announce_on_stderr,
    )? {
        Built::Ready(program) => program,
        Built::Failed(why) => {
            to_stderr(why.trim_end());
            return Ok(false);
        }
    };
    let mut place = Workplace::new(settings.channels().with(io), &copy)?;
    let stdin = match input {
        _ if io != Io::Stdin => Stdio::from(open(&place.scratch.join(STDIN))?),
        Some(file) => Stdio::from(file),
        None => Stdio::inherit(),
    };
    // In file mode, what it prints is no answer.
    let stdout = if io == Io::File {
        Stdio::from(io::stderr())
    } else {
        Stdio::inherit()
    };
    let stack = submission::limits(settings, program.language).stack;
    let limits = Limits {
        stack,
        ..Limits::NONE
    };
    let mut command = program.command(limits);
    command
        .current_dir(&place.folder)
        .stdin(stdin)
        .stdout(stdout);
    sys::allow_stack(&mut command, stack);
    drop(copy); // a child's peak memory starts from its parent's size
    let (status, usage) = watch::in_foreground(&mut command)?;

    if status.code().is_none() {
        to_stderr(format!("{problem}: ended by {}", words::describe(status)));
    }
    // An answer in a file is shown unless that way was forbidden.
    place.channels = settings.channels();
    let answered = show_files(&place)?;
    let _ = io::stdout().flush();
    to_stderr(format!(
        "used: {} of CPU time, {}",
        usage.time(),
        usage.peak()
    ));
    Ok(status.success() && answered)
}

/// Says which input is used. None is stdin.
fn open_input(settings: &Settings, io: Io) -> Result<Option<std::fs::File>> {
    // A case's input is for the interactor, so here the user plays that part.
    let by_hand = settings.interactor.as_ref().map(|_| Path::new("-"));
    match settings.input.as_deref().or(by_hand) {
        Some(path) if path == Path::new("-") => {
            to_stderr(match (io::stdin().is_terminal(), io) {
                (false, _) => "input: stdin",
                (true, Io::Stdin) => "input: stdin. It reads as you type; Ctrl-D ends the input.",
                (true, _) => "input: stdin. Type it, then Ctrl-D on a new line. With IO=stdin it reads as you type.",
            });
            Ok(None)
        }
        Some(path) => {
            let file = open(path)?;
            to_stderr(format!("input: {}", path.display()));
            Ok(Some(file))
        }
        None => {
            let set = settings.set.as_deref();
            let sets = Sets::of(&settings.problem)?;
            let cases = sets.cases(set)?;
            let Some(first) = cases.first() else {
                let folder = sets.folder(set);
                return Err(format!(
                    "{} has no cases: give an input with IN=",
                    folder.display()
                ));
            };
            let file = open(&first.input)?;
            to_stderr(format!(
                "input: {} (for stdin, add IN=-)",
                first.input.display()
            ));
            Ok(Some(file))
        }
    }
}

/// Prints the answer if it is in a file, and names the other files. False if it is missing.
fn show_files(place: &Workplace) -> Result<bool> {
    let others = place.other_files();
    if !others.is_empty() {
        to_stderr(format!(
            "note: the program wrote {}; that is not its answer, and is not kept.\n{}",
            listed(&others),
            place.channels.expectation()
        ));
    }
    if !place.answers_in_file() {
        return Ok(true);
    }
    place.scratch.check_room()?;
    if !place.has_output_file() {
        to_stderr(format!(
            "note: the answer belongs in {}, which the program did not write",
            place.channels.output_file
        ));
        return Ok(false);
    }
    match io::stdout().write_all(&place.answer(b"")?) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(true),
    }
}
