//! A fresh folder in which a program finds its input, and may leave its answer.

use super::scratch::{self, Scratch};
use super::{create_folder, process, read, write, Result};
use std::path::PathBuf;

/// Where the input is offered, and where the answer is looked for.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Io {
    Both,
    Stdin,
    /// `<problem>.in` and `<problem>.out`, as at USACO.
    File,
}

pub struct Workplace {
    pub scratch: Scratch,
    /// The program's working directory.
    pub folder: PathBuf,
    pub stdin: PathBuf,
    input_file: PathBuf,
    answer_file: PathBuf,
    pub io: Io,
}

impl Workplace {
    pub fn new(problem: &str, input: &[u8], io: Io) -> Result<Workplace> {
        let scratch = Scratch::temporary()?;
        let folder = scratch.join("work");
        let place = Workplace {
            stdin: scratch.join(process::STDIN),
            input_file: folder.join(format!("{problem}.in")),
            answer_file: folder.join(format!("{problem}.out")),
            scratch,
            folder,
            io,
        };
        create_folder(&place.folder)?;
        write(&place.stdin, if io == Io::File { &[] } else { input })?;
        if io != Io::Stdin {
            write(&place.input_file, input)?;
        }
        Ok(place)
    }

    /// Whether the program made `<problem>.out`. Reading a named pipe could block.
    pub fn has_answer_file(&self) -> bool {
        self.answer_file.is_file()
    }

    /// Whether the answer is in `<problem>.out` rather than on stdout.
    pub fn answers_in_file(&self) -> bool {
        match self.io {
            Io::Both => self.has_answer_file(),
            Io::Stdin => false,
            Io::File => true,
        }
    }

    /// The answer of a program that has ended, and printed `stdout`.
    pub fn answer(&self, stdout: &[u8]) -> Result<Vec<u8>> {
        if !self.answers_in_file() {
            Ok(stdout.to_vec())
        } else if self.has_answer_file() {
            read(&self.answer_file)
        } else {
            Ok(Vec::new())
        }
    }

    /// The names of the files that the program wrote and that do not count as its answer.
    pub fn other_files(&self) -> Vec<String> {
        let mut names = Vec::new();
        for file in scratch::files_in(&self.folder) {
            let is_input = file.path == self.input_file && self.io != Io::Stdin;
            let is_answer = file.path == self.answer_file && self.answers_in_file();
            if !is_input && !is_answer {
                let name = file.path.strip_prefix(&self.folder).unwrap_or(&file.path);
                names.push(name.display().to_string());
            }
        }
        names.sort();
        names
    }
}
