//! The one way to run a child: under a supervisor, which is waited for.
//!
//! A captured program gets files rather than pipes. So nothing blocks when it never reads
//! its input, or when a child that it started keeps its output open.

use super::limits::{Limit, Limits};
use super::scratch::Scratch;
use super::supervisor::{self, Ending};
use super::sys::{self, Usage};
use super::{cannot, open, read, shell, Result};
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::LazyLock;

/// The file, in a job's folder, that is its stdin.
pub const STDIN: &str = "stdin";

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

/// Runs `command` with no input, and keeps what it prints.
pub fn output(command: &Command, limits: Limits) -> Result<Run> {
    capture(command, &Scratch::temporary()?, limits)
}

/// Runs `command` on the folder's `STDIN`, if it has one, and keeps what it prints.
/// Every file below `folder` is held to the output limit.
pub fn capture(command: &Command, folder: &Scratch, limits: Limits) -> Result<Run> {
    let stdin = folder.join(STDIN);
    let stdout = folder.join("stdout");
    let stderr = folder.join("stderr");
    let create = |path: &Path| File::create(path).map_err(cannot("create", path));

    let mut supervisor = supervised(command, folder, limits);
    if stdin.exists() {
        supervisor.stdin(open(&stdin)?);
    } else {
        supervisor.stdin(Stdio::null());
    }
    supervisor.stdout(create(&stdout)?).stderr(create(&stderr)?);
    let ending = finish(&mut supervisor, folder)?;
    Ok(Run {
        status: ending.status,
        exceeded: ending.exceeded,
        usage: ending.usage,
        stdout: read(&stdout)?,
        stderr: read(&stderr)?,
    })
}

/// Runs `command` in the foreground, with our stderr.
pub fn attend(
    command: &Command,
    stdin: Stdio,
    stdout: Stdio,
    limits: Limits,
) -> Result<ExitStatus> {
    let folder = Scratch::temporary()?;
    let mut supervisor = supervised(command, &folder, limits);
    supervisor.stdin(stdin).stdout(stdout);
    Ok(finish(&mut supervisor, &folder)?.status)
}

/// The same command, with the supervisor in front.
fn supervised(command: &Command, folder: &Path, limits: Limits) -> Command {
    // Asked once, since make may replace the file while we run.
    static TOOL: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_exe().unwrap_or_default());
    let mut supervisor = Command::new(&*TOOL);
    supervisor
        .arg("supervise")
        .args(supervisor::arguments(folder, limits));
    supervisor
        .arg(command.get_program())
        .args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => supervisor.env(name, value),
            None => supervisor.env_remove(name),
        };
    }
    if let Some(working_folder) = command.get_current_dir() {
        supervisor.current_dir(working_folder);
    }
    if limits.are_enforced() {
        supervisor.process_group(0); // out of reach of Ctrl-Z
    }
    supervisor
}

fn finish(supervisor: &mut Command, folder: &Scratch) -> Result<Ending> {
    let report = folder.join(supervisor::REPORT);
    let _ = fs::remove_file(&report); // of an earlier job in this folder

    sys::catch_signals();
    let started = supervisor.spawn();
    let mut child = started.map_err(|error| shell::not_started(supervisor, &error))?;
    sys::share_interruptions_with(Some(child.id()));
    let status = child.wait();
    sys::share_interruptions_with(None);

    if sys::interruption().is_some() {
        return Err("interrupted".into());
    }
    let status = status.map_err(|error| format!("cannot wait for the program: {error}"))?;
    if !status.success() {
        folder.check_room()?;
        return Err(format!(
            "the program's supervisor failed: {}",
            sys::describe(status)
        ));
    }
    Ending::from_report(&String::from_utf8_lossy(&read(&report)?))
}
