//! # Slide Unlock (滑动解锁): Lanqiao Cup 2017 mock contest, hihoCoder 1054
//!
//! ```text
//! 1 2 3     A pattern is a path through 4 to 9 distinct points that passes
//! 4 5 6     over a point only after visiting it. Count the patterns that
//! 7 8 9     contain every glimpsed segment, in either direction.
//! ```
//!
//! The glimpsed segments join the points into *chains*; a point on no segment is
//! a chain by itself. A pattern that contains a chain draws it in one *stroke*,
//! from either end. Which stroke may come next depends only on the points visited
//! and on the last of them, so paths that agree in both are counted together.
//!
//! Cost: nine counts for each set of whole chains; 2^9 sets, halved by each segment.
//! Tested: against a brute force on all 40,999,516 sets of up to 8 segments.

use std::io::{self, BufWriter, Read, Write};
use std::{process::ExitCode, string::FromUtf8Error};

const USAGE: &str = "usage: slide_unlock [-] < input
Reads N (0 to 8) and N segments X Y (points 1 to 9), and prints how many unlock
patterns contain them all. Takes one case, several, or a count T and T cases.";

pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os()
        .skip(1)
        .filter(|flag| flag != "-")
        .collect();
    let outcome = match &arguments[..] {
        [] => read_cases(io::stdin()).and_then(|cases| written(answer(cases, io::stdout()))),
        [flag] if flag == "--help" => written(writeln!(io::stdout(), "{USAGE}")),
        _ => {
            return leave(
                2,
                &format!("slide_unlock: unknown arguments {arguments:?}\n{USAGE}"),
            )
        }
    };
    outcome.map_or_else(
        |error| leave(1, &format!("slide_unlock: {error}")),
        |()| ExitCode::SUCCESS,
    )
}

pub fn answer((sizes, segments): Cases, output: impl Write) -> io::Result<()> {
    let (mut segments, mut output) = (segments.into_iter(), BufWriter::new(output));
    for size in sizes {
        writeln!(
            output,
            "{}",
            count_patterns(segments.by_ref().take(size.into()))
        )?;
    }
    output.flush()
}

// ---- The solver: points are numbered from 0 here ----

type Segment = [u8; 2];
/// Points, a bit for each.
type Set = usize;

/// A chain drawn from one end to the other.
struct Stroke {
    first: usize,
    points: Set,
    /// Points that it passes over, and that earlier strokes must have visited.
    needs: Set,
}

fn count_patterns(segments: impl Iterator<Item = Segment>) -> u32 {
    let mut links: [Set; 9] = [0; 9];
    for [x, y] in segments {
        links[x as usize] |= 1 << y;
        links[y as usize] |= 1 << x;
    }
    let (mut glimpsed, mut ends) = (0, 0);
    for (point, &neighbours) in links.iter().enumerate() {
        match neighbours.count_ones() {
            _ if neighbours & 1 << point != 0 => return 0, // no path stays on a point
            0 | 1 => ends |= 1 << point,
            2 => {} // inside a chain; or on a cycle, which has no end and is never drawn
            _ => return 0, // no path forks
        }
        glimpsed |= neighbours;
    }
    let strokes: [Stroke; 9] = std::array::from_fn(|last| stroke_to(last, &links));
    let chains = members(ends).filter(|&end| end <= strokes[end].first); // each one once

    // `onward[visited][point]`: how many paths through `visited` may step on to `point`.
    // They have at most 8 points, so 16 bits hold their number: 8! is 40,320.
    let mut onward = [[0_u16; 9]; 512];
    onward[0] = [1; 9];
    let mut patterns = 0;
    for &visited in &unions(chains.map(|end| strokes[end].points))[1..] {
        let (mut ending, mut paths) = ([0; 9], 0);
        for last in members(visited & ends) {
            let Stroke {
                first,
                points,
                needs,
            } = strokes[last];
            let before = visited - points;
            if needs & !before == 0 {
                ending[last] = onward[before][first];
                paths += u32::from(ending[last]);
            }
        }
        if glimpsed & !visited == 0 && members(visited).nth(3).is_some() {
            patterns += paths; // they have every segment, and a fourth point
        }
        // Every path may step anywhere, except across an unvisited point.
        onward[visited] = [paths as u16; 9];
        for &[a, _, b] in JUMPS
            .iter()
            .filter(|[_, middle, _]| visited & 1 << middle == 0)
        {
            onward[visited][a] -= ending[b];
            onward[visited][b] -= ending[a];
        }
    }
    patterns
}

