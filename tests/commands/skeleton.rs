//! # PROBLEM
//!
//! Say here what the task is, where it is judged, why the method works, and its cost.

use std::io::{self, Read, Write};
use std::process::ExitCode;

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
    let mut input = String::new();
    io::stdin()
        .read_to_string(&mut input)
        .map_err(|e| format!("cannot read: {e}"))?;
    let answer = solve(&numbers(&input)?)?;
    writeln!(io::stdout(), "{answer}").map_err(|e| format!("cannot write the output: {e}"))
}

/// The answer, without its final newline.
fn solve(_numbers: &[i64]) -> Result<String, String> {
    Err("`solve` is not written yet: see src/bin/PROBLEM.rs".to_string())
}

fn numbers(input: &str) -> Result<Vec<i64>, String> {
    let number = |word: &str| {
        word.parse()
            .map_err(|_| format!("{word:?} is not a number"))
    };
    input.split_whitespace().map(number).collect()
}
