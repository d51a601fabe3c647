//! Waits for children: watching their limits, and stopping them when we are stopped.

use super::child::Child;
use super::job::{Ending, Job, STDIN, STDOUT};
use super::relay::Relay;
use super::sys::{self, Usage};
use crate::judge::files::{create, open, Result};
use crate::judge::shell;
use std::os::unix::process::{parent_id, CommandExt};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::thread;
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

/// With no limits, and in a process group of its own. When we are stopped, the whole group is
/// asked to stop, and may clean up first. Says whether the command succeeded, and what `read`
/// made of its stdout and stderr.
pub fn in_own_group(
    command: &mut Command,
    read: fn(ChildStdout) -> String,
) -> Result<(bool, String)> {
    sys::catch_signals();
    sys::adopt_orphans();
    sys::send_stderr_to_stdout(command.stdin(Stdio::null()).stdout(Stdio::piped()));
    let start = Instant::now();
    let mut child = shell::spawn(command.process_group(0))?;
    let group = child.id() as i32;
    let reader = thread::spawn(move || child.stdout.take().map(read).unwrap_or_default());
    let mut was_asked = false;
    loop {
        if let Some((status, _)) = sys::reap_if_ended(group)? {
            sys::end_group(group);
            let text = reader.join().unwrap_or_default();
            return match sys::interruption() {
                Some(_) => Err("interrupted".into()),
                None => Ok((status.success(), text)),
            };
        }
        if sys::interruption().is_some() && !was_asked {
            sys::kill(-group, sys::SIGTERM);
            was_asked = true;
        }
        nap(start);
    }
}

/// This is for the supervisor. One job has files for its streams; two talk to each other.
pub fn within_limits(jobs: Vec<Job>) -> Result<Vec<Ending>> {
    static RUNNER: LazyLock<u32> = LazyLock::new(parent_id);
    let runner = *RUNNER;
    sys::catch_signals();
    sys::adopt_orphans();

    // The sides of an exchange take turns. Waking another core for each turn would take
    // several times as long, and much of that would count as the submission's CPU time.
    let (mut children, mut relay) = match jobs.len() {
        1 => start(jobs)?,
        _ => sys::on_one_core(|| start(jobs))?,
    };
    let start = Instant::now();
    let mut last_look = start;
    while children.iter().any(|child| child.ending.is_none()) {
        nap(start);
        if sys::interruption().is_some() || parent_id() != runner {
            return Err("interrupted".into());
        }
        let time = last_look.elapsed();
        // A validator waits for the end of its input in every case, so that must come soon.
        let is_urgent = relay
            .as_ref()
            .is_some_and(|relay| relay.has_an_ending_to_pass_on(&children[0]));
        let is_time_to_look =
            time >= LOOK_EVERY || (is_urgent && sys::LINUX && time >= LOOK_EVERY / 10);
        if is_time_to_look {
            last_look += time;
        }
        for child in &mut children {
            child.reap()?;
            if is_time_to_look {
                child.look();
            }
        }
        match (&mut children[..], &mut relay) {
            ([submission, interactor], Some(relay)) => {
                if is_time_to_look {
                    // While we were kept from running, so perhaps was the relay.
                    relay.advance_clocks(submission, interactor, time.min(3 * LOOK_EVERY));
                }
                relay.pass_on_endings(submission, interactor);
            }
            ([child], None) if is_time_to_look => child.advance_clock(time),
            _ => {}
        }
    }
    let talks = relay.map(|relay| relay.finish(&mut children[0]));
    let mut endings: Vec<Ending> = children.iter().filter_map(|child| child.ending).collect();
    for (ending, talk) in endings.iter_mut().zip(talks.unwrap_or_default()) {
        ending.talk = talk;
    }
    Ok(endings)
}

fn start(jobs: Vec<Job>) -> Result<(Vec<Child>, Option<Relay>)> {
    let is_exchange = jobs.len() == 2;
    let mut children = Vec::new();
    for job in jobs {
        let stdout = create(&job.folder.join(STDOUT))?;
        let input = job.folder.join(STDIN);
        children.push(if is_exchange {
            Child::start(job, Stdio::piped(), Stdio::piped())?
        } else if input.exists() {
            Child::start(job, open(&input)?.into(), stdout.into())?
        } else {
            Child::start(job, Stdio::null(), stdout.into())?
        });
    }
    let relay = match &mut children[..] {
        [submission, interactor] => Some(Relay::start(submission, interactor)?),
        _ => None,
    };
    Ok((children, relay))
}

/// Short at first, so that a quick program's end is seen at once.
fn nap(start: Instant) {
    thread::sleep((start.elapsed() / 25).clamp(Duration::from_micros(200), LOOK_EVERY));
}
