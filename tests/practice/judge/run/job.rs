//! A program for the supervisor to run, and how it ended. Both travel between the two
//! processes as words that each end in a NUL.

use super::limits::{Limit, Limits};
use super::procfs::Activity;
use super::sys::Usage;
use crate::judge::files::Result;
use std::ffi::{OsStr, OsString};
use std::io::BufRead;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// The files, in a job's folder, that are its standard streams. It need have no `STDIN`.
pub const STDIN: &str = "stdin";
pub const STDOUT: &str = "stdout";
pub const STDERR: &str = "stderr";

pub struct Job {
    /// Its program, arguments, variables and working directory count; its streams do not.
    /// An empty variable is removed.
    pub command: Command,
    /// Every file below this is held to the output limit.
    pub folder: PathBuf,
    pub limits: Limits,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub status: ExitStatus,
    pub exceeded: Option<Limit>,
    pub usage: Usage,
    /// What it was doing when its wall-clock time ran out.
    pub activity: Activity,
    pub talk: Talk,
}

/// A side's part in an exchange.
#[derive(Clone, Copy, Default)]
pub struct Talk {
    pub lines_said: u64,
    /// For a submission: how many of the interactor's lines it never read. 0 without `/proc`.
    pub lines_unread: u64,
    /// For an interactor: whether it waited for more when it was told that the submission had ended.
    pub was_left_waiting: bool,
}

/// One job; or a submission and its interactor, which run together.
pub fn encode_request(jobs: &[Job]) -> Result<Vec<u8>> {
    let mut bytes = format!("{}\0", jobs.len()).into_bytes();
    for job in jobs {
        bytes.extend(job.encode()?);
    }
    Ok(bytes)
}

pub fn decode_request(source: &mut dyn BufRead) -> Option<Vec<Job>> {
    let [count] = numbers(&read_word(source)?.to_string_lossy())?;
    (0..count).map(|_| Job::decode(source)).collect()
}

impl Job {
    pub fn new(command: Command, folder: &Path, limits: Limits) -> Job {
        Job {
            command,
            folder: folder.to_path_buf(),
            limits,
        }
    }

    /// The numbers, two folders, the program, its variables with their values, and its arguments.
    fn encode(&self) -> Result<Vec<u8>> {
        let command = &self.command;
        let numbers = spell(&[
            self.limits.cpu.as_nanos() as u64,
            self.limits.wall.as_nanos() as u64,
            self.limits.memory,
            self.limits.output,
            self.limits.stack,
            command.get_envs().len() as u64,
            command.get_args().len() as u64,
        ]);
        let working_folder = command.get_current_dir().unwrap_or(Path::new("."));
        let mut words: Vec<&OsStr> = vec![numbers.as_ref(), self.folder.as_ref()];
        words.extend([working_folder.as_ref(), command.get_program()]);
        for (name, value) in command.get_envs() {
            words.extend([name, value.unwrap_or_default()]);
        }
        words.extend(command.get_args());

        let mut bytes = Vec::new();
        for word in words {
            if word.as_encoded_bytes().contains(&0) {
                return Err(format!(
                    "a command cannot hold a NUL byte, as {word:?} does"
                ));
            }
            bytes.extend_from_slice(word.as_encoded_bytes());
            bytes.push(0);
        }
        Ok(bytes)
    }

    fn decode(source: &mut dyn BufRead) -> Option<Job> {
        let [cpu, wall, memory, output, stack, variables, arguments] =
            numbers(&read_word(source)?.to_string_lossy())?;
        let limits = Limits {
            cpu: Duration::from_nanos(cpu),
            wall: Duration::from_nanos(wall),
            memory,
            output,
            stack,
        };
        let folder = PathBuf::from(read_word(source)?);
        let working_folder = read_word(source)?;
        let mut command = Command::new(read_word(source)?);
        command.current_dir(working_folder);
        for _ in 0..variables {
            match (read_word(source)?, read_word(source)?) {
                (name, value) if value.is_empty() => command.env_remove(name),
                (name, value) => command.env(name, value),
            };
        }
        for _ in 0..arguments {
            command.arg(read_word(source)?);
        }
        Some(Job {
            command,
            folder,
            limits,
        })
    }
}

impl Ending {
    pub fn succeeded(&self) -> bool {
        self.status.success() && self.exceeded.is_none()
    }

    pub fn encode(&self) -> String {
        spell(&[
            self.status.into_raw() as u64,
            self.exceeded.map_or(u64::MAX, |limit| limit as u64),
            self.usage.cpu.as_nanos() as u64,
            self.usage.memory,
            self.activity as u64,
            self.talk.lines_said,
            self.talk.lines_unread,
            u64::from(self.talk.was_left_waiting),
        ])
    }

    /// A word that is no ending is an error message.
    pub fn decode(source: &mut dyn BufRead) -> Result<Ending> {
        let word = read_word(source).ok_or("the process that supervises programs has ended")?;
        let word = word.to_string_lossy();
        let [status, limit, cpu, memory, activity, lines_said, lines_unread, left_waiting] =
            numbers(&word).ok_or(&*word)?;
        Ok(Ending {
            status: ExitStatus::from_raw(status as i32),
            exceeded: Limit::ALL.get(limit as usize).copied(),
            talk: Talk {
                lines_said,
                lines_unread,
                was_left_waiting: left_waiting == 1,
            },
            activity: Activity::ALL[activity as usize],
            usage: Usage {
                cpu: Duration::from_nanos(cpu),
                memory,
            },
        })
    }
}

fn read_word(source: &mut dyn BufRead) -> Option<OsString> {
    let mut word = Vec::new();
    source.read_until(0, &mut word).ok()?;
    match word.pop() {
        Some(0) => Some(OsString::from_vec(word)),
        _ => None,
    }
}

fn spell(numbers: &[u64]) -> String {
    let words: Vec<String> = numbers.iter().map(u64::to_string).collect();
    words.join(" ")
}

fn numbers<const N: usize>(text: &str) -> Option<[u64; N]> {
    let mut numbers = Vec::new();
    for word in text.split(' ') {
        numbers.push(word.parse().ok()?);
    }
    numbers.try_into().ok()
}
