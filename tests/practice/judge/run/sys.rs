//! What std lacks for running other people's programs. All the `unsafe` is here.

// The platforms whose C types are those declared below.
#[cfg(not(any(
    target_os = "macos",
    all(
        target_os = "linux",
        any(target_env = "gnu", target_pointer_width = "64")
    )
)))]
compile_error!("the make targets need macOS or Linux, but not 32-bit musl; on Windows, use WSL");

use crate::judge::files::Result;
use std::ffi::{c_int, c_long, c_uint, c_ulong};
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::Once;
use std::time::Duration;

pub const LINUX: bool = cfg!(target_os = "linux");

pub const SIGABRT: i32 = 6;
pub const SIGKILL: i32 = 9;
pub const SIGTERM: i32 = 15;
pub const SIGXCPU: i32 = 24;
pub const SIGXFSZ: i32 = 25;

/// `struct timeval`.
#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

/// `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct RawUsage {
    user: Time,
    system: Time,
    peak_kib: c_long,
    other_counters: [c_long; 13],
}

/// `struct rlimit`.
#[repr(C)]
#[derive(Default)]
struct RawLimit {
    soft: c_ulong,
    hard: c_ulong,
}

unsafe extern "C" {
    pub safe fn kill(pid: c_int, signal: c_int) -> c_int;
    pub safe fn getpgid(pid: c_int) -> c_int;
    pub safe fn getpagesize() -> c_int;
    safe fn alarm(seconds: c_uint) -> c_uint;
    safe fn _exit(code: c_int) -> !;
    safe fn flock(file: c_int, operation: c_int) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut RawUsage) -> c_int;
    safe fn getrlimit(resource: c_int, limit: &mut RawLimit) -> c_int;
    safe fn setrlimit(resource: c_int, limit: &RawLimit) -> c_int;
    #[cfg_attr(target_os = "linux", link_name = "__errno_location")]
    #[cfg_attr(target_os = "macos", link_name = "__error")]
    safe fn errno() -> *mut c_int;
    fn dup2(file: c_int, place: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

/// `cpu_set_t`: a bit for each of 1,024 cores.
#[cfg(target_os = "linux")]
type Cores = [u64; 16];

#[cfg(target_os = "linux")]
unsafe extern "C" {
    safe fn sched_getcpu() -> c_int;
    safe fn sched_setscheduler(thread: c_int, policy: c_int, priority: &c_int) -> c_int;
    fn sched_getaffinity(thread: c_int, bytes: usize, cores: &mut Cores) -> c_int;
    fn sched_setaffinity(thread: c_int, bytes: usize, cores: &Cores) -> c_int;
}

// ---- Signals ----

const IGNORE: usize = 1;

static CAUGHT: AtomicI32 = AtomicI32::new(0);
static TO_TELL: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C and its like are only noted, so that we can clean up first. Code that
/// hangs never sees the note, so an alarm ends us 5 s after one signal, or 1 s after a second.
/// That second may be just make passing on the first, so it too leaves time to clean up.
pub fn catch_signals() {
    extern "C" fn note(signal: c_int) {
        static COUNT: AtomicI32 = AtomicI32::new(0);
        // SAFETY, here and below: this is the thread's own `errno`, which `kill` may change.
        let error = unsafe { *errno() };
        CAUGHT.store(signal, Ordering::SeqCst);
        let earlier = COUNT.fetch_add(1, Ordering::SeqCst);
        if earlier == 0 {
            alarm(5);
            pass_on_interruption();
        } else if earlier == 1 {
            alarm(1);
        }
        unsafe { *errno() = error };
    }
    extern "C" fn give_up(_: c_int) {
        _exit(128 + CAUGHT.load(Ordering::SeqCst));
    }
    const SIGALRM: i32 = 14;
    const SIGHUP: i32 = 1;
    const SIGINT: i32 = 2;
    const SIGQUIT: i32 = 3;
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // SAFETY: a handler may call `_exit`.
        unsafe { signal(SIGALRM, give_up as *const () as usize) };
        for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            // SAFETY: the handler uses only atomics, `alarm` and `kill`, as a handler may.
            unsafe {
                let before = signal(number, note as *const () as usize);
                if before == IGNORE && number == SIGHUP {
                    signal(number, IGNORE); // as `nohup` asked
                }
            }
        }
    });
}

/// The signal that asked us to stop, if one has.
pub fn interruption() -> Option<i32> {
    match CAUGHT.load(Ordering::SeqCst) {
        0 => None,
        signal => Some(signal),
    }
}

/// Names the child that must stop when we are asked to.
pub fn share_interruptions_with(child: u32) {
    TO_TELL.store(child as i32, Ordering::SeqCst);
    pass_on_interruption();
}

fn pass_on_interruption() {
    let child = TO_TELL.load(Ordering::SeqCst);
    if child != 0 && interruption().is_some() {
        kill(child, SIGTERM);
    }
}

