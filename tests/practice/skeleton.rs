//! # PROBLEM
//!
//! Say here what the task is, where it is judged, why the method works, and its cost.

use std::io::{BufWriter, Read, Write};

/// Read with `let n: usize = input.read();` and write with `writeln!(output, "{n}").unwrap();`.
/// In an interactive problem, follow each question with `output.flush().unwrap();`.
fn solve(input: &mut Tokens, output: &mut impl Write) {
    let _ = (&input, &output); // no warning until they are used
    todo!("`solve` is not written yet");
}

fn main() {
    let mut input = Tokens::new(std::io::stdin());
    let mut output = BufWriter::new(std::io::stdout());
    solve(&mut input, &mut output);
    output.flush().unwrap();
}

/// Reads words and lines. It holds a few kilobytes at a time, or one long word or line.
/// A read that fails panics, and `#[track_caller]` names the line that asked.
struct Tokens<'a> {
    source: Box<dyn Read + 'a>,
    bytes: Vec<u8>,
    next: usize,      // where the unread bytes begin
    words_end: usize, // where the last word among them ends
    is_after_word: bool,
    is_at_start: bool,
}

#[allow(dead_code)] // few programs need every way to read
impl<'a> Tokens<'a> {
    fn new(source: impl Read + 'a) -> Self {
        Tokens {
            source: Box::new(source),
            bytes: Vec::new(),
            next: 0,
            words_end: 0,
            is_after_word: false,
            is_at_start: true,
        }
    }

    /// The next word, as whatever type is asked for.
    #[track_caller]
    fn read<T: std::str::FromStr>(&mut self) -> T {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.is_after_word = true;
        let word = self.take_while(|byte| !byte.is_ascii_whitespace());
        let word = std::str::from_utf8(word).expect("the input is not UTF-8");
        let expected = std::any::type_name::<T>();
        assert!(!word.is_empty(), "the input ends, expected {}", expected);
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("found {:?}, expected {}", word, expected),
        }
    }

    /// The next line, without its LF or CRLF. After a word, it is the rest of that line from
    /// the next word on; or, if there is no such word, the line below.
    #[track_caller]
    fn line(&mut self) -> String {
        if std::mem::take(&mut self.is_after_word) {
            self.take_while(|byte| byte.is_ascii_whitespace() && byte != b'\n');
            self.take_newline();
        }
        let mut line = self.take_while(|byte| byte != b'\n').to_vec();
        if !self.take_newline() {
            assert!(!line.is_empty(), "the input ends, expected a line");
        } else if line.ends_with(b"\r") {
            line.pop();
        }
        let line = String::from_utf8(line).map_err(|error| error.utf8_error());
        line.expect("the input is not UTF-8")
    }

    /// Whether only white space remains. It takes nothing from the input.
    #[track_caller]
    fn at_end(&mut self) -> bool {
        while self.next >= self.words_end && self.refill() {}
        self.next >= self.words_end
    }

    /// Takes the bytes up to the first that is not wanted, or to the end of the input.
    #[track_caller]
    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> &[u8] {
        let mut length = 0;
        loop {
            match self.bytes.get(self.next + length).copied() {
                Some(byte) if is_wanted(byte) => length += 1,
                None if self.refill() => {}
                _ => break,
            }
        }
        self.next += length;
        &self.bytes[self.next - length..self.next]
    }

    fn take_newline(&mut self) -> bool {
        let is_there = self.bytes.get(self.next) == Some(&b'\n');
        self.next += usize::from(is_there);
        is_there
    }

    /// Adds what has arrived to the unread bytes, so an interactive program never waits for more
    /// than the reply. False at the end of the input.
    #[cold] // rarely called, which makes the loops around it faster
    #[track_caller]
    fn refill(&mut self) -> bool {
        let mut piece = [0; 8192];
        let count = self.source.read(&mut piece).expect("cannot read the input");
        let piece = &piece[..count];
        self.bytes.drain(..self.next);
        self.words_end = self.words_end.saturating_sub(self.next);
        self.next = 0;
        if let Some(last) = piece.iter().rposition(|byte| !byte.is_ascii_whitespace()) {
            self.words_end = self.bytes.len() + last + 1;
        }
        self.bytes.extend_from_slice(piece);
        let mark = "\u{feff}".as_bytes(); // Notepad begins a file with this
        if self.is_at_start && self.bytes.starts_with(mark) {
            self.next = mark.len();
        } else if self.is_at_start && count > 0 && mark.starts_with(&self.bytes) {
            return self.refill(); // it may have come in part
        }
        self.is_at_start = false;
        count > 0
    }
}
