//! `make receive`: takes problems from the Competitive Companion browser extension.

mod http;
mod json;
mod name;
mod problem;
mod store;

use crate::judge::data::problems;
use crate::judge::report::{to_stderr, to_stdout};
use crate::judge::Result;
use crate::settings::{file, Settings};
use http::Connection;
use problem::Problem;
use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

/// One of those that the extension tries by itself.
const USUAL_PORT: u16 = 10043;

pub fn receive(settings: &Settings) -> Result<bool> {
    let chosen_name = Some(&*settings.problem).filter(|name| !name.is_empty());
    if let Some(name) = chosen_name {
        problems::check_name(name)?;
    }
    let defaults = file::lines_in("testdata".as_ref())?;
    let listener = listen(settings.port.unwrap_or(USUAL_PORT))?;

    // For each contest, the problems that have come. One that comes twice counts once.
    let mut arrived = HashMap::<String, HashSet<[String; 2]>>::new();
    let mut largest = 1;
    loop {
        let (stream, _) = listener
            .accept()
            .map_err(|error| format!("cannot take a request: {error}"))?;
        let mut connection = Connection::new(stream);
        let mut problem = match read_problem(&mut connection) {
            Ok(problem) => problem,
            Err(cause) => {
                to_stderr(format!("refused a request: {cause}. Still waiting."));
                connection.reply(Some(&cause));
                continue;
            }
        };
        problem.set_aside(&defaults);
        let (batch, size) = problem.batch.clone();
        if size > largest && chosen_name.is_some() {
            to_stdout("note: P= is for a single problem; those of a contest get their own names");
        }
        largest = largest.max(size);
        store::store(&problem, chosen_name.filter(|_| size == 1))?;
        connection.reply(None);

        let so_far = arrived.entry(batch).or_default();
        so_far.insert(problem.comments());
        if size > 1 {
            to_stdout(format!("{} of {size} problems received", so_far.len()));
        }
        if so_far.len() >= largest {
            return Ok(true);
        }
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    let cannot_listen = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => format!(
            "port {port} is in use, perhaps by another `make receive` or by an editor. \
             Close that, or give PORT= and add it to the extension's custom ports"
        ),
        _ => format!("cannot listen on port {port}: {error}"),
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    to_stdout(format!(
        "Listening on {address}. Open a problem or a contest in your browser,\n\
         and click the green plus of Competitive Companion. Ctrl-C ends the wait."
    ));
    Ok(listener)
}

fn read_problem(connection: &mut Connection) -> Result<Problem> {
    Problem::from(&json::parse(&http::read_body(connection)?)?)
}
