//! # The Clocks
//!
//! IOI 1994; judged at USACO training, Luogu P1213, POJ 1166 and OpenJudge 2814.
//!
//! ```text
//! A B C     Each of nine moves turns some of the clocks a quarter turn.
//! D E F     Print the shortest sequence of moves that brings all to 12;
//! G H I     among equals, the one that reads as the lowest number.
//! ```
//!
//! The order of the moves does not matter, and four of a kind change nothing.
//! So an answer is just a count from 0 to 3 for each move: x1 to x9.
//!
//! Each clock gives one equation. Moves 1, 2 and 4 turn clock A, so
//!
//! ```text
//! x1 + x2 + x4 = the quarter turns that A lacks      (modulo 4)
//! ```
//!
//! Gaussian elimination solves the nine equations. They have exactly one
//! solution, so all that is left is to list its moves in ascending order.
//!
//! Cost: about 9 * 9 * 9 multiplications.
//! Tested: against a brute force on all 262,144 boards, in both notations.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// Dials come as hours (3, 6, 9, 12) or as quarter turns (0 to 3), and only a
/// board of nine 3s fits both. Set this to `false` for a quarter-turn judge.
const NINE_THREES_ARE_HOURS: bool = true;

// ---- The solver: clocks and moves are numbered from 0 here ----

/// The clocks that each move turns.
const MOVES: [&str; 9] = [
    "ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI",
];

/// For each clock, its quarter turns past twelve.
type Board = [u8; 9];
/// For each move, how often it is made.
type Counts = [u8; 9];

/// `factors[0] * x1 + ... + factors[8] * x9 = total`, modulo 4.
#[derive(Clone, Copy, Default)]
struct Equation {
    factors: [u8; 9],
    total: u8,
}

pub fn solve(board: Board) -> Counts {
    let mut equations = equations_for(board);
    for column in 0..9 {
        eliminate(&mut equations, column);
    }
    // Each equation now has one unknown left, and reads `1 * x = total`.
    equations.map(|equation| equation.total)
}

/// For each clock: the moves that turn it must add up to the turns that it lacks.
fn equations_for(board: Board) -> [Equation; 9] {
    let mut equations = [Equation::default(); 9];
    for (column, letters) in MOVES.iter().enumerate() {
        for letter in letters.bytes() {
            let clock = usize::from(letter - b'A');
            equations[clock].factors[column] = 1;
        }
    }
    for clock in 0..9 {
        equations[clock].total = (4 - board[clock]) % 4;
    }
    equations
}

/// Leaves the unknown of `column` only in the equation of that number, with factor 1.
fn eliminate(equations: &mut [Equation; 9], column: usize) {
    // Nothing times 2 is 1 modulo 4, so the pivot's factor must be odd.
    // The factors depend on the moves alone, and these moves always offer one.
    let mut chosen = column;
    while equations[chosen].factors[column] % 2 == 0 {
        chosen += 1;
    }
    equations.swap(column, chosen);

    let mut pivot = equations[column];
    if pivot.factors[column] == 3 {
        pivot = add(pivot, 2, pivot); // triples it: 3 * 3 is 1 modulo 4
    }
    for equation in equations.iter_mut() {
        let times = 4 - equation.factors[column]; // makes that factor 4, which is 0
        *equation = add(*equation, times, pivot);
    }
    equations[column] = pivot;
}

/// `sum + times * term`, on both sides of the equals sign.
fn add(mut sum: Equation, times: u8, term: Equation) -> Equation {
    for column in 0..9 {
        sum.factors[column] = (sum.factors[column] + times * term.factors[column]) % 4;
    }
    sum.total = (sum.total + times * term.total) % 4;
    sum
}

/// Lists the moves in ascending order, which reads as the lowest number.
pub fn spell(counts: Counts) -> String {
    let mut line = String::new();
    for (name, count) in ('1'..='9').zip(counts) {
        for _ in 0..count {
            if !line.is_empty() {
                line.push(' ');
            }
            line.push(name);
        }
    }
    line.push('\n');
    line
}

// ---- The program ----

