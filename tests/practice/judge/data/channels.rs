//! Where a program finds a case's input, and where it leaves its answer.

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
}
