//! The record of an exchange. As in Kattis's `.interaction` files, each line starts with a
//! mark for who spoke.

use crate::judge::files::{create, Result};
use std::fs::File;
use std::io::Write;
use std::path::Path;

/// Its file, in the interactor's folder.
pub const FILE: &str = "exchange";
pub const SUBMISSION: u8 = b'>';
pub const INTERACTOR: u8 = b'<';

/// So much is kept from its start, and so much from its end.
const START_BYTES: usize = 16 << 20;
const END_BYTES: usize = 64 << 10;

pub struct Transcript {
    file: File,
    /// The bytes that have passed through `recent`, whether or not they were kept.
    earlier: usize,
    recent: Vec<u8>,
    /// The mark of a line that is not finished.
    speaking: Option<u8>,
}

impl Transcript {
    pub fn create_in(folder: &Path) -> Result<Transcript> {
        Ok(Transcript {
            file: create(&folder.join(FILE))?,
            earlier: 0,
            recent: Vec::new(),
            speaking: None,
        })
    }

    pub fn add(&mut self, speaker: u8, bytes: &[u8]) {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.speaking != Some(speaker) {
                if self.speaking.is_some() {
                    self.recent.push(b'\n');
                }
                self.recent.push(speaker);
            }
            self.recent.extend_from_slice(line);
            self.speaking = (!line.ends_with(b"\n")).then_some(speaker);
        }
        if self.recent.len() > 2 * END_BYTES {
            let old = self.recent.len() - END_BYTES;
            let room = START_BYTES.saturating_sub(self.earlier);
            // A full disk is found out, and named, after the run.
            let _ = self.file.write_all(&self.recent[..old.min(room)]);
            self.recent.drain(..old);
            self.earlier += old;
        }
    }

    pub fn finish(&mut self) {
        if self.earlier > START_BYTES {
            let left_out = self.earlier - START_BYTES;
            let _ = write!(self.file, "\n... {left_out} bytes are left out here\n");
        }
        let _ = self.file.write_all(&self.recent);
    }
}
