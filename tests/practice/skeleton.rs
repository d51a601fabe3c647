//! # PROBLEM
//!
//! Say here what the task is, where it is judged, why the method works, and its cost.

#![allow(dead_code, unused_variables)] // until `solve` is written

use std::io::{BufRead, BufReader, BufWriter, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Read with `let n: usize = input.read()?;` and write with `writeln!(output, "{n}")?;`.
/// In an interactive problem, follow each question with `output.flush()?;`.
fn solve(input: &mut Tokens, output: &mut impl Write) -> Result<()> {
    Err("`solve` is not written yet: see src/bin/PROBLEM.rs".into())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("PROBLEM: {error}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    let mut input = Tokens {
        source: Box::new(BufReader::new(std::io::stdin())),
        text: String::new(),
        next: 0,
    };
    let mut output = BufWriter::new(std::io::stdout());
    solve(&mut input, &mut output)?;
    Ok(output.flush()?)
}

/// Splits the input into words. It holds a few kilobytes at a time, however long a line is.
struct Tokens {
    source: Box<dyn BufRead>,
    text: String, // some whole words
    next: usize,  // where the unread part of `text` begins
}

impl Tokens {
    /// The next word, as whatever type is asked for.
    fn read<T: std::str::FromStr>(&mut self) -> Result<T> {
        let word = self.next_word()?;
        if word.is_empty() {
            return Err(format!("the input ends, expected {}", name_of::<T>()).into());
        }
        match word.parse() {
            Ok(value) => Ok(value),
            Err(_) => Err(format!("found {word:?}, expected {}", name_of::<T>()).into()),
        }
    }

    /// Empty at the end of the input.
    fn next_word(&mut self) -> Result<&str> {
        loop {
            if self.next >= self.text.len() {
                self.refill()?;
            }
            let start = self.next;
            let rest = &self.text.as_bytes()[start..];
            let blank = rest.iter().position(u8::is_ascii_whitespace);
            let length = blank.unwrap_or(rest.len());
            self.next += length + 1;
            if length > 0 || self.text.is_empty() {
                return Ok(&self.text[start..start + length]);
            }
        }
    }

    /// Takes what has arrived, up to its last blank. So no word is cut in two, and an
    /// interactive program never waits for more than the reply.
    fn refill(&mut self) -> Result<()> {
        let mut bytes = Vec::new();
        loop {
            let buffer = self.source.fill_buf()?;
            let last_blank = buffer.iter().rposition(u8::is_ascii_whitespace);
            let length = last_blank.map_or(buffer.len(), |blank| blank + 1);
            bytes.extend_from_slice(&buffer[..length]);
            self.source.consume(length);
            if last_blank.is_some() || length == 0 {
                break;
            }
        }
        self.text = String::from_utf8(bytes)?.replace('\u{feff}', ""); // Notepad's mark
        self.next = 0;
        Ok(())
    }
}

/// `String`, and not `alloc::string::String`.
fn name_of<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    path.rsplit("::").next().unwrap_or(path)
}
