//! `make run`: one program on one input, with no limits and nothing else on stdout.
//! On a case of an interactive problem it runs the exchange, which needs limits to end.

use super::submission::{self, Submission};
use crate::judge::build::{self, Built, Program};
use crate::judge::data::cases::Case;
use crate::judge::data::channels::Io;
use crate::judge::data::sets::Sets;
use crate::judge::explain;
use crate::judge::files::{create, is_one_of, open, read, Result};
use crate::judge::report::{listed, to_stderr, to_stdout};
use crate::judge::run::job::{STDIN, STDOUT};
use crate::judge::run::limits::{Limit, Limits};
use crate::judge::run::sys::Usage;
use crate::judge::run::workplace::Workplace;
use crate::judge::run::{sys, watch, words};
use crate::settings::Settings;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

pub fn run(settings: &Settings) -> Result<bool> {
    let source = submission::source(settings)?;
    if settings.was_saved_last {
        to_stderr(submission::title(settings, &source, false));
    }
    for note in settings.notes.iter().chain(&settings.origins) {
        to_stderr(note);
    }
    match case_for_the_interactor(settings)? {
        Some(case) => run_exchange(settings, &source, &case),
        None => run_alone(settings, &source),
    }
}

/// None, with the reason, if it does not compile.
fn compile(settings: &Settings, source: &Path) -> Result<Option<Program>> {
    let options = submission::options(settings);
    match build::build(source, &options, build::announce_on_stderr)? {
        Built::Ready(program) => Ok(Some(*program)),
        Built::Failed(why) => {
            to_stderr(why.trim_end());
            Ok(None)
        }
    }
}

/// The case whose input `IN` is, if the problem is interactive.
fn case_for_the_interactor(settings: &Settings) -> Result<Option<Case>> {
    let (Some(_), Some(input)) = (&settings.interactor, &settings.input) else {
        return Ok(None);
    };
    let is_that_case = |case: &Case| is_one_of(input, &case.inputs) && case.messages.is_empty();
    Ok(Sets::of(&settings.problem)?
        .all_cases()
        .into_iter()
        .find(is_that_case))
}

fn run_exchange(settings: &Settings, source: &Path, case: &Case) -> Result<bool> {
    to_stderr(format!(
        "input: {}, for the interactor",
        case.input.display()
    ));
    let Some(program) = compile(settings, source)? else {
        return Ok(false);
    };
    let submission = Submission::new(program, settings)?;
    let judge = submission.judge(settings);
    let trial = judge.try_on(judge.load(case)?)?;
    if let Some(exchange) = &trial.exchange {
        to_stdout(exchange.all_lines().trim_end());
        let path = exchange.keep(judge.problem, &case.name)?;
        to_stderr(format!("the whole exchange is in {}", path.display()));
        to_stderr(explain::story(&judge, &trial, exchange).trim_end());
    }
    print_usage(
        &submission.program,
        trial.run.ending.usage,
        submission.limits,
    );
    Ok(trial.passed())
}

fn run_alone(settings: &Settings, source: &Path) -> Result<bool> {
    // What is typed or piped reaches a solution in `src/bin/` as it comes.
    let is_stored = |path: &Path| path != Path::new("-") && path.is_file();
    let may_want_a_file = settings.input.as_deref().is_none_or(is_stored)
        || settings.source.is_some()
        || settings.input_file.is_some();
    let io = match settings.io {
        None if !may_want_a_file => Io::Stdin,
        _ => settings.channels().io,
    };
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

    let Some(program) = compile(settings, source)? else {
        return Ok(false);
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
    let of_the_problem = submission::limits(settings, program.language);
    let mut command = command_in(&place, &program, of_the_problem);
    command.stdin(stdin).stdout(stdout);
    drop(copy); // a child's peak memory starts from its parent's size
    let (status, usage) = watch::in_foreground(&mut command)?;

    if status.code().is_none() {
        let signal = words::describe(status);
        to_stderr(format!("{}: ended by {signal}", settings.problem));
    }
    // An answer in a file is shown unless that way was forbidden.
    place.channels = settings.channels();
    let mut answered = show_files(&place)?;
    // Typed input cannot be given a second time.
    if answered && status.success() && io != Io::Stdin {
        answered = !answers_on_stdout_instead(&place, &program, of_the_problem)?;
    }
    let _ = io::stdout().flush();
    print_usage(&program, usage, of_the_problem);
    Ok(status.success() && answered)
}

/// Of the problem's limits, only that of the stack applies.
fn command_in(place: &Workplace, program: &Program, limits: Limits) -> Command {
    let stack = limits.stack;
    let mut command = program.command(Limits {
        stack,
        ..Limits::NONE
    });
    command.current_dir(&place.folder);
    sys::allow_stack(&mut command, stack);
    command
}

/// Whether it left its output file empty, and printed something. Its stdout went to the terminal
/// unseen, since through a pipe C would hold it back. So it is run again to find out.
fn answers_on_stdout_instead(place: &Workplace, program: &Program, limits: Limits) -> Result<bool> {
    if !place.answers_in_file() || !place.has_empty_output_file() {
        return Ok(false);
    }
    let printed = place.scratch.join(STDOUT);
    let mut again = command_in(place, program, limits);
    again
        .stdin(open(&place.scratch.join(STDIN))?)
        .stdout(create(&printed)?)
        .stderr(Stdio::null());
    watch::in_foreground(&mut again)?;
    if read(&printed)?.trim_ascii().is_empty() {
        return Ok(false);
    }
    to_stderr(format!(
        "note: the answer belongs in {}, which the program left empty. \
         What it printed to stdout is not its answer.",
        place.channels.output_file
    ));
    Ok(true)
}

fn print_usage(program: &Program, usage: Usage, limits: Limits) {
    let mut line = format!("used: {} of CPU time, {}", usage.time(), usage.peak());
    if program.is_for_debugging() {
        return to_stderr(format!("{line}; {}", submission::NOT_A_JUDGES));
    }
    for (is_over, name, limit) in [
        (usage.cpu > limits.cpu, "time", Limit::Cpu),
        (usage.memory > limits.memory, "memory", Limit::Memory),
    ] {
        if is_over {
            let amount = limits.amount(limit);
            line += &format!("; that is over the {name} limit of {amount}");
        }
    }
    to_stderr(line);
}

/// Says which input is used. None is stdin.
fn open_input(settings: &Settings, io: Io) -> Result<Option<std::fs::File>> {
    // A case's input is for the interactor, so here the user plays that part.
    let by_hand = settings.interactor.as_ref().map(|_| Path::new("-"));
    if by_hand.is_some() && settings.input.is_none() {
        to_stderr(
            "You play the judge. To run the interactor instead, name a case's input with IN=.",
        );
    }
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
