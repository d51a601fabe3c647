//! One case in a fresh folder, as a test sees it.

use super::judge::data::cases::Contents;
use super::judge::data::channels::Io;
use super::judge::files::{read, write};
use super::judge::grade::verdict::{Judge, Trial};
use super::judge::run::job::{encode_request, Ending, Job};
use super::judge::run::process::{self, Run};
use super::judge::run::supervisor::{REPLY, REQUEST};
use super::judge::run::workplace::Workplace;
use assert_cmd::Command;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Output;

/// An error is a fault of the machine. A wrong solution gets a `Trial` with its verdict.
type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A test's own way to run a case.
pub type Feed = fn(&Case) -> Result<Trial>;

pub struct Case<'a> {
    judge: &'a Judge<'a>,
    contents: Contents,
    place: Workplace,
}

impl<'a> Case<'a> {
    pub fn new(judge: &'a Judge, contents: Contents) -> Result<Case<'a>> {
        let place = Workplace::without_input(contents.channels(judge.channels))?;
        Ok(Case {
            judge,
            contents,
            place,
        })
    }

    pub fn input(&self) -> &[u8] {
        &self.contents.input
    }

    pub fn folder(&self) -> &Path {
        &self.place.folder
    }

    pub fn uses_stdin(&self) -> bool {
        self.place.channels.io != Io::File
    }

    pub fn uses_files(&self) -> bool {
        self.place.channels.io != Io::Stdin
    }

    pub fn input_file(&self) -> PathBuf {
        self.folder().join(&self.place.channels.input_file)
    }

    pub fn output_file(&self) -> PathBuf {
        self.folder().join(&self.place.channels.output_file)
    }

    pub fn answers_in_file(&self) -> bool {
        self.place.answers_in_file()
    }

    /// The solution, behind a stand-in that holds it to its limits. assert_cmd alone would
    /// keep all of an endless output, and its time-out leaves a solution's children running.
    pub fn solution(&self) -> Result<Command> {
        let scratch = &self.place.scratch;
        let limits = self.judge.limits_for(&self.contents);
        let job = Job::new(self.judge.submission.command(limits), scratch, limits);
        write(&scratch.join(REQUEST), encode_request(&[job])?)?;

        let mut command = Command::new(process::tool()?);
        command.arg("stand-in").arg(&**scratch);
        Ok(command)
    }

    /// Gives the verdict: by how the solution ended, and by its answer against the expected one.
    pub fn compare(&self, output: Output, answer: Vec<u8>) -> Result<Trial> {
        // A stand-in that could not do its work has said why on stderr.
        let reply = read(&self.place.scratch.join(REPLY)).unwrap_or_default();
        if reply.is_empty() {
            self.place.scratch.check_room()?;
            return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
        }
        let run = Run {
            ending: Ending::decode(&mut &reply[..])?,
            stdout: output.stdout,
            stderr: output.stderr,
        };
        Ok(self
            .judge
            .grade(self.contents.clone(), &self.place, run, answer, None)?)
    }
}
