//! How a program ended, and what it used, in words.

use super::sys::{Usage, LINUX};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exit code {}", status.code().unwrap_or_default());
    };
    let meaning = match (signal, LINUX) {
        (1, _) => "SIGHUP",
        (2, _) => "SIGINT",
        (3, _) => "SIGQUIT",
        (4, _) => "SIGILL (illegal instruction; in C++, often a missing return)",
        (5, _) => "SIGTRAP",
        (6, _) => "SIGABRT (abort)",
        (7, true) | (10, false) => "SIGBUS (bad memory access)",
        (8, _) => "SIGFPE (usually a division by zero)",
        (9, _) => "SIGKILL",
        (11, _) => "SIGSEGV (bad memory access, or the stack overflowed)",
        (13, _) => "SIGPIPE",
        (14, _) => "SIGALRM (a time-out)",
        (15, _) => "SIGTERM",
        _ => return status.to_string(),
    };
    meaning.to_string()
}

impl Usage {
    pub fn time(&self) -> String {
        format!("{:.1} ms", self.cpu.as_secs_f64() * 1000.0)
    }

    pub fn peak(&self) -> String {
        match self.memory {
            0 => "memory unknown".to_string(),
            bytes => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
        }
    }
}
