//! What the tools know about particular problems, a folder for each. All of it is optional.

pub mod clocks;
pub mod random;
pub mod slide_unlock;
pub mod sum;

use crate::judge::explain::Diagnose;
use random::Random;

pub fn knowledge(problem: &str) -> Knowledge {
    match problem {
        "clocks" => clocks::KNOWLEDGE,
        "slide_unlock" => slide_unlock::KNOWLEDGE,
        "sum" => sum::KNOWLEDGE,
        _ => Knowledge::default(),
    }
}

#[derive(Default)]
pub struct Knowledge {
    /// For `make stress`.
    pub stress: Option<Stress>,
    /// For explaining a wrong answer.
    pub diagnose: Option<Diagnose>,
    /// For `make bench`, which compares with `brute.rs` in the problem's folder here.
    pub workloads: Option<fn() -> Vec<Workload>>,
}

/// In each function, the `Option<&str>` is the set whose format is wanted.
pub struct Stress {
    /// The sets, besides the top level, whose format `generate` can write.
    pub sets: &'static [&'static str],
    /// The right answer to an input, unless the input is malformed.
    pub brute: fn(&str) -> Option<String>,
    /// An input that the statement plainly allows. The round's number picks its size.
    pub generate: fn(&mut Random, usize, Option<&str>) -> String,
    /// Every allowed input that is one piece smaller than the given one.
    pub smaller: fn(&str, Option<&str>) -> Vec<String>,
}

pub struct Workload {
    pub name: String,
    pub input: String,
}
