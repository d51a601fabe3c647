//! Runs a guest once, within limits, and leaves none of its process group behind.
//!
//! The guest gets files rather than pipes. So nothing blocks when it never reads
//! its input, or when a child that it started keeps its output open.

use super::{build::Program, cannot, open, scratch::Scratch, shell, sys, write, Result};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const MB: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
pub struct Limits {
    /// By the wall clock, so that a program that waits for ever is stopped too.
    pub time: Duration,
    pub memory: u64,
    /// For each of stdout, stderr and the output file.
    pub output: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

/// Where the input is offered, and where the answer is looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Io {
    Both,
    Stdin,
    File,
}

pub struct Run {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    pub time: Duration,
    pub memory: Option<u64>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// `<problem>.out`, if the guest made it.
    pub file: Option<Vec<u8>>,
}

pub fn run(program: &Program, problem: &str, input: &[u8], io: Io, limits: Limits) -> Result<Run> {
    let scratch = Scratch::temporary()?;
    let [work, stdin, stdout, stderr] = ["work", "0", "1", "2"].map(|name| scratch.join(name));
    fs::create_dir(&work).map_err(cannot("create", &work))?;
    write(&stdin, if io == Io::File { &[] } else { input })?;
    if io != Io::Stdin {
        write(&work.join(format!("{problem}.in")), input)?;
    }
    let create = |path| File::create(path).map_err(cannot("create", path));
    let mut command = program.command(Some(limits.memory));
    command.stdin(open(&stdin)?);
    command
        .stdout(create(&stdout)?)
        .stderr(create(&stderr)?)
        .current_dir(&work)
        .process_group(0);

    sys::forget_own_peak();
    let start = Instant::now();
    let guest = command
        .spawn()
        .map_err(|error| shell::not_started(&command, &error))?
        .id() as i32;
    let outputs = [stdout, stderr, work.join(format!("{problem}.out"))];
    watch(guest, start, limits, outputs)
}

/// A thread waits, so that the guest's end is seen at once; this one checks the limits.
fn watch(guest: i32, start: Instant, limits: Limits, outputs: [PathBuf; 3]) -> Result<Run> {
    let over = |time, memory| {
        let too_long = |path: &PathBuf| path.metadata().is_ok_and(|m| m.len() > limits.output);
        match () {
            () if outputs.iter().any(too_long) => Some(Limit::Output),
            () if memory > Some(limits.memory) => Some(Limit::Memory),
            () if time > limits.time => Some(Limit::Time),
            () => None,
        }
    };
    let (sender, ended) = mpsc::channel();
    std::thread::spawn(move || sender.send((sys::wait(guest), start.elapsed())));
    let (mut exceeded, mut memory) = (None, None);
    let (outcome, time) = loop {
        if let Ok(end) = ended.recv_timeout(POLL) {
            break end;
        }
        memory = memory.max(sys::resident(guest));
        exceeded = exceeded.or_else(|| over(start.elapsed(), memory));
        if exceeded.is_some() || sys::interruption().is_some() {
            sys::kill_group(guest);
            sys::kill_process(guest);
        }
    };
    sys::kill_group(guest);
    while sys::wait(-guest).is_ok() {}
    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    let (status, peak) =
        outcome.map_err(|error| format!("cannot wait for the program: {error}"))?;
    let memory = memory.max(peak);
    let exceeded = exceeded.or_else(|| over(time, memory));
    let [stdout, stderr, file] = outputs.map(|path| head(&path, limits.output));
    let [stdout, stderr] = [stdout, stderr].map(Option::unwrap_or_default);
    Ok(Run {
        status,
        exceeded,
        time,
        memory,
        stdout,
        stderr,
        file,
    })
}

/// The start of a regular file. Opening anything else, such as a named pipe, could block.
fn head(path: &Path, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    path.is_file()
        .then(|| File::open(path))?
        .ok()?
        .take(most)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}
