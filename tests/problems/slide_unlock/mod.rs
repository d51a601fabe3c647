//! Slide Unlock.

pub mod brute;
pub mod diagnose;
pub mod generate;

use super::{random::Random, Knowledge, Stress, Workload};

pub const KNOWLEDGE: Knowledge = Knowledge {
    stress: Some(Stress {
        sets: &["hihocoder"],
        brute: brute::answer,
        generate: generate::input,
        smaller: generate::smaller,
    }),
    diagnose: Some(diagnose::diagnose),
    workloads: Some(|| {
        vec![
            Workload {
                name: "N = 0".into(),
                input: "0\n".into(),
            },
            batch(100),
            batch(1000),
        ]
    }),
};

/// Cases that some pattern contains, with N from 0 to 8 in turn.
fn batch(size: usize) -> Workload {
    let mut random = Random::new(1);
    let cases: Vec<_> = (0..size)
        .map(|at| generate::glimpsed(&mut random, at % 9))
        .collect();
    Workload {
        name: format!("{size} cases"),
        input: generate::write(&cases, true),
    }
}
