//! Has the supervisor run a program, and keeps what it prints.
//!
//! A program that runs alone gets files rather than pipes. So nothing blocks when it never
//! reads its input, or when a child that it started keeps its output open.

use super::job::{encode_request, Ending, Job, STDERR, STDIN, STDOUT};
use super::limits::Limits;
use super::scratch::Scratch;
use super::sys;
use crate::judge::files::{read, write, Result};
use std::io::{self, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Mutex;

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending.succeeded()
    }

    /// All that it printed, as text.
    pub fn said(&self) -> String {
        let both = [&self.stdout[..], &self.stderr[..]].concat();
        String::from_utf8_lossy(&both).into_owned()
    }
}

/// Runs `command` with `stdin` as its input.
pub fn output(command: Command, stdin: &str, limits: Limits) -> Result<Run> {
    let folder = Scratch::temporary()?;
    write(&folder.join(STDIN), stdin)?;
    let run = capture(Job::new(command, &folder, limits))?;
    folder.check_room()?;
    Ok(run)
}

/// What a Rust compiler calls itself.
pub fn version_of(rustc: &Path) -> Result<String> {
    let mut command = Command::new(rustc);
    command.arg("-V");
    Ok(output(command, "", Limits::NONE)?.said())
}

pub fn capture(job: Job) -> Result<Run> {
    let [run] = capture_together([job])?;
    Ok(run)
}

/// Of two jobs, each one's stdout goes to the other's stdin, and into a transcript.
pub fn capture_together<const N: usize>(jobs: [Job; N]) -> Result<[Run; N]> {
    let endings = ask_supervisor(&jobs)?;
    let mut runs = Vec::new();
    for (job, ending) in jobs.iter().zip(endings) {
        runs.push(Run {
            ending,
            stdout: read(&job.folder.join(STDOUT))?,
            stderr: read(&job.folder.join(STDERR))?,
        });
    }
    runs.try_into().map_err(|_| "a job has no ending".into())
}

struct Supervisor {
    process: Child,
    channel: UnixStream,
}

/// Started when it is first needed.
static SUPERVISOR: Mutex<Option<Supervisor>> = Mutex::new(None);

fn ask_supervisor(jobs: &[Job]) -> Result<Vec<Ending>> {
    let unreachable = |error| format!("cannot reach the supervisor of programs: {error}");
    let mut slot = SUPERVISOR.lock().unwrap();
    let supervisor = match &mut *slot {
        Some(running) => running,
        None => slot.insert(start_supervisor().map_err(unreachable)?),
    };
    let (channel, request) = (&mut supervisor.channel, encode_request(jobs)?);
    channel.write_all(&request).map_err(unreachable)?;
    let mut channel = BufReader::new(channel);
    let reply = jobs.iter().map(|_| Ending::decode(&mut channel)).collect();
    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    reply
}

fn start_supervisor() -> io::Result<Supervisor> {
    let (channel, its_end) = UnixStream::pair()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.arg("supervise").process_group(0); // out of reach of Ctrl-Z
    command.stdin(OwnedFd::from(its_end.try_clone()?));
    command.stdout(OwnedFd::from(its_end));
    sys::catch_signals();
    let process = command.spawn()?;
    sys::share_interruptions_with(process.id());
    Ok(Supervisor { process, channel })
}

/// Call before exiting. It ends when its channel closes, and must not be left a zombie.
pub fn dismiss_supervisor() {
    if let Some(mut supervisor) = SUPERVISOR.lock().unwrap().take() {
        drop(supervisor.channel);
        let _ = supervisor.process.wait();
    }
}
