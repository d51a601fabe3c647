//! `target/practice supervise`: a second process, which starts programs for the runner.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, and this
//! parent stays tiny whatever the runner holds. And the limits still apply when the runner
//! is suspended or killed.
//!
//! Jobs come on its stdin, and their endings go to its stdout.

use super::job::{decode_request, Ending, STDERR, STDIN, STDOUT};
use super::watch;
use crate::judge::files::{cannot, create, open, read, write, Result};
use std::io::{self, Write};
use std::path::Path;

/// The files, in a job's folder, through which a stand-in is asked and replies.
pub const REQUEST: &str = "request";
pub const REPLY: &str = "reply";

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

/// `target/practice stand-in FOLDER`: supervises one job, and takes its place as `timeout` does.
/// It has the job's stdin, stdout, stderr and working directory, so assert_cmd can run it.
pub fn stand_in(folder: &Path) -> Result<bool> {
    let request = read(&folder.join(REQUEST))?;
    let jobs = decode_request(&mut &request[..]).ok_or("the request is damaged")?;
    let input = folder.join(STDIN);
    io::copy(&mut io::stdin(), &mut create(&input)?).map_err(cannot("write", &input))?;

    let endings = watch::within_limits(jobs);
    let succeeded = endings.as_ref().is_ok_and(|endings| endings[0].succeeded());
    write(&folder.join(REPLY), encode_reply(endings))?;
    pass_on(&folder.join(STDOUT), &mut io::stdout())?;
    pass_on(&folder.join(STDERR), &mut io::stderr())?;
    Ok(succeeded)
}

fn pass_on(file: &Path, stream: &mut impl Write) -> Result<()> {
    let copied = io::copy(&mut open(file)?, stream).and_then(|_| stream.flush());
    copied.map_err(cannot("pass on", file))
}

fn encode_reply(endings: Result<Vec<Ending>>) -> String {
    match endings {
        Ok(endings) => Vec::from_iter(endings.iter().map(Ending::encode)).join("\0") + "\0",
        Err(error) => error + "\0",
    }
}