/// As `2>&1` does, so that what it writes to both stays in order.
pub fn send_stderr_to_stdout(command: &mut Command) {
    // SAFETY: it makes one system call, and neither allocates nor locks.
    unsafe {
        command.pre_exec(|| {
            dup2(1, 2);
            Ok(())
        })
    };
}

// ---- Limits that the kernel enforces ----

#[derive(Clone, Copy)]
pub enum Resource {
    CpuSeconds = 0,
    FileBytes = 1,
    StackBytes = 3,
    CoreBytes = 4,
}

/// As much of `wanted` as the shell's hard limit lets us give.
pub fn allowed(resource: Resource, wanted: u64) -> u64 {
    let mut limit = RawLimit::default();
    getrlimit(resource as c_int, &mut limit);
    wanted.min(limit.hard as _)
}

pub fn restrict(command: &mut Command, resource: Resource, wanted: u64) {
    let mut limit = RawLimit::default();
    getrlimit(resource as c_int, &mut limit);
    limit.soft = allowed(resource, wanted) as _;
    let set_limit = move || match setrlimit(resource as c_int, &limit) {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    };
    // SAFETY: it makes one system call, and neither allocates nor locks.
    unsafe { command.pre_exec(set_limit) };
}

/// 0 leaves it as the shell has it.
pub fn allow_stack(command: &mut Command, bytes: u64) {
    if bytes > 0 {
        restrict(command, Resource::StackBytes, bytes);
    }
}

// ---- Children, and what they use ----

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes; 0 where they are not measured.
    pub memory: u64,
}

impl Usage {
    /// Both times, and the higher peak.
    pub fn and(self, other: Usage) -> Usage {
        Usage {
            cpu: self.cpu + other.cpu,
            memory: self.memory.max(other.memory),
        }
    }
}

impl RawUsage {
    fn usage(&self) -> Usage {
        let mut cpu = Duration::ZERO;
        for time in [&self.user, &self.system] {
            cpu += Duration::from_secs(time.seconds as u64);
            cpu += Duration::from_micros(time.microseconds as u64);
        }
        let memory = if LINUX {
            self.peak_kib as u64 * 1024
        } else {
            0
        };
        Usage { cpu, memory }
    }
}

/// On Linux, makes our children's orphans ours, so that their time counts too.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: this option takes one integer and touches no memory.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// The children and threads that `start` starts all keep to the core that we are on now.
/// One that wakes another keeps that core until it waits itself, which saves a switch.
#[cfg(target_os = "linux")]
pub fn on_one_core<T>(start: impl FnOnce() -> T) -> T {
    const SCHED_OTHER: c_int = 0;
    const SCHED_BATCH: c_int = 3;
    let mut allowed: Cores = [0; 16];
    let mut one: Cores = [0; 16];
    let core = sched_getcpu() as usize;
    if let Some(word) = one.get_mut(core / 64) {
        *word = 1 << (core % 64);
    }
    // SAFETY, here and below: the size is that of the set. An empty set is refused.
    unsafe {
        sched_getaffinity(0, size_of::<Cores>(), &mut allowed);
        sched_setaffinity(0, size_of::<Cores>(), &one);
    }
    sched_setscheduler(0, SCHED_BATCH, &0);
    let started = start();
    sched_setscheduler(0, SCHED_OTHER, &0);
    unsafe { sched_setaffinity(0, size_of::<Cores>(), &allowed) };
    started
}

#[cfg(not(target_os = "linux"))]
pub fn on_one_core<T>(start: impl FnOnce() -> T) -> T {
    start()
}

/// How a child ended and what it used, with the children that it waited for.
pub fn reap_if_ended(pid: i32) -> Result<Option<(ExitStatus, Usage)>> {
    const WNOHANG: c_int = 1;
    let mut status = 0;
    let mut raw = RawUsage::default();
    match wait4(pid, &mut status, WNOHANG, &mut raw) {
        0 => Ok(None),
        -1 => Err(format!(
            "cannot wait for the program: {}",
            io::Error::last_os_error()
        )),
        _ => Ok(Some((ExitStatus::from_raw(status), raw.usage()))),
    }
}

/// Kills a process group, waits until our children in it are gone, and says what they used.
pub fn end_group(group: i32) -> Usage {
    kill(-group, SIGKILL);
    let mut total = Usage::default();
    let mut raw = RawUsage::default();
    while wait4(-group, &mut 0, 0, &mut raw) > 0 {
        total = total.and(raw.usage());
    }
    total
}

// ---- File locks, which last until the file is closed ----

pub fn lock_shared(file: &File) {
    const LOCK_SH: c_int = 1;
    flock(file.as_raw_fd(), LOCK_SH);
}

/// False if anyone else holds a lock.
pub fn try_lock_alone(file: &File) -> bool {
    const LOCK_EX: c_int = 2;
    const LOCK_NB: c_int = 4;
    flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) == 0
}
