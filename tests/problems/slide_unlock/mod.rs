//! Slide Unlock.

pub mod brute;
pub mod diagnose;
pub mod generate;

use super::{Knowledge, Stress, Workload};
use std::sync::LazyLock;

pub const KNOWLEDGE: Knowledge = Knowledge {
    stress: Some(Stress {
        sets: &["hihocoder"],
        brute: answer,
        generate: generate::input,
        smaller: generate::smaller,
    }),
    diagnose: Some(diagnose::diagnose),
    workloads: Some(workloads),
};

/// Stress asks a thousand times, and the patterns need listing only once.
fn answer(input: &str) -> Option<String> {
    static PATTERNS: LazyLock<Vec<brute::Segments>> = LazyLock::new(brute::patterns);
    brute::answer_among(&PATTERNS, input)
}

fn workloads() -> Vec<Workload> {
    vec![
        Workload {
            name: "N = 0".into(),
            input: "0\n".into(),
        },
        // 1,000 cases that some pattern contains, with N uniform from 0 to 8.
        Workload {
            name: "mixed".into(),
            input: include_str!("mixed.in").into(),
        },
    ]
}
