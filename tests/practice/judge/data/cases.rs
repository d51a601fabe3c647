//! A case: its files, and what they hold.

use super::channels::{Channels, Io};
use super::problems::folder_of;
use crate::judge::files::{extension_of, is_blank, name_of, read, Result};
use crate::judge::report::not_utf8;
use std::path::{Path, PathBuf};

pub const USUAL_OUTPUT: u64 = 8 << 20;
/// The input that `make new` creates, for the user to fill in.
pub const FIRST_SAMPLE: &str = "sample-1.in";

#[derive(Clone)]
pub struct Case {
    /// What its files' paths have in common, from the folder in which it was looked for.
    pub name: String,
    /// Even if that is missing.
    pub input: PathBuf,
    /// Where an answer belongs, if it has none.
    pub place_for_answer: PathBuf,
    /// Each may be there more than once, as `1.out` and `1.ans` are. The copies must agree.
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
    pub messages: Vec<PathBuf>,
    /// Its answer is blank, and so are all the problem's others. That answer counts as missing.
    pub is_unfilled: bool,
}

/// What a case's files hold.
#[derive(Clone)]
pub struct Contents {
    pub input: Vec<u8>,
    /// The answer, from `NAME.out` or `NAME.ans`; or the message, from `NAME.err`.
    pub expected: Vec<u8>,
    /// Whether the input is to be refused: that message, no answer, and exit code 1.
    pub is_refusal: bool,
    /// An interactor or a checker may need none. `expected` is then empty.
    pub has_answer: bool,
}

impl Contents {
    /// A message may name the file that was read, so a refusal gets only one way in.
    pub fn channels(&self, allowed: &Channels) -> Channels {
        if self.is_refusal && allowed.io == Io::Both {
            return allowed.with(Io::Stdin);
        }
        allowed.clone()
    }

    /// In bytes, for each stream and file, unless `OL` is set.
    pub fn usual_output_limit(&self) -> u64 {
        USUAL_OUTPUT + 4 * self.expected.len() as u64
    }

    pub fn exit_code(&self) -> i32 {
        i32::from(self.is_refusal)
    }
}

/// By its extension alone.
pub fn is_part_of_a_case(file: &Path) -> bool {
    matches!(&*extension_of(file), "in" | "out" | "ans" | "err")
}

impl Case {
    /// By its own name, or by that of a folder that it is in.
    pub fn is_sample(&self) -> bool {
        let name = self.name.to_lowercase();
        name.split('/').any(|part| part.starts_with("sample"))
    }

    /// The file with the answer or, if there is none, with the message.
    pub fn expected_file(&self) -> Option<&PathBuf> {
        self.answers.first().or(self.messages.first())
    }

    /// The file with the answer, if it holds no text.
    pub fn blank_answer(&self) -> Option<&PathBuf> {
        self.answers.first().filter(|file| is_blank(file))
    }

    /// Whether it only waits to be filled in: the sample of `make new` with nothing typed into it,
    /// or a pair of empty files. Any other empty input is real, as some problems read nothing.
    pub fn is_a_placeholder(&self) -> bool {
        if !self.messages.is_empty() {
            return false;
        }
        let problem = name_of(&self.input.with_file_name(""));
        if self.input == folder_of(&problem).join(FIRST_SAMPLE) {
            return self.files().all(|file| is_blank(file));
        }
        let is_empty = |file: &PathBuf| file.metadata().is_ok_and(|file| file.len() == 0);
        self.is_whole() && self.files().all(is_empty)
    }

    pub fn has_a_real_input(&self) -> bool {
        !self.inputs.is_empty() && !self.is_a_placeholder()
    }

    pub fn is_a_lone_input(&self) -> bool {
        self.expected_file().is_none()
    }

    pub fn is_whole(&self) -> bool {
        !self.inputs.is_empty() && !self.is_a_lone_input()
    }

