//! Has the supervisor run a program, and keeps what it prints.
//!
//! The program gets files rather than pipes. So nothing blocks when it never reads its
//! input, or when a child that it started keeps its output open.

use super::limits::{Limit, Limits};
use super::scratch::Scratch;
use super::supervisor::{self, STDERR, STDOUT};
use super::sys::{self, Usage};
use super::watch::Ending;
use super::{read, write, Result};
use std::io::{self, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;

pub use super::supervisor::STDIN;

pub struct Run {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.status.success() && self.exceeded.is_none()
    }

    /// All that it printed, as text.
    pub fn said(&self) -> String {
        let both = [&self.stdout[..], &self.stderr[..]].concat();
        String::from_utf8_lossy(&both).into_owned()
    }
}

/// Runs `command` with no input.
pub fn output(command: &Command, limits: Limits) -> Result<Run> {
    output_given(command, "", limits)
}

/// Runs `command` with `stdin` as its input.
pub fn output_given(command: &Command, stdin: &str, limits: Limits) -> Result<Run> {
    let folder = Scratch::temporary()?;
    write(&folder.join(STDIN), stdin)?;
    let run = capture(command, &folder, limits)?;
    folder.check_room()?;
    Ok(run)
}

/// Runs `command` on the folder's `STDIN`, if it has one. Every file below `folder` is
/// held to the output limit.
pub fn capture(command: &Command, folder: &Scratch, limits: Limits) -> Result<Run> {
    let ending = ask_supervisor(&supervisor::request(command, folder, limits)?)?;
    Ok(Run {
        status: ending.status,
        exceeded: ending.exceeded,
        usage: ending.usage,
        stdout: read(&folder.join(STDOUT))?,
        stderr: read(&folder.join(STDERR))?,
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
    let reply = supervisor::read_reply(&mut BufReader::new(channel));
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
