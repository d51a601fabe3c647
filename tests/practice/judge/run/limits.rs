//! What a program may use.

use super::sys::Usage;
use std::time::Duration;

pub const MB: u64 = 1 << 20;

/// A program that waits uses no CPU time, so the wall clock ends it at this many times TL.
pub const WALL_FACTOR: u32 = 3;
/// Each thread reserves as much as the stack limit, which a machine may not have.
const LARGEST_STACK: u64 = 4096 * MB;

const FOR_EVER: Duration = Duration::from_secs(u32::MAX as u64);
const ANY_SIZE: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of all its threads and children together.
    pub cpu: Duration,
    pub wall: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes in each of stdout, stderr and the files that it writes.
    pub output: u64,
    /// Bytes; 0 leaves it as the shell has it.
    pub stack: u64,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
}

impl Limit {
    pub const ALL: [Limit; 4] = [Limit::Cpu, Limit::Wall, Limit::Memory, Limit::Output];
}

impl Limits {
    pub const NONE: Limits = Limits {
        cpu: FOR_EVER,
        wall: FOR_EVER,
        memory: ANY_SIZE,
        output: ANY_SIZE,
        stack: 0,
    };

    /// As judges apply a problem's limits.
    pub fn of_submission(time: Duration, memory: u64, output: u64) -> Limits {
        let cpu = time.min(FOR_EVER / (WALL_FACTOR + 1));
        Limits {
            cpu,
            wall: cpu * WALL_FACTOR,
            memory,
            output,
            stack: memory.min(LARGEST_STACK),
        }
    }

    /// For a compiler or a helper: so much time by either clock, 2 GB, and files of 1 GB.
    pub const fn of_tool(time: Duration) -> Limits {
        Limits {
            cpu: time,
            wall: time,
            memory: 2048 * MB,
            output: 1024 * MB,
            stack: 0,
        }
    }

    pub fn exceeded_by(&self, usage: Usage) -> Option<Limit> {
        if usage.memory > self.memory {
            Some(Limit::Memory)
        } else if usage.cpu > self.cpu {
            Some(Limit::Cpu)
        } else {
            None
        }
    }

    /// Such as "60 s" or "2 GB".
    pub fn amount(&self, limit: Limit) -> String {
        match limit {
            Limit::Cpu => format!("{} s", self.cpu.as_secs_f64()),
            Limit::Wall => format!("{} s", self.wall.as_secs_f64()),
            Limit::Memory => size(self.memory),
            Limit::Output => size(self.output),
        }
    }
}

fn size(bytes: u64) -> String {
    match bytes / MB {
        megabytes if megabytes > 0 && megabytes % 1024 == 0 => format!("{} GB", megabytes / 1024),
        megabytes => format!("{megabytes} MB"),
    }
}
