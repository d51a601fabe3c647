//! Where a limit is exceeded.

use crate::judge::run::limits::{Limit, Limits, MB};
use crate::judge::run::sys::Usage;
use std::time::Duration;

#[test]
fn a_limit_is_exceeded_by_the_least_amount_over_it() {
    let limits = Limits::of_submission(Duration::from_secs(1), 64 * MB, MB);
    for (microseconds, memory, exceeded) in [
        (1_000_000, 64 * MB, None),
        (1_000_001, 64 * MB, Some(Limit::Cpu)),
        (1_000_000, 64 * MB + 1, Some(Limit::Memory)),
        (1_000_001, 64 * MB + 1, Some(Limit::Memory)),
    ] {
        let usage = Usage {
            cpu: Duration::from_micros(microseconds),
            memory,
        };
        assert_eq!(
            limits.exceeded_by(usage),
            exceeded,
            "{microseconds} microseconds and {memory} bytes"
        );
    }
}
