//! Runs one program within its limits, and leaves none of its process group behind.
//!
//! This is a process of its own, `target/practice supervise`, for two reasons. A child's
//! peak memory starts from its parent's size, and this parent is tiny whatever the runner
//! holds. And the limits still apply when the runner is suspended or killed.

use super::limits::{Limit, Limits};
use super::sys::{self, Resource, Usage};
use super::{scratch, shell, write, Result};
use std::ffi::OsString;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// The file, in the job's folder, that says how the program ended.
pub const REPORT: &str = "report";
const POLL: Duration = Duration::from_millis(10);

pub struct Ending {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    pub usage: Usage,
}

/// What comes between `supervise` and the program's own command line.
pub fn arguments(folder: &Path, limits: Limits) -> [OsString; 2] {
    let cpu = limits.cpu.as_nanos();
    let wall = limits.wall.as_nanos();
    let Limits {
        memory,
        output,
        stack,
        ..
    } = limits;
    [
        folder.into(),
        format!("{cpu} {wall} {memory} {output} {stack}").into(),
    ]
}

pub fn main(arguments: &[OsString]) -> Result<()> {
    let misused = "this is not meant to be started by hand";
    let [folder, limits, program, arguments @ ..] = arguments else {
        return Err(misused.into());
    };
    let [cpu, wall, memory, output, stack] = numbers(&limits.to_string_lossy()).ok_or(misused)?;
    let limits = Limits {
        cpu: Duration::from_nanos(cpu),
        wall: Duration::from_nanos(wall),
        memory,
        output,
        stack,
    };
    let folder = Path::new(folder);
    let report = match supervise(Command::new(program).args(arguments), folder, limits) {
        Ok(ending) => ending.to_report(),
        Err(error) => error,
    };
    write(&folder.join(REPORT), report)
}

impl Ending {
    fn to_report(&self) -> String {
        let status = self.status.into_raw();
        let limit = self
            .exceeded
            .map_or(Limit::ALL.len(), |limit| limit as usize);
        let cpu = self.usage.cpu.as_nanos();
        format!("{status} {limit} {cpu} {}", self.usage.memory)
    }

    /// A report that is not four numbers is an error message.
    pub fn from_report(report: &str) -> Result<Ending> {
        let [status, limit, cpu, memory] = numbers(report).ok_or(report)?;
        Ok(Ending {
            status: ExitStatus::from_raw(status as i32),
            exceeded: Limit::ALL.get(limit as usize).copied(),
            usage: Usage {
                cpu: Duration::from_nanos(cpu),
                memory,
            },
        })
    }
}

fn numbers<const N: usize>(text: &str) -> Option<[u64; N]> {
    let mut numbers = Vec::new();
    for word in text.split(' ') {
        numbers.push(word.parse().ok()?);
    }
    numbers.try_into().ok()
}

fn supervise(command: &mut Command, folder: &Path, limits: Limits) -> Result<Ending> {
    sys::catch_signals();
    if limits.stack > 0 {
        sys::allow_stack(command, limits.stack);
    }
    // Without limits it stays in our process group, so that it may use the terminal.
    if limits.are_enforced() {
        command.process_group(0);
        sys::adopt_orphans();
        sys::restrict(command, Resource::CoreBytes, 0);
        sys::restrict(command, Resource::FileBytes, limits.output + 1);
        // This ends a loop even if we are killed too.
        sys::restrict(command, Resource::CpuSeconds, limits.cpu.as_secs() + 2);
    }
    let mut watch = Watch::begin(folder, limits);
    let child = command
        .spawn()
        .map_err(|error| shell::not_started(command, &error))?;
    let status = watch.wait_for(child)?;
    watch.conclude(status)
}

/// What is known of the program while it runs.
struct Watch<'a> {
    folder: &'a Path,
    limits: Limits,
    runner: u32,
    start: Instant,
    /// The input may be over the output limit from the start.
    large_files_given: usize,
    last_memory: u64,
    peak_memory: u64,
    exceeded: Option<Limit>,
}

impl Watch<'_> {
    fn begin(folder: &Path, limits: Limits) -> Watch<'_> {
        Watch {
            folder,
            limits,
            runner: parent_id(),
            large_files_given: large_files(folder, limits),
            start: Instant::now(),
            last_memory: 0,
            peak_memory: 0,
            exceeded: None,
        }
    }

    /// A thread waits, so that the end is seen at once; this one checks the limits.
    fn wait_for(&mut self, mut child: Child) -> Result<ExitStatus> {
        let pid = child.id() as i32;
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(child.wait()));
        let outcome = loop {
            if let Ok(outcome) = receiver.recv_timeout(POLL) {
                break outcome;
            }
            if self.exceeded.is_none() && self.limits.are_enforced() {
                self.exceeded = self.check(pid);
            }
            if self.exceeded.is_some() || self.is_called_off() {
                sys::kill(pid, sys::SIGKILL);
            }
        };
        sys::end_group(pid);
        outcome.map_err(|error| format!("cannot wait for the program: {error}"))
    }

    fn check(&mut self, group: i32) -> Option<Limit> {
        let mut usage = sys::usage_of_group(group);
        // Only memory that is seen twice counts: a child that is just starting
        // shows all of its parent's as its own. Short peaks are learnt at the end.
        let now = usage.memory;
        usage.memory = now.min(self.last_memory);
        self.last_memory = now;
        self.peak_memory = self.peak_memory.max(usage.memory);

        if self.wrote_too_much() {
            return Some(Limit::Output);
        }
        let is_overdue = self.start.elapsed() > self.limits.wall;
        self.limits
            .exceeded_by(usage)
            .or(is_overdue.then_some(Limit::Wall))
    }

    fn wrote_too_much(&self) -> bool {
        large_files(self.folder, self.limits) > self.large_files_given
    }

    fn is_called_off(&self) -> bool {
        sys::interruption().is_some() || parent_id() != self.runner
    }

    fn conclude(self, status: ExitStatus) -> Result<Ending> {
        if self.is_called_off() {
            return Err("interrupted".into());
        }
        let mut usage = sys::usage_of_ended_children();
        usage.memory = usage.memory.max(self.peak_memory);
        let mut exceeded = self.limits.exceeded_by(usage).or(self.exceeded);
        if self.wrote_too_much() {
            exceeded = Some(Limit::Output);
        }
        if exceeded.is_none() && self.limits.are_enforced() {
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
