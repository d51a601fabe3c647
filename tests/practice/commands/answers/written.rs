//! The answer files that one run has written.

use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::files::{cannot, create_folder, real_path, write_new, Result};
use crate::judge::report::{listed, marked_to_stdout, names_of, to_stdout};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Written {
    /// Both are real paths, since a folder that is a link gives a case a second name.
    input_of: HashMap<PathBuf, PathBuf>,
}

impl Written {
    /// An error if the file is there, unless this run wrote it for the same input.
    pub fn store(&mut self, case: &Case, file: &Path, answer: &[u8]) -> Result<()> {
        let input = real_path(&case.input)?;
        let place = real_path(file)?;
        if self.input_of.get(&place) == Some(&input) {
            return Ok(());
        }
        create_folder(&file.with_file_name(""))?;
        write_new(file, answer)?;
        to_stdout(format!("wrote {}", file.display()));
        self.input_of.insert(place, input);
        Ok(())
    }

    /// The first answers decide the problem's naming, and an input in another naming is then no
    /// case until it has its own answer. If that befell a case, this removes them, and gives true.
    pub fn undo_if_a_case_was_lost(&self, before: &Sets, now: &Sets) -> Result<bool> {
        let mut lost = before.all_cases();
        let is_a_stray = |case: &Case| now.strays().iter().any(|stray| stray.input == case.input);
        lost.retain(|case| case.has_a_real_input() && is_a_stray(case));
        if lost.is_empty() {
            return Ok(false);
        }
        for file in self.input_of.keys() {
            fs::remove_file(file).map_err(cannot("remove", file))?;
        }
        let inputs = listed(&names_of(lost.iter().map(|case| &case.input)));
        let why = format!(
            " the new answers were not kept. They are in another naming, so {inputs} \
             would no longer be run. Call every input NAME.in, and run this again."
        );
        marked_to_stdout("error:", false, &why);
        Ok(true)
    }
}
