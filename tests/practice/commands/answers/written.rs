//! The answer files that one run has written.

use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::files::{cannot, create_folder, hash_of, real_path, write_new, Result};
use crate::judge::report::{listed, marked_to_stdout, names_of, to_stdout};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Written {
    /// Each by its real path, since a folder that is a link gives a case a second name.
    answers: BTreeMap<PathBuf, Answer>,
}

struct Answer {
    file: PathBuf,
    real_input: PathBuf,
    /// Of its text, to tell whether the file was edited.
    hash: u64,
}

impl Written {
    /// An error if the file is there, unless this run wrote it for the same input.
    pub fn store(&mut self, case: &Case, file: &Path, text: &[u8]) -> Result<()> {
        let real_input = real_path(&case.input)?;
        let place = real_path(file)?;
        let earlier = self.answers.get(&place);
        if earlier.is_some_and(|earlier| earlier.real_input == real_input) {
            return Ok(());
        }
        create_folder(&file.with_file_name(""))?;
        write_new(file, text)?;
        to_stdout(format!("wrote {}", file.display()));
        let answer = Answer {
            file: file.to_path_buf(),
            real_input,
            hash: hash_of(text),
        };
        self.answers.insert(place, answer);
        Ok(())
    }

    /// The first answers decide the problem's naming, and an input in another naming is then no
    /// case until it has its own answer. If that befell a case, this removes them, and gives true.
    pub fn undo_if_a_case_was_lost(&self, before: &Sets, now: &Sets) -> Result<bool> {
        let strays: HashSet<&PathBuf> = now.strays().iter().map(|stray| &stray.input).collect();
        let mut lost = before.all_cases();
        lost.retain(|case| strays.contains(&case.input) && case.has_a_real_input());
        if lost.is_empty() {
            return Ok(false);
        }
        let changed = self.remove_the_unchanged()?;
        let inputs = listed(&names_of(lost.iter().map(|case| &case.input)));
        let mut why = format!(
            " the new answers were not kept. They are in another naming, so {inputs} \
             would no longer be run. Call every input NAME.in, and run this again."
        );
        if !changed.is_empty() {
            why += &format!(
                "\nchanged during the run, and so kept: {}. Call each NAME.out, after its input.",
                names_of(changed).join(", ")
            );
        }
        marked_to_stdout("error:", false, &why);
        Ok(true)
    }

    /// Gives the files that stay, since the user may have edited them.
    fn remove_the_unchanged(&self) -> Result<Vec<&PathBuf>> {
        let mut changed = Vec::new();
        for Answer { file, hash, .. } in self.answers.values() {
            match fs::read(file) {
                Ok(now) if hash_of(&now) == *hash => {
                    fs::remove_file(file).map_err(cannot("remove", file))?
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                _ => changed.push(file),
            }
        }
        Ok(changed)
    }
}
