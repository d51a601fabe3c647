//! # PROBLEM
//!
//! Say here what the task is, where it is judged, why the method works, and its cost.

use std::io::{BufRead, BufReader, BufWriter, Write};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Read with `let n: usize = input.read()?;` and write with `writeln!(output, "{n}")?;`.
/// In an interactive problem, follow each question with `output.flush()?;`.
fn solve(input: &mut Tokens, output: &mut impl Write) -> Result<()> {
    let _ = (&input, &output); // no warning until they are used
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
        is_after_word: false,
    };
    let mut output = BufWriter::new(std::io::stdout());
    solve(&mut input, &mut output)?;
    Ok(output.flush()?)
}

/// Reads words and lines. It holds a few kilobytes at a time, or one long word or line.
struct Tokens {
    source: Box<dyn BufRead>,
    text: String,
    next: usize, // where the unread part of `text` begins
    is_after_word: bool,
}

#[allow(dead_code)] // few programs need every way to read
impl Tokens {
    /// The next word, as whatever type is asked for.
    #[track_caller]
    fn read<T: std::str::FromStr>(&mut self) -> Result<T> {
        self.take_while(|byte| byte.is_ascii_whitespace())?;
        self.is_after_word = true;
        let word = self.take_while(|byte| !byte.is_ascii_whitespace())?;
        if word.is_empty() {
            return fail(format!("the input ends, expected {}", name_of::<T>()));
        }
        match word.parse() {
            Ok(value) => Ok(value),
            Err(_) => fail(format!("found {word:?}, expected {}", name_of::<T>())),
        }
    }

    /// The next line, without its LF or CRLF. After a word, it is the rest of that line from
    /// the next word on; or, if there is no such word, the line below.
    #[track_caller]
    fn line(&mut self) -> Result<String> {
        if self.is_after_word {
            self.is_after_word = false;
            self.take_while(|byte| byte.is_ascii_whitespace() && byte != b'\n')?;
            self.take_newline();
        }
        let line = self.take_while(|byte| byte != b'\n')?.to_string();
        if self.take_newline() {
            Ok(line.strip_suffix('\r').unwrap_or(&line).to_string())
        } else if line.is_empty() {
            fail("the input ends, expected a line".to_string())
        } else {
            Ok(line)
        }
    }

    /// Whether only white space remains. It takes nothing from the input.
    #[track_caller]
    fn at_end(&mut self) -> Result<bool> {
        loop {
            // From the back, or a long run of empty lines would be searched again for each.
            let mut unread = self.text[self.next..].bytes().rev();
            if unread.any(|byte| !byte.is_ascii_whitespace()) {
                return Ok(false);
            }
            if !self.refill()? {
                return Ok(true);
            }
        }
    }

    /// Takes the bytes up to the first that is not wanted, or to the end of the input.
    #[track_caller]
    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> Result<&str> {
        let mut length = 0;
        loop {
            match self.text.as_bytes().get(self.next + length) {
                Some(&byte) if is_wanted(byte) => length += 1,
                Some(_) => break,
                None => {
                    if !self.refill()? {
                        break;
                    }
                }
            }
        }
        let start = self.next;
        self.next += length;
        Ok(&self.text[start..self.next])
    }

    fn take_newline(&mut self) -> bool {
        let is_there = self.text[self.next..].starts_with('\n');
        self.next += usize::from(is_there);
        is_there
    }

    /// Adds what has arrived to the unread text, so an interactive program never waits for more
    /// than the reply. False at the end of the input.
    #[cold] // rarely called, which makes the loops around it faster
    #[track_caller]
    fn refill(&mut self) -> Result<bool> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) => return fail(error.to_string()),
            };
            // Up to the last ASCII byte, so that no letter of several bytes is cut in two.
            let last_ascii = buffer.iter().rposition(u8::is_ascii);
            let length = last_ascii.map_or(buffer.len(), |last| last + 1);
            bytes.extend_from_slice(&buffer[..length]);
            self.source.consume(length);
            if last_ascii.is_some() || length == 0 {
                break;
            }
        }
        self.text.drain(..self.next);
        self.next = 0;
        match std::str::from_utf8(&bytes) {
            Ok(more) => self.text += &more.replace('\u{feff}', ""), // Notepad's mark
            Err(_) => return fail("the input is not UTF-8".to_string()),
        }
        Ok(!bytes.is_empty())
    }
}

/// `#[track_caller]`, here and on each method on the way, gives the line that wanted to read.
#[track_caller]
fn fail<T>(message: String) -> Result<T> {
    let line = std::panic::Location::caller().line();
    Err(format!("{message} (at line {line} of the source)").into())
}

/// `String`, and not `alloc::string::String`.
fn name_of<T>() -> &'static str {
    let path = std::any::type_name::<T>();
    path.rsplit("::").next().unwrap_or(path)
}
