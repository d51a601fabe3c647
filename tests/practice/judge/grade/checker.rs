//! `CHECKER`: asks a program whether an answer is right, by testlib's convention or Kattis's.
//! An interactor is called, and gives its word, in the same way.

use super::compare::Protocol;
use super::crash;
use super::helper::Helper;
use crate::judge::data::cases::Contents;
use crate::judge::data::channels::Channels;
use crate::judge::files::{create_folder, read, write, Result};
use crate::judge::run::process::Run;
use crate::judge::run::workplace::Workplace;
use std::ffi::OsString;

/// The files in a checker's working folder.
const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
const ANSWER: &str = "answer";
const FEEDBACK: &str = "feedback/";

pub struct Checker {
    pub helper: Helper,
    pub protocol: Protocol,
}

impl Checker {
    /// Its message, if it rejects the output.
    pub fn rejection(&self, case: &Contents, output: &[u8]) -> Result<Option<String>> {
        let stdin = if self.protocol == Protocol::Kattis {
            output
        } else {
            &[]
        };
        let (place, arguments) = self.prepare(case, stdin)?;
        write(&place.folder.join(OUTPUT), output)?;
        let run = self.helper.run(&arguments, &place)?;
        self.ruling(&run, &place)
    }

    /// A folder for it to run in, and its arguments.
    pub fn prepare(&self, case: &Contents, stdin: &[u8]) -> Result<(Workplace, Vec<OsString>)> {
        let place = Workplace::new(Channels::STREAMS, stdin)?;
        write(&place.folder.join(INPUT), &case.input)?;
        write(&place.folder.join(ANSWER), &case.expected)?;
        create_folder(&place.folder.join(FEEDBACK))?;
        let names = match self.protocol {
            Protocol::Testlib => [INPUT, OUTPUT, ANSWER],
            Protocol::Kattis => [INPUT, ANSWER, FEEDBACK],
        };
        let arguments = names.map(|name| place.folder.join(name).into());
        Ok((place, arguments.into()))
    }

    /// What its run means: None to accept, a message to reject, or an error if it failed.
    pub fn ruling(&self, run: &Run, place: &Workplace) -> Result<Option<String>> {
        let fault = |advice: &str| Err(self.helper.fault("", run) + advice);
        let crashed = run.ending.exceeded.is_some() || crash::had_uncaught_exception(run);
        let Some(code) = run.ending.status.code().filter(|_| !crashed) else {
            return fault("");
        };
        if self.protocol == Protocol::Kattis {
            return match code {
                42 => Ok(None),
                43 => Ok(Some(feedback(place) + &run.said())),
                _ => fault("\nUnder PROTOCOL=kattis it must exit with 42 for AC, or 43 for WA."),
            };
        }
        match (score(&String::from_utf8_lossy(&run.stderr)), code) {
            (Some(Score::Full), 0 | 7) | (None, 0) => Ok(None),
            (Some(_), _) | (None, 1 | 2) => Ok(Some(run.said())),
            (None, 42 | 43) => {
                fault("\nThat exit code is a Kattis validator's: add PROTOCOL=kattis.")
            }
            (None, _) => fault(""),
        }
    }
}

fn feedback(place: &Workplace) -> String {
    let mut messages = String::new();
    for name in ["judgemessage.txt", "teammessage.txt"] {
        let bytes = read(&place.folder.join(FEEDBACK).join(name)).unwrap_or_default();
        for line in String::from_utf8_lossy(&bytes).lines() {
            messages += &format!("{line}\n");
        }
    }
    messages
}

#[derive(PartialEq, Debug)]
pub enum Score {
    Full,
    Partial,
}

/// testlib's `partially correct (N)`, or its `points X`: a fraction or, above 1, a percentage.
pub fn score(stderr: &str) -> Option<Score> {
    for line in stderr.lines() {
        if line.starts_with("partially correct") {
            return Some(Score::Partial);
        }
        let Some(rest) = line.strip_prefix("points ") else {
            continue;
        };
        let word = rest.split_whitespace().next().unwrap_or_default();
        match word.parse::<f64>() {
            Ok(points) if points == 1.0 || points >= 100.0 => return Some(Score::Full),
            Ok(_) => return Some(Score::Partial),
            Err(_) => {}
        }
    }
    None
}
