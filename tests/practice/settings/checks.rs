//! Settings that are each allowed, but cannot work together or are probably not what was meant.

use super::{Settings, Target};
use crate::judge::data::channels::Io;
use crate::judge::data::problems::folder_of;
use crate::judge::files::{extension_of, files_below, Result};
use crate::judge::grade::compare::Protocol;

impl Settings {
    pub(super) fn check_as_a_whole(&mut self) -> Result<()> {
        let channels = self.channels();
        let name = channels.input_file;
        if name == channels.output_file {
            return Err(format!("{name} cannot be both INFILE and OUTFILE"));
        }
        self.note_units();
        match self.interactor {
            Some(_) => self.check_with_interactor(),
            None => self.check_none_is_needed(),
        }
    }

    fn note_units(&mut self) {
        let seconds = self.time.unwrap_or_default().as_secs_f64();
        if seconds >= 100.0 {
            let meant = seconds / 1000.0;
            self.notes.push(format!(
                "note: TL is in seconds. For {seconds} ms, write TL={meant}."
            ));
        }
        let megabytes = self.memory.unwrap_or(0) >> 20;
        if megabytes >= 16_384 {
            let meant = megabytes / 1024;
            self.notes.push(format!(
                "note: ML is in MB. For {megabytes} KB, write ML={meant}."
            ));
        }
    }

    fn check_with_interactor(&mut self) -> Result<()> {
        if self.target == Target::Answers {
            return Err(
                "an interactive problem's cases need no answers: its INTERACTOR judges".into(),
            );
        }
        if self.io == Some(Io::File) {
            return Err("an INTERACTOR talks over stdin and stdout, so IO=file cannot hold".into());
        }
        if self.checker.is_some() && self.protocol == Some(Protocol::Kattis) {
            return Err(
                "under PROTOCOL=kattis, an INTERACTOR writes no output for a CHECKER".into(),
            );
        }
        if self.compares() {
            self.notes
                .push("note: COMPARE and EPS have no effect with an INTERACTOR".into());
        }
        Ok(())
    }

    fn check_none_is_needed(&mut self) -> Result<()> {
        if self.checker.is_none() && self.typed_word("PROTOCOL").is_some() {
            self.notes
                .push("note: PROTOCOL has no effect without a CHECKER or an INTERACTOR".into());
        }
        let files = files_below(&folder_of(&self.problem))?;
        let sample = files
            .iter()
            .find(|file| extension_of(file) == "interaction");
        match sample {
            Some(file) if !matches!(self.target, Target::Run | Target::New) => Err(format!(
                "{} is interactive, as {} shows, but has no INTERACTOR=: the program that \
                 talks with a submission. Each case also needs a NAME.in for it. \
                 See docs/interactive.md",
                self.problem,
                file.display()
            )),
            _ => Ok(()),
        }
    }
}
