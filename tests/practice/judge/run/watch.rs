//! The one way to wait for a child: watching its limits, and stopping it when we are stopped.

use super::job::{Ending, Job, STDERR, STDIN, STDOUT};
use super::limits::{Limit, Limits};
use super::scratch;
use super::sys::{self, Resource, Usage};
use crate::judge::files::Result;
use crate::judge::files::{create, open};
use crate::judge::shell;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::Stdio;
use std::process::{Command, ExitStatus};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const CHECK_EVERY: Duration = Duration::from_millis(20);

/// With no limits, and in our process group, so that it may use the terminal.
pub fn in_foreground(command: &mut Command) -> Result<ExitStatus> {
    let (status, _) = run(command, |_| sys::interruption().is_some())?;
    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    Ok(status)
}

/// In a process group of its own, none of which is left behind. Every file below `folder`
/// is held to the output limit. This is for the supervisor.
pub fn within_limits(mut job: Job) -> Result<Ending> {
    let (command, folder, limits) = (&mut job.command, &job.folder, job.limits);
    command.stdin(open(&folder.join(STDIN)).map_or(Stdio::null(), Stdio::from));
    command.stdout(create(&folder.join(STDOUT))?);
    command.stderr(create(&folder.join(STDERR))?);

    static RUNNER: LazyLock<u32> = LazyLock::new(parent_id);
    let runner = *RUNNER;
    let is_called_off = || sys::interruption().is_some() || parent_id() != runner;

    sys::adopt_orphans();
    command.process_group(0);
    sys::allow_stack(command, limits.stack);
    sys::restrict(command, Resource::CoreBytes, 0);
    sys::restrict(
        command,
        Resource::FileBytes,
        limits.output.saturating_add(1),
    );
    // This ends a loop even if we are killed too.
    sys::restrict(command, Resource::CpuSeconds, limits.cpu.as_secs() + 2);

    let mut watch = Watch::begin(folder, limits);
    let (status, usage) = run(command, |group| {
        watch.finds_excess(group) || is_called_off()
    })?;
    if is_called_off() {
        return Err("interrupted".into());
    }
    watch.conclude(status, usage)
}

/// Starts a child and waits for it. It is killed once `must_stop` says so of its id.
fn run(
    command: &mut Command,
    mut must_stop: impl FnMut(i32) -> bool,
) -> Result<(ExitStatus, Usage)> {
    sys::catch_signals();
    let start = Instant::now();
    let child = command
        .spawn()
        .map_err(|error| shell::not_started(command, &error))?;
    let pid = child.id() as i32;
    loop {
        let ended = sys::reap_if_ended(pid)
            .map_err(|error| format!("cannot wait for the program: {error}"))?;
        if let Some((status, usage)) = ended {
            return Ok((status, usage.and(sys::end_group(pid))));
        }
        if must_stop(pid) {
            sys::kill(pid, sys::SIGKILL);
        }
        // Short naps at first, so that a quick program's end is seen at once.
        std::thread::sleep((start.elapsed() / 50).min(CHECK_EVERY));
    }
}

/// What is known of a program while it runs.
struct Watch<'a> {
    folder: &'a Path,
    limits: Limits,
    start: Instant,
    last_check: Instant,
    /// The input may be over the output limit from the start.
    large_files_given: usize,
    /// What all its processes held together at the last check.
    last_memory: u64,
    exceeded: Option<Limit>,
}

impl Watch<'_> {
    fn begin(folder: &Path, limits: Limits) -> Watch<'_> {
        Watch {
            folder,
            limits,
            large_files_given: large_files(folder, limits),
            start: Instant::now(),
            last_check: Instant::now(),
            last_memory: 0,
            exceeded: None,
        }
    }

    fn finds_excess(&mut self, group: i32) -> bool {
        if self.exceeded.is_none() && self.last_check.elapsed() >= CHECK_EVERY {
            self.exceeded = self.check(group);
            self.last_check = Instant::now();
        }
        self.exceeded.is_some()
    }

    fn check(&mut self, group: i32) -> Option<Limit> {
        let now = sys::usage_of_group(group, self.limits.memory);
        // Only memory that is seen twice counts: a child that is just starting
        // shows all of its parent's as its own. Short peaks are learnt at the end.
        let memory = now.memory.min(self.last_memory);
        self.last_memory = now.memory;

        if self.wrote_too_much() {
            return Some(Limit::Output);
        }
        let is_overdue = self.start.elapsed() > self.limits.wall;
        let exceeded = self.limits.exceeded_by(Usage { memory, ..now });
        exceeded.or(is_overdue.then_some(Limit::Wall))
    }

    fn wrote_too_much(&self) -> bool {
        large_files(self.folder, self.limits) > self.large_files_given
    }

    fn conclude(self, status: ExitStatus, mut usage: Usage) -> Result<Ending> {
        if self.exceeded == Some(Limit::Memory) {
            usage.memory = usage.memory.max(self.last_memory);
        }
        let mut exceeded = self.limits.exceeded_by(usage).or(self.exceeded);
        if self.wrote_too_much() {
            exceeded = Some(Limit::Output);
        }
        if exceeded.is_none() {
            exceeded = self.limit_behind(status)?;
        }
        Ok(Ending {
            status,
            exceeded,
            usage,
        })
    }

    /// The limit that a signal stands for. What we did not ask for is no verdict.
    fn limit_behind(&self, status: ExitStatus) -> Result<Option<Limit>> {
        let output = self.limits.output;
        match status.signal() {
            Some(sys::SIGXCPU) => Ok(Some(Limit::Cpu)),
            Some(sys::SIGXFSZ) if sys::allowed(Resource::FileBytes, output) < output => {
                Err("the shell's `ulimit -f` stopped the program below the output limit".into())
            }
            Some(sys::SIGXFSZ) => Ok(Some(Limit::Output)),
            Some(sys::SIGKILL) => Err("the program was killed from outside, within its limits: \
                 the machine may be out of memory, or `ulimit -t` too low"
                .into()),
            _ => Ok(None),
        }
    }
}

fn large_files(folder: &Path, limits: Limits) -> usize {
    let files = scratch::files_in(folder);
    files
        .iter()
        .filter(|file| file.bytes > limits.output)
        .count()
}
