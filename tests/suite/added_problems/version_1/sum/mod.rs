//! Add up a line of numbers.

pub mod brute;
pub mod diagnose;
pub mod generate;

use super::{Knowledge, Stress, Workload};

pub const KNOWLEDGE: Knowledge = Knowledge {
    stress: Some(Stress {
        sets: &[],
        brute: brute::answer,
        generate: generate::input,
        smaller: generate::smaller,
    }),
    diagnose: Some(diagnose::diagnose),
    workloads: Some(|| {
        vec![Workload {
            name: "two".into(),
            input: "2 3\n".into(),
        }]
    }),
};
