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
        answer_on_stdout()
    } else if arguments == ["--help"] {
        check_written(writeln!(io::stdout(), "{USAGE}"))
    } else {
        tell(&format!("unknown arguments {arguments:?}\n{USAGE}"));
        return ExitCode::from(2);
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(&error);
            ExitCode::FAILURE
        }
    }
}

fn answer_on_stdout() -> Result<(), String> {
    let input = read_input(io::stdin())?;
    let answer = spell(solve(input.board));
    check_written(io::stdout().write_all(answer.as_bytes()))?;
    tell_notes(&input);
    Ok(())
}

/// USACO's way. Its grader may leave stdin open, so this never reads it.
fn answer_in_files() -> Result<(), String> {
    let file = File::open("clocks.in").map_err(|e| format!("clocks.in: cannot read: {e}"))?;
    let input = read_input(file).map_err(|error| format!("clocks.in: {error}"))?;
    let answer = spell(solve(input.board));
    fs::write("clocks.out", answer).map_err(|e| format!("cannot write clocks.out: {e}"))?;
    tell("read clocks.in, wrote clocks.out");
    tell_notes(&input);
    Ok(())
}

fn tell_notes(input: &Input) {
    for note in &input.notes {
        tell(&format!("note: {note}"));
    }
}

// ---- The reader: the idea is all above; the rest is care with the input ----

const MAX_MIB: u64 = 1;
const EXPECTED: &str = "nine dials";
const A_DIAL: &str = "a dial: 3, 6, 9 or 12 (hours) or 0 to 3 (quarter turns)";

pub struct Input {
    pub board: Board,
    /// What might have been meant in another way than it was read.
    notes: Vec<String>,
}

pub fn read_input(source: impl Read) -> Result<Input, String> {
    let text = read_text(source)?;
    let mut titles = Titles::default();
    let dials = skip_titles(&text, &mut titles)
        .and_then(read_dials)
        .map_err(|error| titles.mention_in(error))?;

    let in_hours = match telling_dial(&dials) {
        Some(dial) => dial > 3,
        None => NINE_THREES_ARE_HOURS,
    };
    let mut board = [0; 9];
    for (clock, &dial) in dials.iter().enumerate() {
        board[clock] = if in_hours { dial / 3 % 4 } else { dial };
    }
    let mut notes = Vec::new();
    notes.extend(titles.note());
    notes.extend(doubt(&dials, in_hours).map(String::from));
    Ok(Input { board, notes })
}

/// Nine dials as they were written, all in one notation.
fn read_dials(words: Words) -> Result<Vec<u8>, String> {
    let mut dials = Vec::new();
    let mut first_line = 0;
    for word in words {
        if dials.is_empty() {
            first_line = word.line;
        }
        if dials.len() == 9 {
            return Err(refusal(&word, "nothing after the ninth dial"));
        }
        dials.push(read_dial(&word, &dials)?);
    }
    if dials.len() < 9 {
        let found = dials.len();
        return Err(format!(
            "found {found} of the 9 dials expected, from line {first_line} on"
        ));
    }
    Ok(dials)
}

fn read_dial(word: &Word, earlier_dials: &[u8]) -> Result<u8, String> {
    let dial = match word.number {
        Some(number) if matches!(number, 0..=3 | 6 | 9 | 12) => number as u8,
        _ => return Err(refusal(word, A_DIAL)),
    };
    let rule = "hours and quarter turns do not mix";
    let expected = match telling_dial(earlier_dials) {
        Some(earlier) if earlier > 3 && dial < 3 => {
            format!("hours like the earlier {earlier}: {rule}")
        }
        Some(earlier) if earlier < 3 && dial > 3 => {
            format!("quarter turns like the earlier {earlier}: {rule}")
        }
        _ => return Ok(dial),
    };
    Err(refusal(word, &expected))
}

/// The first dial that tells the notation: any but a 3.
fn telling_dial(dials: &[u8]) -> Option<u8> {
    dials.iter().copied().find(|&dial| dial != 3)
}

/// A note for the boards that might be in the other notation.
fn doubt(dials: &[u8], in_hours: bool) -> Option<&'static str> {
    let zeros = dials.iter().filter(|&&dial| dial == 0).count();
    let threes = dials.iter().filter(|&&dial| dial == 3).count();
    if threes == 9 && in_hours {
        Some("nine 3s were read as hours, not as quarter turns")
    } else if threes == 9 {
        Some("nine 3s were read as quarter turns, not as hours")
    } else if threes > 0 && zeros + threes == 9 {
        Some("0s and 3s were read as quarter turns; for hours, write 12 for 0")
    } else {
        None
    }
}

// ---- Words and output: the same in each solution, so that each can be pasted ----

/// Stands for bytes that do not decode, which only a title may hold.
const GARBLED: char = char::REPLACEMENT_CHARACTER;
const NOT_UTF8: &str = " (some bytes are not UTF-8)";

struct Word<'a> {
    text: &'a str,
    number: Option<usize>,
    line: usize,
    starts_line: bool,
}

/// The words of a text that are still to be read.
#[derive(Clone)]
struct Words<'a> {
    rest: &'a str,
    /// The line on which `rest` begins.
    line: usize,
    line_of_last_word: usize,
}

