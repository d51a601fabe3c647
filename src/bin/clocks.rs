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
//! Moves commute, and four of a kind change nothing, so an answer is just a
//! count from 0 to 3 for each move. Gaussian elimination modulo 4 finds for
//! each clock a *solo*: a mix of moves that turns that clock alone. Adding up
//! solos solves any board. There are 4^9 boards and only 4^9 mixes, so each
//! board has exactly one, and writing it in ascending order is all that is left.
//!
//! Cost: 81 multiplications; the compiler does the elimination.
//! Tested: against a brute force on all 262,144 boards, in both notations.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::{process::ExitCode, string::FromUtf8Error};

/// Dials come as hours (3, 6, 9, 12) or as quarter turns (0 to 3), and only a
/// board of nine 3s fits both. Set this to `false` for a quarter-turn judge.
const NINE_THREES_ARE_HOURS: bool = true;

const USAGE: &str = "usage: clocks [-]
Reads nine dials, as hours (3 6 9 12) or quarter turns (0 to 3), and prints
the shortest sequence of moves that brings all to 12. Uses clocks.in and
clocks.out if clocks.in exists; otherwise, or with -, stdin and stdout.";

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [] => run(fs::symlink_metadata("clocks.in").is_ok()),
        [flag] if flag == "-" => run(false),
        [flag] if flag == "--help" => written(writeln!(io::stdout(), "{USAGE}")),
        _ => {
            return leave(
                2,
                &format!("clocks: unknown arguments {arguments:?}\n{USAGE}"),
            )
        }
    };
    outcome.map_or_else(
        |error| leave(1, &format!("clocks: {error}")),
        |()| ExitCode::SUCCESS,
    )
}

/// Answers one board. USACO may leave stdin open, so file mode never reads it.
fn run(use_files: bool) -> Result<(), String> {
    let (board, doubt) = if use_files {
        let file = File::open("clocks.in").map_err(|e| format!("cannot read: {e}"));
        file.and_then(read_board)
            .map_err(|error| format!("clocks.in: {error}"))?
    } else {
        read_board(io::stdin())?
    };
    let answer = spell(solve(board));
    if use_files {
        fs::write("clocks.out", answer).map_err(|e| format!("cannot write clocks.out: {e}"))?;
        let _ = io::stderr().write_all(b"clocks: read clocks.in, wrote clocks.out\n");
    } else {
        written(io::stdout().write_all(answer.as_bytes()))?;
    }
    if let Some(doubt) = doubt {
        let _ = writeln!(io::stderr(), "clocks: note: {doubt}");
    }
    Ok(())
}

// ---- The solver ----

/// For each clock, its quarter turns past twelve.
type Board = [u8; 9];
/// For each move, how often it is made.
type Mix = [u8; 9];

const MOVES: [&str; 9] = [
    "ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI",
];

/// `SOLOS[c]` turns clock `c` a quarter turn and leaves the others as they were.
const SOLOS: [Mix; 9] = invert_moves();

/// Gives each clock the quarter turns that it lacks, one solo for each.
pub fn solve(board: Board) -> Mix {
    let clocks = board.iter().zip(&SOLOS);
    clocks.fold([0; 9], |mix, (dial, &solo)| add(mix, 4 - dial, solo))
}

/// Lists the moves in ascending order, which reads as the lowest number.
pub fn spell(mix: Mix) -> String {
    let mut line = String::with_capacity(64);
    for (name, &count) in ('1'..='9').zip(&mix) {
        for _ in 0..count {
            line.push(name);
            line.push(' ');
        }
    }
    line.pop();
    line + "\n"
}

