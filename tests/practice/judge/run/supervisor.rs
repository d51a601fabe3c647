//! `target/practice supervise`: a second process, which starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, and this
//! parent stays tiny whatever the runner holds. And the limits still apply when the runner
//! is suspended or killed.
//!
//! Jobs come on its stdin, and their endings go to its stdout.

use super::job::Job;
use super::watch;
use std::io::{self, Write};

/// Does one job after another, until the runner has gone.
pub fn main() {
    while let Some(job) = Job::decode(&mut io::stdin().lock()) {
        let reply = match watch::within_limits(job) {
            Ok(ending) => ending.encode(),
            Err(error) => error,
        };
        let mut stdout = io::stdout();
        let _ = write!(stdout, "{reply}\0").and_then(|()| stdout.flush());
    }
}
