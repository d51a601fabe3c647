//! A program that runs within limits, in a process group of its own. None of the group
//! outlives its leader, or this value.

use super::job::{Ending, Job, Talk, STDERR};
use super::limits::{Limit, Limits};
use super::procfs::{self, Activity};
use super::scratch;
use super::sys::{self, Resource, Usage};
use crate::judge::files::{create, Result};
use crate::judge::shell;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, ExitStatus, Stdio};
use std::time::Duration;

pub struct Child {
    pub process: process::Child,
    pub folder: PathBuf,
    limits: Limits,
    /// The input may be over the output limit from the start.
    large_files_given: usize,
    /// What all its processes held together at the last look.
    last_memory: u64,
    members: Vec<i32>,
    pub activity: Activity,
    /// Whether the same processes were all waiting at the last two looks.
    pub is_idle: bool,
    /// The time on its wall clock, and the part of that in which it was ready to run.
    wall: Duration,
    ready: Duration,
    exceeded: Option<Limit>,
    pub ending: Option<Ending>,
}

impl Child {
    pub fn start(job: Job, stdin: Stdio, stdout: Stdio) -> Result<Child> {
        let Job {
            mut command,
            folder,
            limits,
        } = job;
        command.stdin(stdin).stdout(stdout);
        command.stderr(create(&folder.join(STDERR))?);
        command.process_group(0);
        sys::allow_stack(&mut command, limits.stack);
        sys::restrict(&mut command, Resource::CoreBytes, 0);
        let just_too_long = limits.output.saturating_add(1);
        sys::restrict(&mut command, Resource::FileBytes, just_too_long);
        // This ends a loop even if we are killed too.
        sys::restrict(&mut command, Resource::CpuSeconds, limits.cpu.as_secs() + 2);
        Ok(Child {
            large_files_given: large_files(&folder, limits),
            process: shell::spawn(&mut command)?,
            folder,
            limits,
            last_memory: 0,
            members: Vec::new(),
            activity: Activity::Ready,
            is_idle: false,
            wall: Duration::ZERO,
            ready: Duration::ZERO,
            exceeded: None,
            ending: None,
        })
    }

    fn id(&self) -> i32 {
        self.process.id() as i32
    }

    /// Notes what it uses and does, and stops it if that is too much.
    pub fn look(&mut self) {
        if !self.is_running() {
            return;
        }
        let members = procfs::members_of(self.id());
        let now = procfs::usage_of(&members, self.limits.memory);
        let activity = procfs::activity_of(&members);
        self.is_idle =
            members == self.members && ![self.activity, activity].contains(&Activity::Ready);
        self.activity = activity;
        self.members = members;
        // Only memory that is seen twice counts: a child that is just starting
        // shows all of its parent's as its own. Short peaks are learnt at the end.
        let memory = now.memory.min(self.last_memory);
        self.last_memory = now.memory;
        if self.wrote_too_much() {
            self.stop_at(Limit::Output);
        } else if let Some(limit) = self.limits.exceeded_by(Usage { memory, ..now }) {
            self.stop_at(limit);
        }
    }

    pub fn advance_clock(&mut self, time: Duration) {
        if !self.is_running() {
            return;
        }
        self.wall += time;
        if self.activity == Activity::Ready {
            self.ready += time;
        }
        if self.wall > self.limits.wall {
            // One that slept most of its time away was not starved, whatever it does now.
            if self.activity == Activity::Ready && self.ready < self.wall / 2 {
                self.activity = Activity::Asleep;
            }
            self.stop_at(Limit::Wall);
        }
    }

    /// For output that goes to a pipe. The last of it may be counted after it has ended.
    pub fn count_output(&mut self, bytes: u64) {
        if bytes <= self.limits.output {
            return;
        }
        if let Some(ending) = &mut self.ending {
            ending.exceeded = Some(Limit::Output);
        } else if self.is_running() {
            self.stop_at(Limit::Output);
        }
    }

    fn is_running(&self) -> bool {
        self.ending.is_none() && self.exceeded.is_none()
    }

    pub fn stop_at(&mut self, limit: Limit) {
        self.exceeded = Some(limit);
        sys::kill(self.id(), sys::SIGKILL);
    }

    fn wrote_too_much(&self) -> bool {
        large_files(&self.folder, self.limits) > self.large_files_given
    }

    /// Fills in `ending`, if it has ended.
    pub fn reap(&mut self) -> Result<()> {
        if self.ending.is_some() {
            return Ok(());
        }
        let Some((status, leaders_usage)) = sys::reap_if_ended(self.id())? else {
            return Ok(());
        };
        let mut usage = leaders_usage.and(sys::end_group(self.id()));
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
        self.ending = Some(Ending {
            status,
            exceeded,
            usage,
            activity: self.activity,
            talk: Talk::default(),
        });
        Ok(())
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

impl Drop for Child {
    fn drop(&mut self) {
        if self.ending.is_none() {
            sys::end_group(self.id());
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