const NAME: &str = "clocks";
const USAGE: &str = "usage: clocks [-]
Reads nine dials, as hours (3 6 9 12) or quarter turns (0 to 3), and prints
the shortest sequence of moves that brings all to 12. Uses clocks.in and
clocks.out if clocks.in exists; otherwise, or with -, stdin and stdout.";

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = if arguments.is_empty() && fs::symlink_metadata("clocks.in").is_ok() {
        answer_in_files()
    } else if arguments.is_empty() || arguments == ["-"] {
        answer_to(io::stdin()).and_then(|answer| check_written(write!(io::stdout(), "{answer}")))
    } else if arguments == ["--help"] {
        check_written(writeln!(io::stdout(), "{USAGE}"))
    } else {
        tell(&format!("unknown arguments {arguments:?}\n{USAGE}"));
        return ExitCode::from(2);
    };
    if let Err(error) = outcome {
        tell(&error);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// USACO's way. Its grader may leave stdin open, so this never reads it.
fn answer_in_files() -> Result<(), String> {
    let file = File::open("clocks.in").map_err(|e| format!("clocks.in: cannot read: {e}"))?;
    let answer = answer_to(file).map_err(|error| format!("clocks.in: {error}"))?;
    fs::write("clocks.out", answer).map_err(|e| format!("cannot write clocks.out: {e}"))?;
    tell("read clocks.in, wrote clocks.out");
    Ok(())
}

fn answer_to(source: impl Read) -> Result<String, String> {
    let input = read_input(source)?;
    for note in input.notes.iter().flatten() {
        tell(&format!("note: {note}"));
    }
    Ok(spell(solve(input.board)))
}

// ---- The reader: the idea is all above; the rest is care with the input ----

const MAX_MIB: u64 = 1;
const EXPECTED: &str = "nine dials";

pub struct Input {
    pub board: Board,
    /// What might have been meant in another way than it was read.
    notes: [Option<String>; 2],
}

pub fn read_input(source: impl Read) -> Result<Input, String> {
    let text = read_text(source)?;
    let (first, titles) = skip_titles(&text)?;
    let dials = read_dials(first, &text).map_err(|error| with_note(error, &titles))?;
    let in_hours = telling_dial(&dials).map_or(NINE_THREES_ARE_HOURS, |dial| dial > 3);
    let board = dials.map(|dial| if in_hours { dial / 3 % 4 } else { dial });
    let notes = [titles, doubt(&dials).map(String::from)];
    Ok(Input { board, notes })
}

/// Nine dials as they were written, all in one notation.
fn read_dials(first: usize, text: &str) -> Result<[u8; 9], String> {
    let mut dials = [0; 9];
    let mut found = 0;
    for (line, words) in lines_from(first, text) {
        for word in words.split_whitespace() {
            let dial = read_dial(word, &dials[..found]);
            dials[found] = dial.map_err(|expected| refusal(line, word, &expected))?;
            found += 1;
        }
    }
    if found < 9 {
        let error = format!("found {found} of the 9 dials expected, from line {first} on");
        return Err(error);
    }
    Ok(dials)
}

/// The error is what was expected.
fn read_dial(word: &str, earlier_dials: &[u8]) -> Result<u8, String> {
    let dial = match word.parse() {
        _ if earlier_dials.len() == 9 => return Err("nothing after the ninth dial".into()),
        Ok(dial @ (0..=3 | 6 | 9 | 12)) if is_number(word) => dial,
        _ => return Err("a dial: 3, 6, 9 or 12 (hours) or 0 to 3 (quarter turns)".into()),
    };
    let rule = "hours and quarter turns do not mix";
    match (telling_dial(earlier_dials), dial) {
        (Some(seen @ 4..), 0..=2) => Err(format!("hours like the earlier {seen}: {rule}")),
        (Some(seen @ 0..=2), 4..) => Err(format!("quarter turns like the earlier {seen}: {rule}")),
        _ => Ok(dial),
    }
}

/// The first dial that tells the notation: any but a 3.
fn telling_dial(dials: &[u8]) -> Option<u8> {
    dials.iter().copied().find(|&dial| dial != 3)
}

/// A note for the boards that might be in the other notation.
fn doubt(dials: &[u8; 9]) -> Option<&'static str> {
    if *dials == [3; 9] && NINE_THREES_ARE_HOURS {
        Some("nine 3s were read as hours, not as quarter turns")
    } else if *dials == [3; 9] {
        Some("nine 3s were read as quarter turns, not as hours")
    } else if dials.contains(&3) && dials.iter().all(|&dial| dial == 0 || dial == 3) {
        Some("0s and 3s were read as quarter turns; for hours, write 12 for 0")
    } else {
        None
    }
}

