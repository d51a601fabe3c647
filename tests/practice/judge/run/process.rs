//! Has the supervisor run a program, and keeps what it prints.
//!
//! The program gets files rather than pipes. So nothing blocks when it never reads its
//! input, or when a child that it started keeps its output open.

use super::job::{Ending, Job, STDERR, STDIN, STDOUT};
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
    Ok(Run {
        ending: ask_supervisor(&job.encode()?)?,
        stdout: read(&job.folder.join(STDOUT))?,
        stderr: read(&job.folder.join(STDERR))?,
    })
}

struct Supervisor {
    process: Child,
    channel: UnixStream,
}

/// Started when it is first needed.
static SUPERVISOR: Mutex<Option<Supervisor>> = Mutex::new(None);

fn ask_supervisor(request: &[u8]) -> Result<Ending> {
    let unreachable = |error| format!("cannot reach the supervisor of programs: {error}");
    let mut slot = SUPERVISOR.lock().unwrap();
    let channel = match &mut *slot {
        Some(running) => &mut running.channel,
        None => {
            &mut slot
                .insert(start_supervisor().map_err(unreachable)?)
                .channel
        }
    };
    channel.write_all(request).map_err(unreachable)?;
    let reply = Ending::decode(&mut BufReader::new(channel));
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