impl<'a> Words<'a> {
    /// The next word, which stays to be read.
    fn peek(&self) -> Option<Word<'a>> {
        self.clone().next()
    }

    fn at_end_of_line(&self) -> bool {
        match self.peek() {
            Some(word) => word.starts_line,
            None => true,
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let start = self.rest.find(|c| !is_separator(c))?;
        let (gap, rest) = self.rest.split_at(start);
        let length = rest.find(is_separator).unwrap_or(rest.len());
        let (text, rest) = rest.split_at(length);

        self.rest = rest;
        self.line += count_line_ends(gap);
        let starts_line = self.line != self.line_of_last_word;
        self.line_of_last_word = self.line;
        Some(Word {
            text,
            number: number(text),
            line: self.line,
            starts_line,
        })
    }
}

fn is_separator(c: char) -> bool {
    match c {
        ',' | ';' | '，' | '；' => true,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => true, // invisible marks
        '\x1a' => true,                                            // DOS's end of file
        _ => c.is_whitespace(),
    }
}

/// LF, CR and CRLF each end one line.
fn count_line_ends(gap: &str) -> usize {
    let mut count = 0;
    let mut previous = b' ';
    for byte in gap.bytes() {
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            count += 1;
        }
        previous = byte;
    }
    count
}

/// Saturates, so that a huge number cannot wrap round to a valid one.
fn number(text: &str) -> Option<usize> {
    let mut value: usize = 0;
    for c in text.chars() {
        value = value.saturating_mul(10).saturating_add(digit(c)?);
    }
    Some(value)
}

fn digit(c: char) -> Option<usize> {
    match c {
        '0'..='9' => Some(c as usize - '0' as usize),
        '０'..='９' => Some(c as usize - '０' as usize),
        _ => None,
    }
}

fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '＋' | '－' | '−')
}

/// The titles that hold a digit. They might be mistyped data, so the user is told.
#[derive(Default)]
struct Titles {
    count: usize,
    first_lines: Vec<String>,
}

impl Titles {
    fn add(&mut self, line: usize) {
        self.count += 1;
        if self.first_lines.len() < 5 {
            self.first_lines.push(line.to_string());
        }
    }

    fn note(&self) -> Option<String> {
        if self.count == 0 {
            return None;
        }
        let mut lines = self.first_lines.join(", ");
        if self.count == 1 {
            return Some(format!("line {lines} was skipped as a title"));
        }
        if self.count > self.first_lines.len() {
            lines += &format!(" and {} more", self.count - self.first_lines.len());
        }
        Some(format!("lines {lines} were skipped as titles"))
    }

    fn mention_in(&self, error: String) -> String {
        match self.note() {
            Some(note) => format!("{error} ({note})"),
            None => error,
        }
    }
}

/// The words from the first line that begins like a number. The lines above are titles.
fn skip_titles<'a>(text: &'a str, titles: &mut Titles) -> Result<Words<'a>, String> {
    let mut words = Words {
        rest: text,
        line: 1,
        line_of_last_word: 0,
    };
    while let Some(first) = words.peek() {
        if first.text.starts_with(is_digit) || first.text.starts_with(is_sign) {
            return Ok(words);
        }
        let mut numbers = 0;
        let mut has_digit = false;
        while let Some(word) = words.next() {
            if word.number.is_some() {
                numbers += 1;
            }
            has_digit |= word.text.contains(is_digit);
            if words.at_end_of_line() {
                break;
            }
        }
        if numbers >= 3 {
            let expected = format!("no label before the {numbers} numbers on this line");
            return Err(refusal(&first, &expected));
        }
        if has_digit {
            titles.add(first.line);
        }
    }
    let flaw = if text.contains(GARBLED) { NOT_UTF8 } else { "" };
    Err(format!(
        "found no numbers at the start of a line{flaw}, expected {EXPECTED}"
    ))
}

fn refusal(word: &Word, expected: &str) -> String {
    let shown: String = word.text.chars().take(12).collect();
    let cut = if shown == word.text { "" } else { "..." };
    let flaw = if word.text.contains(GARBLED) {
        NOT_UTF8
    } else if word.number.is_none() && !word.text.starts_with(is_sign) {
        " (not a number)"
    } else {
        ""
    };
    let line = word.line;
    format!("line {line}: found {shown:?}{cut}{flaw}, expected {expected}")
}

fn read_text(source: impl Read) -> Result<String, String> {
    let max_bytes = MAX_MIB * 1024 * 1024;
    let mut bytes = Vec::with_capacity(256);
    if let Err(error) = source.take(max_bytes + 1).read_to_end(&mut bytes) {
        return Err(format!("cannot read: {error}"));
    }
    if bytes.len() as u64 > max_bytes {
        return Err(format!("the input is over {MAX_MIB} MiB"));
    }
    if bytes.starts_with(&[0xff, 0xfe]) {
        return Ok(decode_utf16(&bytes, u16::from_le_bytes));
    }
    if bytes.starts_with(&[0xfe, 0xff]) {
        return Ok(decode_utf16(&bytes, u16::from_be_bytes));
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text),
        Err(error) => Ok(String::from_utf8_lossy(error.as_bytes()).into_owned()),
    }
}

fn decode_utf16(bytes: &[u8], join: fn([u8; 2]) -> u16) -> String {
    let mut units = Vec::new();
    for pair in bytes.chunks(2) {
        units.push(match *pair {
            [first, second] => join([first, second]),
            [0x1a] => 0x1a, // DOS's end of file is one byte in any encoding
            _ => GARBLED as u16,
        });
    }
    String::from_utf16_lossy(&units)
}

/// A closed pipe is no failure: whoever was reading has seen enough.
fn check_written(outcome: io::Result<()>) -> Result<(), String> {
    match outcome {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(format!("cannot write the output: {error}")),
    }
}

/// Writes a line on stderr. `eprintln!` would panic if that failed.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "{NAME}: {message}");
}
