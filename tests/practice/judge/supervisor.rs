//! `target/practice supervise`: a second process, which starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, and this
//! parent stays tiny whatever the runner holds. And the limits still apply when the runner
//! is suspended or killed.
//!
//! Requests come on its stdin and replies go to its stdout, as words that each end in a NUL.

use super::limits::{Limit, Limits};
use super::sys::Usage;
use super::watch::{self, Ending};
use super::{cannot, open, Result};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, Write};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

/// The files, in a job's folder, that are its standard streams. It need have no `STDIN`.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";
pub const STDERR: &str = "stderr";

struct Job {
    command: Command,
    folder: PathBuf,
    limits: Limits,
}

/// Does one job after another, until the runner has gone.
pub fn main() {
    while let Some(job) = read_request(&mut io::stdin().lock()) {
        let reply = match carry_out(job) {
            Ok(ending) => reply_for(&ending),
            Err(error) => error,
        };
        let mut stdout = io::stdout();
        let _ = write!(stdout, "{reply}\0").and_then(|()| stdout.flush());
    }
}

fn carry_out(mut job: Job) -> Result<Ending> {
    let create = |name| {
        let path = job.folder.join(name);
        File::create(&path).map_err(cannot("create", &path))
    };
    let stdin = job.folder.join(STDIN);
    if stdin.exists() {
        job.command.stdin(open(&stdin)?);
    } else {
        job.command.stdin(Stdio::null());
    }
    job.command.stdout(create(STDOUT)?).stderr(create(STDERR)?);
    watch::within_limits(&mut job.command, &job.folder, job.limits)
}

// ---- Requests ----

/// The numbers, two folders, the program, its variables with their values, and its arguments.
pub fn request(command: &Command, folder: &Path, limits: Limits) -> Result<Vec<u8>> {
    let cpu = limits.cpu.as_nanos();
    let wall = limits.wall.as_nanos();
    let Limits {
        memory,
        output,
        stack,
        ..
    } = limits;
    let variables = command.get_envs().len();
    let arguments = command.get_args().len();
    let numbers = format!("{cpu} {wall} {memory} {output} {stack} {variables} {arguments}");

    let working_folder = command.get_current_dir().unwrap_or(Path::new("."));
    let mut words: Vec<&OsStr> = vec![numbers.as_ref(), folder.as_ref(), working_folder.as_ref()];
    words.push(command.get_program());
    for (name, value) in command.get_envs() {
        words.extend([name, value.unwrap_or_default()]);
    }
    words.extend(command.get_args());

    let mut request = Vec::new();
    for word in words {
        if word.as_encoded_bytes().contains(&0) {
            return Err(format!(
                "a command cannot hold a NUL byte, as {word:?} does"
            ));
        }
        request.extend_from_slice(word.as_encoded_bytes());
        request.push(0);
    }
    Ok(request)
}

fn read_request(source: &mut impl BufRead) -> Option<Job> {
    let [cpu, wall, memory, output, stack, variables, arguments] =
        numbers(&read_word(source)?.to_string_lossy())?;
    let limits = Limits {
        cpu: Duration::from_nanos(cpu),
        wall: Duration::from_nanos(wall),
        memory,
        output,
        stack,
    };
    let folder = PathBuf::from(read_word(source)?);
    let working_folder = read_word(source)?;
    let mut command = Command::new(read_word(source)?);
    command.current_dir(working_folder);
    for _ in 0..variables {
        command.env(read_word(source)?, read_word(source)?);
    }
    for _ in 0..arguments {
        command.arg(read_word(source)?);
    }
    Some(Job {
        command,
        folder,
        limits,
    })
}

// ---- Replies: four numbers, or else an error message ----

fn reply_for(ending: &Ending) -> String {
    let status = ending.status.into_raw();
    let limit = match ending.exceeded {
        Some(limit) => limit as usize,
        None => Limit::ALL.len(),
    };
    let cpu = ending.usage.cpu.as_nanos();
    format!("{status} {limit} {cpu} {}", ending.usage.memory)
}

pub fn read_reply(source: &mut impl BufRead) -> Result<Ending> {
    let reply = read_word(source).ok_or("the process that supervises programs has ended")?;
    let reply = reply.to_string_lossy();
    let [status, limit, cpu, memory] = numbers(&reply).ok_or(&*reply)?;
    Ok(Ending {
        status: ExitStatus::from_raw(status as i32),
        exceeded: Limit::ALL.get(limit as usize).copied(),
        usage: Usage {
            cpu: Duration::from_nanos(cpu),
            memory,
        },
    })
}

fn read_word(source: &mut impl BufRead) -> Option<OsString> {
    let mut word = Vec::new();
    source.read_until(0, &mut word).ok()?;
    match word.pop() {
        Some(0) => Some(OsString::from_vec(word)),
        _ => None,
    }
}

fn numbers<const N: usize>(text: &str) -> Option<[u64; N]> {
    let mut numbers = Vec::new();
    for word in text.split(' ') {
        numbers.push(word.parse().ok()?);
    }
    numbers.try_into().ok()
}