/// Follows a chain back from the point on which the stroke is to end.
fn stroke_to(last: usize, links: &[Set; 9]) -> Stroke {
    let (mut first, mut points, mut needs) = (last, 1 << last, 0);
    while let Some(prior) = members(links[first] & !points).next() {
        let jump = JUMPS
            .iter()
            .find(|&&[a, _, b]| (a, b) == (prior.min(first), prior.max(first)));
        needs |= jump.map_or(0, |[_, middle, _]| 1 << middle);
        needs &= !(1 << prior); // it is visited before all the jumps found so far
        (first, points) = (prior, points | 1 << prior);
    }
    Stroke {
        first,
        points,
        needs,
    }
}

/// Every set made of whole chains, each after all its subsets.
fn unions(chains: impl Iterator<Item = Set>) -> Vec<Set> {
    let mut sets = Vec::with_capacity(512);
    sets.push(0);
    for chain in chains {
        let without = sets.len();
        sets.extend_from_within(..);
        sets[without..].iter_mut().for_each(|set| *set |= chain);
    }
    sets
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}

/// End, middle, end: two points whose midpoint lies on a whole row and a whole column.
const JUMPS: [[usize; 3]; 8] = {
    let (mut jumps, mut found, mut pair) = ([[0; 3]; 8], 0, 0);
    while pair < 9 * 9 {
        let (a, b) = (pair / 9, pair % 9);
        if a < b && (a / 3 + b / 3) % 2 == 0 && (a % 3 + b % 3) % 2 == 0 {
            (jumps[found], found) = ([a, (a + b) / 2, b], found + 1);
        }
        pair += 1;
    }
    jumps
};

// ---- The reader: the idea is all above; the rest is care with the input ----

const MAX_MIB: u64 = 64;
const MAX_CASES: usize = 2_000_000;
const FEW_ENOUGH: &str = "at most 2,000,000 cases";
const EXPECTED: &str = "N, a number of segments from 0 to 8";

/// Each case's N, and all their segments in a row: smaller than the input was.
type Cases = (Vec<u8>, Vec<Segment>);

pub fn read_cases(source: impl Read) -> Result<Cases, String> {
    let text = read_text(source)?;
    let top: Vec<Word> = words(&text)?.take(3).collect();
    let ends_line = |place: usize| top.get(place + 1).map_or(true, |next| next.starts_line);
    let lone_number = |place| ends_line(place) && top.get(place).and_then(|w| w.number).is_some();
    if !lone_number(0) || !lone_number(1) || top[0].number == Some(0) {
        return gather(&mut words(&text)?, None);
    }
    let cases = match top[0].number {
        count @ Some(1..=MAX_CASES) => gather(&mut words(&text)?.skip(1), count),
        _ => Err(refusal(&top[0], FEW_ENOUGH)),
    };
    cases.map_err(|error| error + " (the input was read as a count T, then T cases)")
}

fn gather(words: &mut dyn Iterator<Item = Word>, count: Option<usize>) -> Result<Cases, String> {
    let (mut sizes, mut segments) = Cases::default();
    while let Some(n) = words.next() {
        let size = match n.number {
            _ if !n.starts_line => Err("a new line: the case has all its segments"),
            _ if Some(sizes.len()) == count => Err("nothing after the last announced case"),
            _ if sizes.len() == MAX_CASES => Err(FEW_ENOUGH),
            size => size.filter(|&size| size <= 8).ok_or(EXPECTED),
        };
        let (size, line) = (size.map_err(|expected| refusal(&n, expected))?, n.line);
        for found in 0..size {
            let missing = || format!("line {line}: found {found} of the {size} segments announced");
            let x = words.next().ok_or_else(missing)?;
            let half = || refusal(&x, "a pair: a segment needs two points on one line");
            let y = words.next().filter(|y| !y.starts_line);
            segments.push([point(&x)?, point(&y.ok_or_else(half)?)?]);
        }
        sizes.push(size as u8);
    }
    match (sizes.len(), count) {
        (found, Some(t)) if found < t => Err(format!("found {found} of the {t} cases announced")),
        _ => Ok((sizes, segments)),
    }
}

fn point(word: &Word) -> Result<u8, String> {
    let point = word.number.filter(|point| (1..=9).contains(point));
    point
        .map(|point| point as u8 - 1)
        .ok_or_else(|| refusal(word, "a point from 1 to 9"))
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
