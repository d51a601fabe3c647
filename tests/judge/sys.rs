//! What std lacks for running other people's programs. All the `unsafe` is here.

#[cfg(not(unix))]
compile_error!("the make targets need Linux or macOS; on Windows, use WSL");

use std::ffi::{c_int, c_long};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicI32, Ordering};
use std::{fs, io};

const LINUX: bool = cfg!(target_os = "linux");

/// `struct rusage`: two times, the peak resident size, and thirteen more counters.
#[repr(C)]
#[derive(Default)]
struct Usage {
    times: [c_long; 4],
    peak_kib: c_long,
    rest: [c_long; 13],
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn getpgid(pid: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    safe fn malloc_trim(keep: usize) -> c_int;
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

/// Call once. A guest has its own process group, so Ctrl-C reaches only us: we must
/// outlive it to kill the guest. On Linux we also adopt orphans, to wait for their end.
pub fn become_host() {
    extern "C" fn note(signal: c_int) {
        CAUGHT.store(signal, Ordering::Relaxed);
    }
    const IGNORE: usize = 1;
    let [hangup, interrupt, quit, terminate] = [1, 2, 3, 15];
    for number in [hangup, interrupt, quit, terminate] {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            if signal(number, note as *const () as usize) == IGNORE && number == hangup {
                signal(number, IGNORE); // as `nohup` asked
            }
        }
    }
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer and touches no memory.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as std::ffi::c_ulong) };
    }
}

/// The signal that asked us to stop, if one has.
pub fn interruption() -> Option<i32> {
    Some(CAUGHT.load(Ordering::Relaxed)).filter(|&signal| signal != 0)
}

/// A child's peak memory starts from its parent's, so ours is made small first.
pub fn forget_own_peak() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    malloc_trim(0);
    if LINUX {
        let _ = fs::write("/proc/self/clear_refs", "5");
    }
}

/// Waits for a child, or any child in group `-pid`: how it ended, and its peak in bytes.
pub fn wait(pid: i32) -> io::Result<(ExitStatus, Option<u64>)> {
    let (mut status, mut usage) = (0, Usage::default());
    // SAFETY: both pointers are to live values with the layout that C expects.
    while unsafe { wait4(pid, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((
        ExitStatus::from_raw(status),
        LINUX.then_some(usage.peak_kib as u64 * 1024),
    ))
}

pub fn kill_group(group: i32) {
    kill(-group, 9);
}

/// Kills a process that may have left its group, and that has not been waited for.
pub fn kill_process(pid: i32) {
    kill(pid, 9);
}

/// The bytes that a process group has resident now, where `/proc` tells.
pub fn resident(group: i32) -> Option<u64> {
    let entries = fs::read_dir("/proc").ok()?;
    let pids = entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse::<i32>().ok());
    let bytes = |pid| {
        let status = fs::read(format!("/proc/{pid}/status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let kib = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
        Some(kib.parse::<u64>().ok()? * 1024)
    };
    Some(
        pids.filter(|&pid| getpgid(pid) == group)
            .filter_map(bytes)
            .sum(),
    )
}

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
        (6, _) => "SIGABRT (abort: a failed assertion or an uncaught exception)",
        (7, true) | (10, false) => "SIGBUS (bad memory access)",
        (8, _) => "SIGFPE (usually a division by zero)",
        (9, _) => "SIGKILL",
        (11, _) => "SIGSEGV (bad memory access, or the stack overflowed)",
        (13, _) => "SIGPIPE",
        (14, _) => "SIGALRM",
        (15, _) => "SIGTERM",
        _ => return status.to_string(),
    };
    meaning.to_string()
}
