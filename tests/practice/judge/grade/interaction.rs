//! `INTERACTOR`: runs a submission against the program that talks with it.

use super::acceptance::confirm_exchange;
use super::checker::{Checker, OUTPUT};
use super::compare::Protocol;
use super::ruling::{Decision, Ruling};
use crate::judge::data::cases::Contents;
use crate::judge::files::{create_folder, read, write, Result};
use crate::judge::report::{counted, excerpt, section};
use crate::judge::run::job::{Ending, Job};
use crate::judge::run::process::{self, Run};
use crate::judge::run::transcript::{self, INTERACTOR, SUBMISSION};
use std::fs;
use std::path::{Path, PathBuf};

const LINES_SHOWN: usize = 12;

pub struct Exchange {
    pub transcript: Vec<u8>,
    /// How the interactor ended.
    pub ending: Ending,
    pub ruling: Ruling,
    /// What it wrote to its output file, for a checker.
    pub output: Vec<u8>,
}

pub fn run(submission: Job, interactor: &Checker, case: &Contents) -> Result<(Run, Exchange)> {
    let (place, mut arguments) = interactor.prepare(case, b"")?;
    if interactor.protocol == Protocol::Testlib && !case.has_answer {
        arguments.pop();
    }
    write(&place.folder.join(OUTPUT), "")?;
    let jobs = [submission, interactor.helper.job(&arguments, &place)];
    let [run, its_run] = process::capture_together(jobs)?;
    place.scratch.check_room()?;
    let ruling = interactor.ruling(&its_run, &place)?;
    let exchange = Exchange {
        transcript: read(&place.scratch.join(transcript::FILE))?,
        ending: its_run.ending,
        ruling: confirm_exchange(interactor, ruling, its_run.ending.talk.was_left_waiting),
        output: read(&place.folder.join(OUTPUT))?,
    };
    Ok((run, exchange))
}

impl Exchange {
    /// Whether the interactor's rejection decides the verdict; an error if its failure does.
    pub fn is_rejected(&self, submission: &Ending) -> Result<bool> {
        if self.was_cut_short() {
            return Ok(submission.succeeded() && !self.ruling.accepts());
        }
        match self.ruling.decision {
            Decision::Accepted => Ok(false),
            Decision::Rejected => Ok(true),
            Decision::Failed => Err(self.failure(submission)),
        }
    }

    /// Whether the submission ended while the interactor waited for more. A crash of the
    /// interactor then only follows from that, but a hang is still its own.
    pub fn was_cut_short(&self) -> bool {
        self.ending.talk.was_left_waiting && self.ending.exceeded.is_none()
    }

    fn failure(&self, submission: &Ending) -> String {
        let mut text = String::new();
        let were_talking = submission.talk.lines_said > 1 && self.ending.talk.lines_said > 1;
        if self.ending.exceeded.is_some() && were_talking && !self.ending.talk.was_left_waiting {
            text += &format!(
                "the exchange did not end. {}\n\
                 Either side may be at fault: the submission may ask without end, and the \
                 interactor may set no limit on its questions.\nIn the end, ",
                self.length(submission)
            );
        }
        text + &self.ruling.message + "\n" + self.last_lines().trim_end()
    }

    pub fn length(&self, submission: &Ending) -> String {
        format!(
            "The submission wrote {}, and the interactor {}.",
            counted(submission.talk.lines_said as usize, "line"),
            self.ending.talk.lines_said
        )
    }

    /// The mark of who spoke last.
    pub fn last_speaker(&self) -> Option<u8> {
        self.lines().next_back()?.first().copied()
    }

    pub fn last_lines(&self) -> String {
        let mut lines: Vec<&[u8]> = self.lines().rev().take(LINES_SHOWN).collect();
        lines.reverse();
        section("end of the exchange", &with_speakers(&lines))
    }

    pub fn all_lines(&self) -> String {
        with_speakers(&Vec::from_iter(self.lines()))
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.transcript.split_inclusive(|&byte| byte == b'\n')
    }

    /// Stores the transcript, and says where.
    pub fn keep(&self, problem: &str, name: &str) -> Result<PathBuf> {
        let folder = Path::new("target/exchanges").join(problem);
        let path = folder.join(format!("{name}.interaction"));
        create_folder(&path.with_file_name(""))?;
        self.keep_at(&path)?;
        Ok(path)
    }

    /// The message of an interactor that failed goes beside it, in a `.error` file.
    pub fn keep_at(&self, path: &Path) -> Result<()> {
        write(path, &self.transcript)?;
        let message_file = path.with_extension("error");
        if self.ruling.decision == Decision::Failed {
            return write(&message_file, &self.ruling.message);
        }
        // An earlier run may have left one.
        let _ = fs::remove_file(message_file);
        Ok(())
    }
}

fn with_speakers(lines: &[&[u8]]) -> String {
    let mut shown = String::new();
    for &line in lines {
        let (speaker, words) = match line {
            [SUBMISSION, words @ ..] => ("submission:", words),
            [INTERACTOR, words @ ..] => ("interactor:", words),
            _ => ("", line),
        };
        shown += &format!("{speaker} {}", excerpt(words, (1, 1)));
    }
    if shown.is_empty() {
        shown += "(nothing was said)";
    }
    shown
}
