//! The Clocks.

pub mod brute;
pub mod diagnose;
pub mod generate;

use super::{Knowledge, Stress, Workload};

pub const KNOWLEDGE: Knowledge = Knowledge {
    stress: Some(Stress {
        sets: &["quarters"],
        brute: brute::answer,
        generate: generate::input,
        smaller: generate::smaller,
    }),
    diagnose: Some(diagnose::diagnose),
    workloads: Some(|| {
        vec![Workload {
            name: "27 moves".into(),
            input: "9 12 9\n12 3 12\n9 12 9\n".into(),
        }]
    }),
};
