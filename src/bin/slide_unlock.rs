//! # Slide Unlock (滑动解锁)
//!
//! Lanqiao Cup 2017 mock contest; hihoCoder 1054.
//!
//! ```text
//! 1 2 3     A pattern is a path through 4 to 9 distinct points that passes
//! 4 5 6     over a point only after visiting it. Count the patterns that
//! 7 8 9     contain every glimpsed segment, in either direction.
//! ```
//!
//! What a path may do next depends only on the points that it has visited and
//! on the last of them, so paths that agree in both are counted together.
//!
//! A path never comes back to a point. So when it reaches one end of a glimpsed
//! segment, and the other end is unvisited, its next step is *forced*: to that
//! end, now or never. A path with no such step to make is *free*: it may stop,
//! or step on by the rules.
//!
//! Cost: at most 2^9 sets of visited points, with nine counts for each.
//! Tested: against a brute force on all 40,999,516 sets of up to 8 segments.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

// ---- The solver: points are numbered from 0 here ----
//
//     0 1 2
//     3 4 5
//     6 7 8

/// End, middle, end: a step between the ends passes over the middle.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Some of the points: bit `p` is 1 if point `p` is among them.
type Set = usize;
const SETS: usize = 1 << 9;

fn has(set: Set, point: usize) -> bool {
    set & (1 << point) != 0
}

fn with(set: Set, point: usize) -> Set {
    set | (1 << point)
}

fn lowest(set: Set) -> usize {
    set.trailing_zeros() as usize
}

/// The points of a set, from the lowest up.
fn points_in(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let point = lowest(set);
        set &= set - 1; // drops the lowest 1
        Some(point)
    })
}

type Segment = [u8; 2];
/// For each point, the points that glimpsed segments join it to.
type Links = [Set; 9];

fn links_of(segments: &[Segment]) -> Links {
    let mut links = [0; 9];
    for &[x, y] in segments {
        let x = usize::from(x);
        let y = usize::from(y);
        links[x] = with(links[x], y);
        links[y] = with(links[y], x);
    }
    links
}

/// Where a path may start, or a free step may land. None if no path has all the links.
fn entrances_of(links: &Links) -> Option<Set> {
    let mut entrances = 0;
    for (point, &linked) in links.iter().enumerate() {
        if has(linked, point) {
            return None; // no step leads from a point to itself
        }
        match linked.count_ones() {
            0 | 1 => entrances = with(entrances, point),
            2 => {}           // a path must come by one segment, and leave by the other
            _ => return None, // no path forks
        }
    }
    Some(entrances)
}

/// The paths through one set of points that have skipped no forced step.
#[derive(Clone, Copy, Default)]
struct Paths {
    /// How many end on each point: at most 8! = 40,320.
    ending_on: [u16; 9],
    /// The points whose count is above 0, as a set. It saves looking at all nine.
    ends: u16,
}

struct Counter {
    /// `passed_over[from][to]`: the middle point of that step, if any, as a set.
    passed_over: [[Set; 9]; 9],
    /// `through[visited]`: the paths that are waiting to make their next step.
    through: [Paths; SETS],
}

impl Counter {
    fn new() -> Counter {
        let mut passed_over = [[0; 9]; 9];
        for &[a, middle, b] in &LINES {
            passed_over[a][b] = with(0, middle);
            passed_over[b][a] = with(0, middle);
        }
        Counter {
            passed_over,
            through: [Paths::default(); SETS],
        }
    }

    fn count_patterns(&mut self, links: &Links) -> u32 {
        let entrances = match entrances_of(links) {
            Some(points) => points,
            None => return 0,
        };
        let mut glimpsed: Set = 0;
        for linked in links {
            glimpsed |= linked;
        }
        for start in points_in(entrances) {
            self.step(0, start, 1);
        }

        // A step makes the set a larger number, so each set is ready when its turn comes.
        let mut patterns = 0;
        for visited in 1..SETS {
            let ends = Set::from(self.through[visited].ends);
            if ends == 0 {
                continue;
            }
            let ending_on = self.through[visited].ending_on.map(u32::from);
            self.through[visited] = Paths::default(); // ready for the next case

            // If a segment leads out of `visited`, every path stands at its near end.
            // So any one last point tells whether the paths are all forced or all free.
            let last = lowest(ends);
            let far_end = links[last] & !visited;
            if far_end != 0 {
                self.make_forced_step(visited, last, lowest(far_end), ending_on[last]);
                continue;
            }
            self.make_free_steps(visited, &ending_on, entrances);
            if glimpsed & !visited == 0 && visited.count_ones() >= 4 {
                patterns += ending_on.iter().sum::<u32>();
            }
        }
        patterns
    }

    fn make_forced_step(&mut self, visited: Set, last: usize, next: usize, count: u32) {
        if self.passed_over[last][next] & !visited == 0 {
            self.step(visited, next, count);
        }
    }

    fn make_free_steps(&mut self, visited: Set, ending_on: &[u32; 9], entrances: Set) {
        let all: u32 = ending_on.iter().sum();
        let blocked = count_blocked(ending_on, visited);
        for next in points_in(entrances & !visited) {
            self.step(visited, next, all - blocked[next]);
        }
    }

    /// Notes that `count` of the paths through `visited` step on to `next`.
    fn step(&mut self, visited: Set, next: usize, count: u32) {
        if count > 0 {
            let longer = &mut self.through[with(visited, next)];
            longer.ending_on[next] += count as u16;
            longer.ends |= 1 << next;
        }
    }
}

