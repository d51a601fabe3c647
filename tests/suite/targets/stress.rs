//! `make stress`, and the inputs that it tries.

use super::{attempt, wrong, Repo, FAILED};
use crate::problems::random::Random;
use crate::problems::{clocks, slide_unlock};
use std::collections::BTreeSet;

/// The replay command that was printed, and the input that it names.
fn replay(repo: &Repo, report: &str) -> (String, String) {
    let command = report
        .lines()
        .find(|line| line.starts_with("make practice "))
        .unwrap();
    let saved = command.rsplit_once("CASE=").unwrap().1;
    assert!(saved.starts_with("target/"), "{saved}");
    (command.to_string(), repo.read(saved))
}

#[test]
fn right_programs_pass_in_each_format() {
    let repo = Repo::new();
    for (problem, variant, set) in [
        ("clocks", "none", ""),
        ("clocks", "quarter-turns-only", "SET=quarters"),
        ("slide_unlock", "none", ""),
        ("slide_unlock", "reads-a-count", "SET=hihocoder"),
    ] {
        let outcome = attempt(
            &repo,
            "stress",
            problem,
            variant,
            &format!("{set} COUNT=6 SEED=7"),
        );
        outcome.exits(0).says("6 inputs passed (SEED=7)");
    }
}

#[test]
fn a_clocks_failure_shrinks_to_its_fewest_moves_and_replays() {
    let repo = Repo::new();
    let outcome = attempt(&repo, "stress", "clocks", "each-move-once", "COUNT=100");
    let (command, input) = replay(&repo, &outcome.exits(FAILED).says("They end on:").stdout);
    let moves = clocks::brute::best_moves(clocks::brute::parse(&input).unwrap()).unwrap();
    assert_eq!(
        moves, [moves[0]; 2],
        "one move, made twice, is the least that shows it"
    );
    repo.shell(&command).exits(FAILED).says("WA  clocks-");
    repo.script("attempt", &format!("exec {}", wrong("clocks")));
    repo.shell(&command).exits(0);
}

#[test]
fn a_slide_unlock_failure_shrinks_to_one_case_and_one_segment() {
    let repo = Repo::new();
    let mistake = "reads-a-count,glimpsed-jumps";
    let outcome = attempt(
        &repo,
        "stress",
        "slide_unlock",
        mistake,
        "SET=hihocoder COUNT=100",
    );
    outcome
        .exits(FAILED)
        .says("a glimpsed segment is allowed to jump");
    let (_, input) = replay(&repo, &outcome.stdout);
    let [b'1', b'\n', b'1', b'\n', x, b' ', y, b'\n'] = *input.as_bytes() else {
        panic!("{input}")
    };
    assert!(
        slide_unlock::brute::passed_over(x - b'0', y - b'0').is_some(),
        "{input}"
    );
}

#[test]
fn the_seed_decides_the_inputs() {
    let repo = Repo::new();
    let log = crate::judge::shell::quote(repo.path("log"));
    repo.script(
        "mine",
        &format!("tee -a {log} | {}", super::wrong("clocks")),
    );
    let inputs = |settings| {
        repo.shell(&format!(
            "rm -f log; {settings} P=clocks SRC=mine COUNT=5 TL=90"
        ))
        .exits(0);
        repo.read("log")
    };
    assert_eq!(inputs("SEED=2 make stress"), inputs("make stress SEED=1"));
    assert_ne!(inputs("make stress SEED=2"), inputs("make stress SEED=1"));
}

#[test]
fn generated_boards_have_every_length_and_are_never_in_doubt() {
    let mut random = Random::new(6);
    for set in [None, Some("quarters")] {
        let mut lengths = BTreeSet::new();
        for round in 0..20_000 {
            let input = clocks::generate::input(&mut random, round, set);
            let dials = clocks::brute::parse(&input).unwrap();
            assert!(dials != 0 && input != "3 3 3\n".repeat(3), "{input}");
            if round < 27 {
                lengths.insert(clocks::brute::best_moves(dials).unwrap().len());
            }
        }
        assert_eq!(lengths, (1..=27).collect());
    }
}

#[test]
fn generated_segments_are_plainly_allowed_and_mostly_fit_a_pattern() {
    use slide_unlock::{brute, generate};
    let (mut random, mut counts, mut all) = (Random::new(7), BTreeSet::new(), Vec::new());
    for round in 0..60 {
        let cases = brute::parse(&generate::input(&mut random, round, Some("hihocoder"))).unwrap();
        counts.insert(cases.len());
        all.extend(cases);
    }
    assert_eq!(counts, (1..=10).collect());
    assert_eq!(
        BTreeSet::from_iter(all.iter().map(Vec::len)),
        (0..=8).collect()
    );
    for case in &all {
        let distinct = case
            .iter()
            .filter(|(x, y)| x != y)
            .map(|&(x, y)| brute::segment(x, y));
        assert_eq!(BTreeSet::from_iter(distinct).len(), case.len(), "{case:?}");
    }
    let answers = brute::answer(&generate::write(&all, true)).unwrap();
    let zeros = answers.lines().filter(|&answer| answer == "0").count();
    assert!(
        (1..all.len() / 5).contains(&zeros),
        "{zeros} of {} answer 0",
        all.len()
    );
}
