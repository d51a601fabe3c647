//! Waits for children: watching their limits, and stopping them when we are stopped.

use super::child::Child;
use super::job::{Ending, Job, STDIN, STDOUT};
use super::sys::{self, Usage};
use crate::judge::files::{create, open, Result};
use crate::judge::shell;
use std::os::unix::process::parent_id;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const LOOK_EVERY: Duration = Duration::from_millis(20);

/// With no limits, and in our process group, so that it may use the terminal.
pub fn in_foreground(command: &mut Command) -> Result<(ExitStatus, Usage)> {
    sys::catch_signals();
    let start = Instant::now();
    let pid = shell::spawn(command)?.id() as i32;
    loop {
        match (sys::reap_if_ended(pid)?, sys::interruption()) {
            (Some(ended), None) => return Ok(ended),
            (Some(_), Some(_)) => return Err("interrupted".into()),
            (None, Some(_)) => _ = sys::kill(pid, sys::SIGKILL),
            (None, None) => {}
        }
        nap(start);
    }
}

/// This is for the supervisor.
pub fn within_limits(job: Job) -> Result<Ending> {
    static RUNNER: LazyLock<u32> = LazyLock::new(parent_id);
    let runner = *RUNNER;
    sys::catch_signals();
    sys::adopt_orphans();

    let stdin = open(&job.folder.join(STDIN)).map_or(Stdio::null(), Stdio::from);
    let stdout = create(&job.folder.join(STDOUT))?;
    let mut child = Child::start(job, stdin, stdout.into())?;
    let start = Instant::now();
    let mut last_look = start;
    loop {
        if sys::interruption().is_some() || parent_id() != runner {
            return Err("interrupted".into());
        }
        child.reap()?;
        if let Some(ending) = child.ending {
            return Ok(ending);
        }
        let time = last_look.elapsed();
        if time >= LOOK_EVERY {
            last_look += time;
            child.look();
            child.advance_clock(time);
        }
        nap(start);
    }
}

/// Short at first, so that a quick program's end is seen at once.
fn nap(start: Instant) {
    std::thread::sleep((start.elapsed() / 50).min(LOOK_EVERY));
}
