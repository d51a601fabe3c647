//! # Slide Unlock, by the textbook's dynamic programming over subsets
//!
//! ```text
//! 0 1 2     Count the paths through 4 to 9 distinct points that pass over
//! 3 4 5     a point only after visiting it, and contain every glimpsed
//! 6 7 8     segment. The input numbers the points from 1.
//! ```
//!
//! What a path may do next depends only on the set of points that it has visited and
//! on the last of them, so `paths[visited][last]` counts all such paths at once.
//!
//! A segment is drawn when the later of its ends is reached, or never. So a step to
//! `next` is allowed only if it comes from each visited point that `next` is joined to.
//!
//! Cost: 2^9 sets × 9 last points × 9 next points.
//! Tested: against a brute force on every set of segments that some pattern contains.

use std::io::{self, Read};

/// Some of the points: bit `p` is 1 if point `p` is among them.
type Set = usize;

fn has(set: Set, point: usize) -> bool {
    set & (1 << point) != 0
}

/// The point halfway between two others, if there is one.
fn passed_over(from: usize, to: usize) -> Option<usize> {
    let has_middle_row = from / 3 % 2 == to / 3 % 2;
    let has_middle_column = from % 3 % 2 == to % 3 % 2;
    if has_middle_row && has_middle_column {
        Some((from + to) / 2)
    } else {
        None
    }
}

/// `joined[p]` holds the points that glimpsed segments join to `p`.
fn may_step(visited: Set, last: usize, next: usize, joined: &[Set; 9]) -> bool {
    let is_blocked = match passed_over(last, next) {
        Some(middle) => !has(visited, middle),
        None => false,
    };
    let earlier = visited & !(1 << last);
    let misses_a_segment = joined[next] & earlier != 0;
    !has(visited, next) && !is_blocked && !misses_a_segment
}

fn count_patterns(segments: &[(usize, usize)]) -> u32 {
    let mut joined: [Set; 9] = [0; 9];
    let mut glimpsed: Set = 0;
    for &(x, y) in segments {
        if x == y {
            return 0; // no step leads from a point to itself
        }
        joined[x] |= 1 << y;
        joined[y] |= 1 << x;
        glimpsed |= (1 << x) | (1 << y);
    }

    let mut paths = [[0_u32; 9]; 1 << 9];
    for start in 0..9 {
        paths[1 << start][start] = 1;
    }
    // A step makes the set a larger number, so each set is ready when its turn comes.
    let mut patterns = 0;
    for visited in 1..paths.len() {
        for last in 0..9 {
            let count = paths[visited][last];
            if count == 0 {
                continue;
            }
            if visited.count_ones() >= 4 && visited & glimpsed == glimpsed {
                patterns += count;
            }
            for next in 0..9 {
                if may_step(visited, last, next, &joined) {
                    paths[visited | (1 << next)][next] += count;
                }
            }
        }
    }
    patterns
}

/// Answers one case after another, until the input ends.
fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let words = input.split_whitespace();
    let mut numbers = words.map(|word| word.parse::<usize>().unwrap());
    while let Some(n) = numbers.next() {
        let mut segments = Vec::new();
        for _ in 0..n {
            let x = numbers.next().unwrap();
            let y = numbers.next().unwrap();
            segments.push((x - 1, y - 1));
        }
        println!("{}", count_patterns(&segments));
    }
}