// ---- Text and output: the same in each solution, so that each can be pasted ----

const GARBLED: char = char::REPLACEMENT_CHARACTER;
const NOT_UTF8: &str = " (some bytes are not UTF-8)";

fn read_text(source: impl Read) -> Result<String, String> {
    let max_bytes = MAX_MIB * 1024 * 1024;
    let mut bytes = Vec::with_capacity(256);
    let outcome = source.take(max_bytes + 1).read_to_end(&mut bytes);
    outcome.map_err(|error| format!("cannot read: {error}"))?;
    if bytes.len() as u64 > max_bytes {
        return Err(format!("the input is over {MAX_MIB} MiB"));
    }
    if bytes.contains(&0) {
        return Err("found a zero byte, as in UTF-16, expected UTF-8 text".into());
    }
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    Ok(text.chars().map(plain).collect())
}

/// What a character stands for, as web pages and other tools leave it.
fn plain(c: char) -> char {
    match c {
        '\r' => '\n',
        ',' | ';' | '，' | '；' | '\x1a' => ' ', // the last is DOS's end of file
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ', // invisible marks
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        '＋' => '+',
        '－' | '−' => '-',
        _ => c,
    }
}

/// The lines that are not blank, each with its number.
fn lines_from(first: usize, text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim)).skip(first - 1);
    lines.filter(|(_, line)| !line.is_empty())
}

/// Finds the first line that begins like a number. The lines above it are titles, and they
/// get a note, since a title may be mistyped data.
fn skip_titles(text: &str) -> Result<(usize, Option<String>), String> {
    let mut note = None;
    for (line, words) in lines_from(1, text) {
        if words.starts_with(|c| matches!(c, '0'..='9' | '+' | '-')) {
            return Ok((line, note));
        }
        let mut words = words.split_whitespace();
        let label = words.next().unwrap_or_default();
        let numbers = words.filter(|word| is_number(word)).count();
        if numbers >= 3 {
            let expected = format!("no label before the {numbers} numbers on this line");
            return Err(refusal(line, label, &expected));
        }
        note = match note {
            None => Some(format!("line {line} was skipped as a title")),
            Some(_) => Some(format!("lines 1 to {line} were skipped as titles")),
        };
    }
    let flaw = if text.contains(GARBLED) { NOT_UTF8 } else { "" };
    let error = format!("found no numbers at the start of a line{flaw}, expected {EXPECTED}");
    Err(with_note(error, &note))
}

/// Unlike `parse`, this allows no sign, and any length.
fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn refusal(line: usize, word: &str, expected: &str) -> String {
    let shown: String = word.chars().take(12).collect();
    let cut = if shown == word { "" } else { "..." };
    let flaw = if word.contains(GARBLED) {
        NOT_UTF8
    } else if is_number(word) || word.starts_with(['+', '-']) {
        ""
    } else {
        " (not a number)"
    };
    format!("line {line}: found {shown:?}{cut}{flaw}, expected {expected}")
}

fn with_note(error: String, note: &Option<String>) -> String {
    match note {
        Some(note) => format!("{error} ({note})"),
        None => error,
    }
}

/// A closed pipe is no failure: whoever was reading has seen enough.
fn check_written(outcome: io::Result<()>) -> Result<(), String> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => outcome.map_err(|error| format!("cannot write the output: {error}")),
    }
}

/// Writes a line on stderr. `eprintln!` would panic if that failed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{NAME}: {message}");
}