/// For each point, how many paths may not step to it, as they would pass over an
/// unvisited middle. Subtracting these is less work than adding up all the others.
fn count_blocked(ending_on: &[u32; 9], visited: Set) -> [u32; 9] {
    let mut blocked = [0; 9];
    for &[a, middle, b] in &LINES {
        if !has(visited, middle) {
            blocked[a] += ending_on[b];
            blocked[b] += ending_on[a];
        }
    }
    blocked
}

// ---- The program ----

const NAME: &str = "slide_unlock";
const USAGE: &str = "usage: slide_unlock [-] < input
Reads N (0 to 8) and N segments X Y (points 1 to 9), and prints how many unlock
patterns contain them all. Takes one case, several, or a count T and T cases.";

pub fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().skip(1).collect();
    arguments.retain(|argument| argument != "-");
    let outcome = if arguments.is_empty() {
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
    check_written(write_answers(&input.cases, io::stdout()))?;
    if let Some(note) = input.note {
        tell(&format!("note: {note}"));
    }
    Ok(())
}

pub fn write_answers(cases: &Cases, output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let mut counter = Counter::new();
    // Up to two distinct segments, which are four links, make the slowest cases.
    // There are few such cases, so each is counted only once.
    let mut remembered = BTreeMap::new();
    let mut start = 0;
    for &size in &cases.sizes {
        let end = start + usize::from(size);
        let links = links_of(&cases.segments[start..end]);
        let link_count: u32 = links.iter().map(|linked| linked.count_ones()).sum();
        let answer = if link_count <= 4 {
            let known = remembered.entry(links);
            *known.or_insert_with(|| counter.count_patterns(&links))
        } else {
            counter.count_patterns(&links)
        };
        writeln!(output, "{answer}")?;
        start = end;
    }
    output.flush()
}

// ---- The reader: the idea is all above; the rest is care with the input ----

const MAX_MIB: u64 = 64;
const MAX_CASES: usize = 2_000_000;
const FEW_ENOUGH: &str = "at most 2,000,000 cases";
const EXPECTED: &str = "N, a number of segments from 0 to 8";

/// Two flat lists, which take less memory than the input did.
#[derive(Default)]
pub struct Cases {
    /// Each case's N.
    sizes: Vec<u8>,
    /// The segments of all the cases, in a row.
    segments: Vec<Segment>,
}

pub struct Input {
    pub cases: Cases,
    /// Names the titles that might have been meant as data.
    note: Option<String>,
}

pub fn read_input(source: impl Read) -> Result<Input, String> {
    let text = read_text(source)?;
    let mut titles = Titles::default();
    let cases = skip_titles(&text, &mut titles)
        .and_then(read_either_form)
        .map_err(|error| titles.mention_in(error))?;
    let note = titles.note();
    Ok(Input { cases, note })
}

fn read_either_form(mut words: Words) -> Result<Cases, String> {
    let first_word = match find_count(words.clone()) {
        Some(word) => word,
        None => return read_cases(words, None),
    };
    words.next();
    let cases = match first_word.number {
        Some(count) if count <= MAX_CASES => read_cases(words, Some(count)),
        _ => Err(refusal(&first_word, FEW_ENOUGH)),
    };
    cases.map_err(|error| error + " (the input was read as a count T, then T cases)")
}

/// The first number is a count T if it is not 0, and it and the next each have a line.
fn find_count(mut words: Words<'_>) -> Option<Word<'_>> {
    let first = words.next()?;
    let second = words.next()?;
    let second_is_alone = second.starts_line && words.at_end_of_line();
    if first.number? > 0 && second.number.is_some() && second_is_alone {
        Some(first)
    } else {
        None
    }
}

fn read_cases(mut words: Words, announced: Option<usize>) -> Result<Cases, String> {
    let mut cases = Cases::default();
    while let Some(n) = words.next() {
        if !n.starts_line {
            return Err(refusal(&n, "a new line: the case has all its segments"));
        }
        if Some(cases.sizes.len()) == announced {
            return Err(refusal(&n, "nothing after the last announced case"));
        }
        if cases.sizes.len() == MAX_CASES {
            return Err(refusal(&n, FEW_ENOUGH));
        }
        read_case(&n, &mut words, &mut cases)?;
    }
    let found = cases.sizes.len();
    match announced {
        Some(count) if found < count => {
            Err(format!("found {found} of the {count} cases announced"))
        }
        _ => Ok(cases),
    }
}

/// Adds to `cases` the one that begins with the word `n`.
fn read_case(n: &Word, words: &mut Words, cases: &mut Cases) -> Result<(), String> {
    let size = match n.number {
        Some(size) if size <= 8 => size as u8,
        _ => return Err(refusal(n, EXPECTED)),
    };
    for found in 0..size {
        let x = words.next().ok_or_else(|| {
            let line = n.line;
            format!("line {line}: found {found} of the {size} segments announced")
        })?;
        cases.segments.push(read_segment(&x, words)?);
    }
    cases.sizes.push(size);
    Ok(())
}

fn read_segment(x: &Word, words: &mut Words) -> Result<Segment, String> {
    let from = read_point(x)?;
    match words.next() {
        Some(y) if !y.starts_line => Ok([from, read_point(&y)?]),
        _ => Err(refusal(x, "a pair: a segment needs two points on one line")),
    }
}

fn read_point(word: &Word) -> Result<u8, String> {
    match word.number {
        Some(point) if (1..=9).contains(&point) => Ok(point as u8 - 1),
        _ => Err(refusal(word, "a point from 1 to 9")),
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
