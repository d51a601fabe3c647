//! `target/practice supervise`: a second process, which starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, and this
//! parent stays tiny whatever the runner holds. And the limits still apply when the runner
//! is suspended or killed.
//!
//! Jobs come on its stdin, and their endings go to its stdout.

use super::job::{decode_request, Ending};
use super::watch;
use crate::judge::files::Result;
use std::io::{self, Write};

/// Does one request after another, until the runner has gone.
pub fn main() {
    while let Some(jobs) = decode_request(&mut io::stdin().lock()) {
        let reply = encode_reply(watch::within_limits(jobs));
        let mut stdout = io::stdout();
        let _ = stdout
            .write_all(reply.as_bytes())
            .and_then(|()| stdout.flush());
    }
}

fn encode_reply(endings: Result<Vec<Ending>>) -> String {
    match endings {
        Ok(endings) => Vec::from_iter(endings.iter().map(Ending::encode)).join("\0") + "\0",
        Err(error) => error + "\0",
    }
}
