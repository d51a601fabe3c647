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
    if let Err(error) = outcome {
        tell(&error);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn answer_on_stdout() -> Result<(), String> {
    let input = read_input(io::stdin())?;
    if let Some(note) = input.note {
        tell(&format!("note: {note}"));
    }
    check_written(write_answers(&input.cases, io::stdout()))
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
const T_FORM: &str = " (the input was read as a count T, then T cases)";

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
    note: Option<String>,
}

pub fn read_input(source: impl Read) -> Result<Input, String> {
    let text = read_text(source)?;
    let (line, note) = skip_titles(&text)?;
    let cases = read_either_form(line, &text).map_err(|error| with_note(error, &note))?;
    Ok(Input { cases, note })
}

/// The first number is a count T if it is not 0, and it and the next each have a line.
fn read_either_form(line: usize, text: &str) -> Result<Cases, String> {
    let lines = || lines_from(line, text);
    let (_, first) = lines().next().unwrap_or_default();
    let second_is_alone = matches!(lines().nth(1), Some((_, second)) if is_number(second));
    if !is_number(first) || first.parse() == Ok(0) || !second_is_alone {
        return read_cases(lines(), None);
    }
    match first.parse() {
        Ok(t @ 1..=MAX_CASES) => read_cases(lines().skip(1), Some(t)).map_err(|e| e + T_FORM),
        _ => Err(refusal(line, first, FEW_ENOUGH) + T_FORM),
    }
}

fn read_cases<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    announced: Option<usize>,
) -> Result<Cases, String> {
    let mut cases = Cases::default();
    while let Some((line, words)) = lines.next() {
        let (n, rest) = words.split_once(char::is_whitespace).unwrap_or((words, ""));
        let size = match n.parse() {
            _ if Some(cases.sizes.len()) == announced => {
                return Err(refusal(line, n, "nothing after the last announced case"))
            }
            _ if cases.sizes.len() == MAX_CASES => return Err(refusal(line, n, FEW_ENOUGH)),
            Ok(size @ 0..=8) if is_number(n) => size,
            _ => return Err(refusal(line, n, EXPECTED)),
        };
        cases.sizes.push(size);

        // The segments may begin on the line of N, and go on over any number of lines.
        let mut found = read_segments(line, rest, size, &mut cases)?;
        while found < size {
            let too_few = || format!("line {line}: found {found} of the {size} segments announced");
            let (below, words) = lines.next().ok_or_else(too_few)?;
            found += read_segments(below, words, size - found, &mut cases)?;
        }
    }
    let found = cases.sizes.len();
    match announced {
        Some(t) if found < t => Err(format!("found {found} of the {t} cases announced")),
        _ => Ok(cases),
    }
}

/// Adds the segments of one line to `cases`, and says how many they are.
fn read_segments(line: usize, words: &str, most: u8, cases: &mut Cases) -> Result<u8, String> {
    let read_point = |word: &str| match word.parse::<u8>() {
        Ok(point @ 1..=9) if is_number(word) => Ok(point - 1),
        _ => Err(refusal(line, word, "a point from 1 to 9")),
    };
    let mut words = words.split_whitespace();
    let mut found = 0;
    while let Some(x) = words.next() {
        if found == most {
            let expected = "a new line: the case has all its segments";
            return Err(refusal(line, x, expected));
        }
        let from = read_point(x)?;
        let alone = || refusal(line, x, "a pair: a segment needs two points on one line");
        let to = read_point(words.next().ok_or_else(alone)?)?;
        cases.segments.push([from, to]);
        found += 1;
    }
    Ok(found)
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