/// Gauss-Jordan elimination. Row `r` always says "`mixes[r]` turns the clocks by
/// `effects[r]`"; rows are added to each other until each effect is one clock.
/// (A `const fn` has no `for`, hence the `while` loops.)
const fn invert_moves() -> [Mix; 9] {
    let (mut mixes, mut effects) = ([[0; 9]; 9], [[0; 9]; 9]);
    let mut row = 0;
    while row < 9 {
        mixes[row][row] = 1;
        effects[row] = effect_of(MOVES[row].as_bytes());
        row += 1;
    }
    let mut clock = 0;
    while clock < 9 {
        // 2 has no inverse modulo 4, so the pivot must be odd. If none were, this
        // would run off the table: that the file compiles proves that solos exist.
        let mut pivot = clock;
        while effects[pivot][clock] % 2 == 0 {
            pivot += 1;
        }
        let inverse = effects[pivot][clock]; // 1 * 1 and 3 * 3 are both 1 modulo 4
        let mix = add([0; 9], inverse, mixes[pivot]);
        let effect = add([0; 9], inverse, effects[pivot]);
        (mixes[pivot], effects[pivot]) = (mixes[clock], effects[clock]);
        let mut row = 0;
        while row < 9 {
            let cancel = 4 - effects[row][clock];
            mixes[row] = add(mixes[row], cancel, mix);
            effects[row] = add(effects[row], cancel, effect);
            row += 1;
        }
        (mixes[clock], effects[clock]) = (mix, effect);
        clock += 1;
    }
    mixes
}

const fn effect_of(mut letters: &[u8]) -> Board {
    let mut effect = [0; 9];
    while let [letter, rest @ ..] = letters {
        effect[(*letter - b'A') as usize] = 1;
        letters = rest;
    }
    effect
}

/// `sum + times * term`, modulo 4 in each place.
const fn add(mut sum: [u8; 9], times: u8, term: [u8; 9]) -> [u8; 9] {
    let mut place = 0;
    while place < 9 {
        sum[place] = (sum[place] + times * term[place]) % 4;
        place += 1;
    }
    sum
}

// ---- The reader: the idea is all above; the rest is care with the input ----

const MAX_MIB: u64 = 1;
const EXPECTED: &str = "nine dials";
const A_DIAL: &str = "a dial: 3, 6, 9 or 12 (hours) or 0 to 3 (quarter turns)";

/// The board, and a note if its notation was in doubt.
pub fn read_board(source: impl Read) -> Result<(Board, Option<&'static str>), String> {
    let text = read_text(source)?;
    let mut dials = Vec::with_capacity(9);
    let (mut first_line, mut first_not_three) = (None, None);
    for word in words(&text)? {
        first_line.get_or_insert(word.line);
        let dial = match word.number {
            _ if dials.len() == 9 => return Err(refusal(&word, "nothing after the ninth dial")),
            Some(dial @ (0..=3 | 6 | 9 | 12)) => dial as u8,
            _ => return Err(refusal(&word, A_DIAL)),
        };
        if dial != 3 {
            let first = *first_not_three.get_or_insert(dial);
            if (first > 3) != (dial > 3) {
                let notation = if first > 3 { "hours" } else { "quarter turns" };
                let rule = "hours and quarter turns do not mix";
                let expected = format!("{notation} like the earlier {first}: {rule}");
                return Err(refusal(&word, &expected));
            }
        }
        dials.push(dial);
    }
    if let (found @ 0..=8, Some(line)) = (dials.len(), first_line) {
        return Err(format!(
            "found {found} of the 9 dials expected, from line {line} on"
        ));
    }
    let hours = first_not_three.map_or(NINE_THREES_ARE_HOURS, |dial| dial > 3);
    let doubt = match first_not_three {
        None if hours => Some("nine 3s were read as hours, not as quarter turns"),
        None => Some("nine 3s were read as quarter turns, not as hours"),
        Some(0) if dials.contains(&3) && dials.iter().all(|dial| matches!(dial, 0 | 3)) => {
            Some("0s and 3s were read as quarter turns; for hours, write 12 for 0")
        }
        Some(_) => None,
    };
    let quarter = if hours { 3 } else { 1 };
    Ok((std::array::from_fn(|c| dials[c] / quarter % 4), doubt))
}

