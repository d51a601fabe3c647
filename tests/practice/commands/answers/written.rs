//! The answer files that one run has written.

use crate::judge::data::cases::Case;
use crate::judge::files::{cannot, create_folder, write_new, Result};
use crate::judge::report::to_stdout;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Written {
    /// Both are real paths, since a folder that is a link gives a case a second name.
    input_of: HashMap<PathBuf, PathBuf>,
}

impl Written {
    /// An error if the file is there, unless this run wrote it for the same input.
    pub fn store(&mut self, case: &Case, file: &Path, answer: &[u8]) -> Result<()> {
        let input = real(&case.input)?;
        if file.exists() && self.input_of.get(&real(file)?) == Some(&input) {
            return Ok(());
        }
        create_folder(&file.with_file_name(""))?;
        write_new(file, answer)?;
        to_stdout(format!("wrote {}", file.display()));
        self.input_of.insert(real(file)?, input);
        Ok(())
    }
}

fn real(file: &Path) -> Result<PathBuf> {
    file.canonicalize().map_err(cannot("find", file))
}
