//! Slide Unlock, with the mistakes that the environment variable `MISTAKE` names, or with none.
//! It shares no code with the diagnosis that has to recognise them.

use std::{env, io};

struct Search {
    /// Whether a step is glimpsed, either way round unless segments are taken as directed.
    glimpsed: [[bool; 9]; 9],
    /// How many glimpsed segments a pattern must have.
    wanted: usize,
    shortest: usize,
    no_knights: bool,
    always_jump: bool,
    never_jump: bool,
    glimpsed_jumps: bool,
    halves: bool,
}

fn main() {
    let mistakes = env::var("MISTAKE").unwrap_or_default();
    let has = |name| mistakes.split(',').any(|mistake| mistake == name);
    let input = io::read_to_string(io::stdin()).unwrap();
    let width = if has("line-by-line") { 2 } else { usize::MAX };
    let words = input
        .lines()
        .flat_map(|line| line.split_whitespace().take(width));
    let mut numbers = words.map(|word| word.parse::<usize>().unwrap());
    for _ in 0..if has("reads-a-count") {
        numbers.next().unwrap()
    } else {
        1
    } {
        let n = numbers.next().unwrap();
        let points: Vec<usize> = numbers.by_ref().take(2 * n).collect();
        let (mut glimpsed, mut wanted) = ([[false; 9]; 9], 0);
        for (x, y) in points.chunks(2).map(|pair| (pair[0] - 1, pair[1] - 1)) {
            wanted += usize::from(!glimpsed[x][y] || has("repeats-count-twice"));
            glimpsed[x][y] = true;
            glimpsed[y][x] |= !has("directed");
        }
        let search = Search {
            glimpsed,
            wanted,
            shortest: if has("short-patterns") { 1 } else { 4 },
            no_knights: has("no-knights") || has("neighbours-only"),
            always_jump: has("always-jump"),
            never_jump: has("never-jump") || has("neighbours-only"),
            glimpsed_jumps: has("glimpsed-jumps"),
            halves: has("halves"),
        };
        let count: usize = (0..9).map(|start| search.count(start, 1 << start, 0)).sum();
        println!("{}", count + usize::from(has("one-too-many")));
    }
}

impl Search {
    /// `found` has a bit for each glimpsed segment that was drawn.
    fn count(&self, from: usize, visited: u16, found: u128) -> usize {
        let long_enough = visited.count_ones() as usize >= self.shortest;
        let mut count = usize::from(long_enough && found.count_ones() as usize == self.wanted);
        let bit = |x: usize, y: usize| u128::from(self.glimpsed[x][y]) << (9 * x.min(y) + x.max(y));
        for to in (0..9).filter(|to| visited >> to & 1 == 0) {
            let (rows, columns) = ((from / 3).abs_diff(to / 3), (from % 3).abs_diff(to % 3));
            let (middle, mut found) = ((from + to) / 2, found | bit(from, to));
            if rows % 2 == 0 && columns % 2 == 0 {
                let excused = self.always_jump || self.glimpsed_jumps && self.glimpsed[from][to];
                if !excused && (self.never_jump || visited >> middle & 1 == 0) {
                    continue;
                }
                if self.halves {
                    found |= bit(from, middle) | bit(middle, to);
                }
            } else if rows + columns == 3 && self.no_knights {
                continue;
            }
            count += self.count(to, visited | 1 << to, found);
        }
        count
    }
}