// ---- Words from bytes: each solution has its own copy, so that it can be pasted ----

/// Besides white space: zero-width space, byte-order mark, DOS end of file, punctuation.
const SEPARATORS: [char; 7] = ['\u{200b}', '\u{feff}', '\x1a', ',', ';', '，', '；'];
const SIGNS: [char; 5] = ['+', '-', '＋', '－', '−'];
/// Stands for bytes that do not decode, which only a title may hold.
const GARBLED: char = char::REPLACEMENT_CHARACTER;
const NOT_UTF8: &str = " (some bytes are not UTF-8)";

struct Word<'a> {
    text: &'a str,
    number: Option<usize>,
    line: usize,
    starts_line: bool,
}

fn refusal(word: &Word, expected: &str) -> String {
    let shown: String = word.text.chars().take(12).collect();
    let cut = if shown == word.text { "" } else { "..." };
    let flaw = match word.number {
        None if word.text.contains(GARBLED) => NOT_UTF8,
        None if !word.text.starts_with(SIGNS) => " (not a number)",
        _ => "",
    };
    format!(
        "line {}: found {shown:?}{cut}{flaw}, expected {expected}",
        word.line
    )
}

/// The words below the titles, which end where a line begins like a number.
fn words(text: &str) -> Result<impl Iterator<Item = Word<'_>>, String> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let words = lines.zip(1..).flat_map(|(text, line)| {
        let pieces = text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
        pieces
            .filter(|piece| !piece.is_empty())
            .enumerate()
            .map(move |(place, text)| Word {
                text,
                number: number(text),
                line,
                starts_line: place == 0,
            })
    });
    let numeric = |c| digit(c).is_some() || SIGNS.contains(&c);
    let title = move |word: &Word| !(word.starts_line && word.text.starts_with(numeric));
    let mut words = words.skip_while(title).peekable();
    if words.peek().is_none() {
        let flaw = if text.contains(GARBLED) { NOT_UTF8 } else { "" };
        return Err(format!(
            "found no numbers at the start of a line{flaw}, expected {EXPECTED}"
        ));
    }
    Ok(words)
}

/// Saturates, so that a huge number cannot wrap round to a valid one.
fn number(text: &str) -> Option<usize> {
    text.chars().try_fold(0, |sum: usize, c| {
        Some(sum.saturating_mul(10).saturating_add(digit(c)?))
    })
}

fn digit(c: char) -> Option<usize> {
    ['0', '０']
        .iter()
        .map(|&zero| (c as usize).wrapping_sub(zero as usize))
        .find(|&d| d < 10)
}

fn read_text(source: impl Read) -> Result<String, String> {
    let (mut source, mut bytes) = (source.take((MAX_MIB << 20) + 1), Vec::with_capacity(256));
    source
        .read_to_end(&mut bytes)
        .map_err(|e| format!("cannot read: {e}"))?;
    let lossy = |e: FromUtf8Error| String::from_utf8_lossy(e.as_bytes()).into_owned();
    let unit = match bytes[..] {
        _ if source.limit() == 0 => return Err(format!("the input is over {MAX_MIB} MiB")),
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(String::from_utf8(bytes).unwrap_or_else(lossy)),
    };
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit([first, second]),
        [0x1a] => 0x1a, // the DOS end of file is one byte in any encoding
        _ => GARBLED as u16,
    });
    Ok(char::decode_utf16(units)
        .map(|c| c.unwrap_or(GARBLED))
        .collect())
}

/// A closed pipe is no failure: whoever was reading has seen enough.
fn written(outcome: io::Result<()>) -> Result<(), String> {
    let failure = outcome
        .err()
        .filter(|e| e.kind() != io::ErrorKind::BrokenPipe);
    failure.map_or(Ok(()), |e| Err(format!("cannot write the output: {e}")))
}

fn leave(code: u8, message: &str) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}"); // `eprintln!` would panic if this failed
    ExitCode::from(code)
}
