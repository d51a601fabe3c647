//! # PROBLEM
//!
//! Say here what the task is, where it is judged, why the method works, and its cost.

use std::fs;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::str::{FromStr, SplitWhitespace};

/// Whether to use PROBLEM.in and PROBLEM.out, as at USACO, or stdin and stdout.
const USE_FILES: bool = false;

/// The answer, without its final newline. Read the input a token at a time:
///
/// ```text
/// let count: usize = input.read()?;
/// let name: String = input.read()?;
/// let weight: f64 = input.read()?;
/// ```
#[allow(unused_variables)]
fn solve(input: &mut Tokens) -> Result<String, String> {
    Err("`solve` is not written yet: see src/bin/PROBLEM.rs".to_string())
}

// ---- The program ----

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("PROBLEM: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let text = read_input()?;
    let without_mark = text.trim_start_matches('\u{feff}'); // which Notepad may add
    let mut input = Tokens {
        words: without_mark.split_whitespace(),
    };
    let answer = solve(&mut input)?;
    write_output(&format!("{answer}\n"))
}

fn read_input() -> Result<String, String> {
    if USE_FILES {
        let text = fs::read_to_string("PROBLEM.in");
        return text.map_err(|error| format!("cannot read PROBLEM.in: {error}"));
    }
    let mut text = String::new();
    match io::stdin().read_to_string(&mut text) {
        Ok(_) => Ok(text),
        Err(error) => Err(format!("cannot read: {error}")),
    }
}

fn write_output(text: &str) -> Result<(), String> {
    let outcome = if USE_FILES {
        fs::write("PROBLEM.out", text)
    } else {
        io::stdout().write_all(text.as_bytes())
    };
    outcome.map_err(|error| format!("cannot write the output: {error}"))
}

// ---- The reader ----

/// The tokens of the input that are still to be read.
#[allow(dead_code)]
struct Tokens<'a> {
    words: SplitWhitespace<'a>,
}

#[allow(dead_code)]
impl Tokens<'_> {
    /// The next token, as whatever type is asked for.
    fn read<T: FromStr>(&mut self) -> Result<T, String> {
        let expected = std::any::type_name::<T>();
        let word = match self.words.next() {
            Some(word) => word,
            None => return Err(format!("the input ends, expected {expected}")),
        };
        match word.parse() {
            Ok(value) => Ok(value),
            Err(_) => Err(format!("found {word:?}, expected {expected}")),
        }
    }
}
