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
    let source = Box::new(BufReader::new(std::io::stdin()));
    let mut output = BufWriter::new(std::io::stdout());
    let words = Vec::new();
    solve(&mut Tokens { source, words }, &mut output)?;
    Ok(output.flush()?)
}

struct Tokens {
    source: Box<dyn BufRead>,
    words: Vec<String>, // the rest of the last line, backwards
}

impl Tokens {
    /// The next token, as whatever type is asked for. It waits for no more than its line.
    fn read<T: std::str::FromStr>(&mut self) -> Result<T> {
        let expected = std::any::type_name::<T>();
        while self.words.is_empty() {
            let mut line = String::new();
            if self.source.read_line(&mut line)? == 0 {
                return Err(format!("the input ends, expected {expected}").into());
            }
            let line = line.trim_start_matches('\u{feff}'); // which Notepad may add
            self.words = line.split_whitespace().rev().map(String::from).collect();
        }
        let word = self.words.pop().unwrap();
        let refusal = |_| format!("found {word:?}, expected {expected}").into();
        word.parse().map_err(refusal)
    }
}