    /// Those that are there.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs
            .iter()
            .chain(&self.answers)
            .chain(&self.messages)
    }

    pub fn load(&self) -> Result<Contents> {
        let contents = self.load_even_if_lone()?;
        let path = self.input.display();
        if self.is_a_lone_input() {
            let place = self.short_name(&self.place_for_answer);
            if self.is_a_placeholder() {
                return Err(format!(
                    "{path} is empty: fill it in, and create {place} with its answer"
                ));
            }
            return Err(format!(
                "{path} has no answer: add {place}, or let `make answers` write it, \
                 with a program that you trust as SRC="
            ));
        }
        if contents.input.is_empty() && contents.expected.is_empty() && !contents.is_refusal {
            return Err(self.both_are_empty());
        }
        Ok(contents)
    }

    /// For a message that has given the input's path.
    fn short_name(&self, file: &Path) -> String {
        match file.parent() == self.input.parent() {
            true => name_of(file),
            false => file.display().to_string(),
        }
    }

    /// The error for a case whose blank answer counts as missing.
    pub fn how_to_fill(&self) -> String {
        if self.is_a_placeholder() {
            return self.both_are_empty();
        }
        format!(
            "{} is empty: fill it in, or run `make answers SRC=` with a program that you trust.\n\
             An empty answer counts only if another answer of the problem has some text.",
            self.answers[0].display()
        )
    }

    fn both_are_empty(&self) -> String {
        let path = self.input.display();
        format!("{path} and its answer are empty: fill them in")
    }

    /// Without an answer, nothing is expected.
    pub fn load_even_if_lone(&self) -> Result<Contents> {
        let Some(input) = self.contents(&self.inputs, "inputs", |bytes| bytes)? else {
            let answer = self.expected_file().unwrap_or(&self.place_for_answer);
            return Err(format!(
                "{} is missing, so {} is an answer with no input",
                self.input.display(),
                name_of(answer)
            ));
        };
        let is_refusal = self.answers.is_empty() && !self.messages.is_empty();
        let expected = if is_refusal {
            self.contents(&self.messages, "messages", with_lf)?
        } else {
            self.contents(&self.answers, "answers", with_lf)?
        };
        Ok(Contents {
            input,
            expected: expected.unwrap_or_default(),
            is_refusal,
            has_answer: !self.answers.is_empty(),
        })
    }

    /// A message for each of its files that is not UTF-8. Such a case may still pass.
    pub fn encoding_faults(&self, contents: &Contents) -> Vec<String> {
        let mut faults = Vec::from_iter(not_utf8(&self.input, &contents.input));
        if let Some(file) = self.expected_file() {
            faults.extend(not_utf8(file, &contents.expected));
        }
        faults
    }

    /// What these files hold. If there are several, they must agree.
    fn contents(
        &self,
        files: &[PathBuf],
        kind: &str,
        clean: fn(Vec<u8>) -> Vec<u8>,
    ) -> Result<Option<Vec<u8>>> {
        let [first, others @ ..] = files else {
            return Ok(None);
        };
        let contents = clean(read(first)?);
        for other in others {
            let others_contents = clean(read(other)?);
            if others_contents != contents {
                let path = self.input.display();
                let both = format!("{} and {}", self.short_name(first), self.short_name(other));
                let differ = match words(&contents).eq(words(&others_contents)) {
                    true => "differ only in white space",
                    false => "differ",
                };
                return Err(format!(
                    "{path} has two {kind}: {both} {differ}. Delete the one that is not meant"
                ));
            }
        }
        Ok(Some(contents))
    }
}

/// What stands between its white space.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = text.split(u8::is_ascii_whitespace);
    pieces.filter(|piece| !piece.is_empty())
}

/// Undoes what editors do to an expected file: CRLF or CR line ends, and a byte-order mark.
/// Where lines end in LF, a CR by itself is part of the text.
pub fn with_lf(bytes: Vec<u8>) -> Vec<u8> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if !text.contains(&b'\r') {
        return text.to_vec();
    }
    if !text.contains(&b'\n') {
        let lines: Vec<&[u8]> = text.split(|&byte| byte == b'\r').collect();
        return lines.join(&b'\n');
    }
    let mut cleaned = Vec::with_capacity(text.len());
    for &byte in text {
        if byte == b'\n' && cleaned.last() == Some(&b'\r') {
            cleaned.pop();
        }
        cleaned.push(byte);
    }
    cleaned
}
