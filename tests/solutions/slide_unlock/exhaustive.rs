//! Every set of segments, through the real binaries. `make prove` runs the ignored tests.

use super::textbook::Textbook;
use crate::binaries::{assert_answer, run};
use crate::problems::slide_unlock::brute::{self, Case, Segments};
use crate::problems::slide_unlock::generate::{all_segments, write};
use crate::support::Outcome;
use std::collections::HashMap;
use std::thread;

type Table = HashMap<Segments, u32>;
type Solve<'a> = &'a (dyn Fn(&[Case]) -> Outcome + Sync);

/// The answer for each set that some pattern contains. Each pattern counts for all its subsets,
/// which are reached by keeping or dropping one segment after another.
fn table() -> Table {
    let mut table = Table::new();
    for pattern in brute::patterns() {
        *table.entry(pattern).or_default() += 1;
    }
    for (x, y) in all_segments() {
        let segment = brute::segment(x, y);
        let mut dropped = Vec::new();
        for (&set, &count) in &table {
            if set & segment != 0 {
                dropped.push((set - segment, count));
            }
        }
        for (set, count) in dropped {
            *table.entry(set).or_default() += count;
        }
    }
    table
}

fn ours(cases: &[Case]) -> Outcome {
    run("slide_unlock", write(cases, true))
}

/// Each half of the batch is solved by a process of its own, at the same time.
fn check(solve: Solve, batch: &[Segments], table: &Table) {
    let all = all_segments();
    let case = |set: &Segments| -> Case {
        all.iter()
            .copied()
            .filter(|&(x, y)| set & brute::segment(x, y) != 0)
            .collect()
    };
    let answers_to = |sets: &[Segments]| {
        let outcome = solve(&Vec::from_iter(sets.iter().map(case)));
        assert_eq!(outcome.exits(0).stdout.lines().count(), sets.len());
        outcome.stdout
    };
    let (first, second) = batch.split_at(batch.len() / 2);
    let answers = thread::scope(|scope| {
        let other_half = scope.spawn(|| answers_to(second));
        answers_to(first) + &other_half.join().unwrap()
    });
    for (set, line) in batch.iter().zip(answers.lines()) {
        let count = table.get(set).unwrap_or(&0).to_string();
        if line != count {
            assert_answer(
                "slide_unlock",
                &write(&[case(set)], false),
                &format!("{count}\n"),
                &format!("{line}\n"),
            );
        }
    }
}

#[test]
fn the_brute_force_finds_the_published_numbers_of_patterns() {
    let mut by_points = [0; 10];
    for pattern in brute::patterns() {
        by_points[pattern.count_ones() as usize + 1] += 1;
    }
    // OEIS A163889, from 4 points on.
    assert_eq!(
        by_points,
        [0, 0, 0, 0, 1624, 7152, 26016, 72912, 140704, 140704]
    );
}

fn check_every_set_that_a_pattern_contains(solve: Solve) {
    let table = table();
    assert_eq!(table.len(), 1_089_044);
    let mut sets: Vec<Segments> = table.keys().copied().collect();
    sets.sort(); // so that every run shows the same failure
    for batch in sets.chunks(250_000) {
        check(solve, batch, &table);
    }
}

#[test]
fn every_set_that_a_pattern_contains() {
    check_every_set_that_a_pattern_contains(&ours);
}

#[test]
#[ignore = "run by `make prove`"]
fn the_textbook_solution_on_every_set_that_a_pattern_contains() {
    let textbook = Textbook::compile();
    check_every_set_that_a_pattern_contains(&|cases| textbook.run(write(cases, false).as_bytes()));
}

#[test]
#[ignore = "run by `make prove`"]
fn every_set_of_segments() {
    const ALL: usize = 40_999_516;
    let bits: Vec<Segments> = all_segments()
        .iter()
        .map(|&(x, y)| brute::segment(x, y))
        .collect();
    let (table, mut batch, mut checked) = (table(), Vec::new(), 0);
    each_superset(0, &bits, &mut |set| {
        batch.push(set);
        if batch.len() == 1_000_000 || checked + batch.len() == ALL {
            check(&ours, &batch, &table);
            checked += std::mem::take(&mut batch).len();
            println!("{checked:>8} of {ALL} sets are right");
        }
    });
    assert_eq!((checked, batch.len()), (ALL, 0));
}

/// `set` with any of `others` added, up to 8 segments in all.
fn each_superset(set: Segments, others: &[Segments], visit: &mut impl FnMut(Segments)) {
    visit(set);
    if set.count_ones() < 8 {
        for (at, bit) in others.iter().enumerate() {
            each_superset(set | bit, &others[at + 1..], visit);
        }
    }
}
