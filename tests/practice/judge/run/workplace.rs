//! A fresh folder in which a program finds its input, and may leave its answer.

use super::environment;
use super::job::{Job, STDIN};
use super::limits::Limits;
use super::scratch::{self, Scratch};
use crate::judge::data::channels::{Channels, Io};
use crate::judge::files::{create_folder, name_of, read, write, Result};
use std::path::PathBuf;
use std::process::Command;

pub struct Workplace {
    /// Holds the files that are the program's streams, and `folder`.
    pub scratch: Scratch,
    /// The program's working directory.
    pub folder: PathBuf,
    pub channels: Channels,
}

impl Workplace {
    pub fn new(channels: Channels, input: &[u8]) -> Result<Workplace> {
        let scratch = Scratch::temporary()?;
        let folder = scratch.join("work");
        create_folder(&folder)?;
        if channels.io != Io::Stdin {
            write(&folder.join(&channels.input_file), input)?;
        }
        let stdin = if channels.io == Io::File { &[] } else { input };
        write(&scratch.join(STDIN), stdin)?;
        Ok(Workplace {
            scratch,
            folder,
            channels,
        })
    }

    /// For running `command` here, without the shell's variables.
    pub fn job(&self, mut command: Command, limits: Limits) -> Job {
        command.current_dir(&self.folder);
        environment::shelter(&mut command);
        Job::new(command, &self.scratch, limits)
    }

    /// A named pipe does not count: reading it could block.
    pub fn has_output_file(&self) -> bool {
        self.folder.join(&self.channels.output_file).is_file()
    }

    pub fn has_empty_output_file(&self) -> bool {
        let file = self.folder.join(&self.channels.output_file);
        file.metadata().is_ok_and(|file| file.len() == 0)
    }

    /// Whether the answer is in the output file rather than on stdout.
    pub fn answers_in_file(&self) -> bool {
        match self.channels.io {
            Io::Both => self.has_output_file(),
            Io::Stdin => false,
            Io::File => true,
        }
    }

    /// The answer of a program that has ended, and printed `stdout`.
    pub fn answer(&self, stdout: &[u8]) -> Result<Vec<u8>> {
        if !self.answers_in_file() {
            Ok(stdout.to_vec())
        } else if self.has_output_file() {
            read(&self.folder.join(&self.channels.output_file))
        } else {
            Ok(Vec::new())
        }
    }

    /// The names of the streams and files to which the program wrote more than so many bytes.
    pub fn longer_than(&self, bytes: u64) -> Vec<String> {
        let input = [
            self.scratch.join(STDIN),
            self.folder.join(&self.channels.input_file),
        ];
        let mut files = scratch::files_in(&self.scratch);
        files.retain(|file| file.bytes > bytes && !input.contains(&file.path));
        files.iter().map(|file| name_of(&file.path)).collect()
    }

    /// The names of the files that the program wrote and that do not count as its answer.
    pub fn other_files(&self) -> Vec<String> {
        let mut names = Vec::new();
        for file in scratch::files_in(&self.folder) {
            let name = file.path.strip_prefix(&self.folder).unwrap_or(&file.path);
            let name = name.display().to_string();
            let is_input = name == self.channels.input_file && self.channels.io != Io::Stdin;
            let is_answer = name == self.channels.output_file && self.answers_in_file();
            if !is_input && !is_answer {
                names.push(name);
            }
        }
        names.sort();
        names
    }
}
