//! Where a program finds a case's input, and where it leaves its answer.

use crate::judge::files::{read, write, Result};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Io {
    Both,
    Stdin,
    /// Files alone, as at USACO.
    File,
}

#[derive(Clone)]
pub struct Channels {
    pub io: Io,
    /// Names in the program's working folder.
    pub input_file: String,
    pub output_file: String,
}

impl Channels {
    /// For a program that is offered no files.
    pub const STREAMS: Channels = Channels {
        io: Io::Stdin,
        input_file: String::new(),
        output_file: String::new(),
    };

    pub fn with(&self, io: Io) -> Channels {
        Channels { io, ..self.clone() }
    }

    /// For a program that used other names.
    pub fn expectation(&self) -> String {
        const OTHER_NAMES: &str =
            "\nIf the judge has other names, give them as INFILE= and OUTFILE=.";
        let (input, output) = (&self.input_file, &self.output_file);
        match self.io {
            Io::Both => {
                format!("It may read stdin or {input}, and answer on stdout or in {output}.{OTHER_NAMES}")
            }
            Io::Stdin => "It must read stdin, and answer on stdout.".into(),
            Io::File => format!("It must read {input}, and answer in {output}.{OTHER_NAMES}"),
        }
    }

    /// Puts the input in the file that will be `stdin`, in the working `folder`, or in both.
    pub fn offer(&self, input: &[u8], stdin: &Path, folder: &Path) -> Result<()> {
        if self.io != Io::Stdin {
            write(&folder.join(&self.input_file), input)?;
        }
        write(stdin, if self.io == Io::File { &[] } else { input })
    }

    /// A named pipe does not count: reading it could block.
    pub fn has_output_file(&self, folder: &Path) -> bool {
        folder.join(&self.output_file).is_file()
    }

    /// Whether the answer is in the output file rather than on stdout.
    pub fn answers_in_file(&self, folder: &Path) -> bool {
        match self.io {
            Io::Both => self.has_output_file(folder),
            Io::Stdin => false,
            Io::File => true,
        }
    }

    /// The answer of a program that has ended, and printed `stdout`.
    pub fn answer(&self, folder: &Path, stdout: &[u8]) -> Result<Vec<u8>> {
        if !self.answers_in_file(folder) {
            Ok(stdout.to_vec())
        } else if self.has_output_file(folder) {
            read(&folder.join(&self.output_file))
        } else {
            Ok(Vec::new())
        }
    }
}
