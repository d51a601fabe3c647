//! `INTERACTOR`: runs a submission against the program that talks with it.

use super::checker::{Checker, OUTPUT};
use super::compare::Protocol;
use super::ruling::{Decision, Ruling};
use crate::judge::data::cases::Contents;
use crate::judge::files::{create_folder, read, write, Result};
use crate::judge::report::{excerpt, section};
use crate::judge::run::job::Job;
use crate::judge::run::process::{self, Run};
use crate::judge::run::transcript::{self, INTERACTOR, SUBMISSION};
use std::path::{Path, PathBuf};

const LINES_SHOWN: usize = 12;

pub struct Exchange {
    pub transcript: Vec<u8>,
    /// Whether the interactor was still waiting when the submission ended or failed.
    pub interactor_waited: bool,
    pub ruling: Ruling,
    pub interactor_hung: bool,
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
    let exchange = Exchange {
        transcript: read(&place.scratch.join(transcript::FILE))?,
        interactor_waited: its_run.ending.outlived_partner,
        ruling: interactor.ruling(&its_run, &place)?,
        interactor_hung: its_run.ending.exceeded.is_some(),
        output: read(&place.folder.join(OUTPUT))?,
    };
    Ok((run, exchange))
}

impl Exchange {
    /// Whether the interactor's rejection decides the verdict; an error if its failure does.
    /// After a submission that failed first, only a hang is still the interactor's own.
    pub fn is_rejected(&self, submission_failed: bool) -> Result<bool> {
        if submission_failed && self.interactor_waited && !self.interactor_hung {
            return Ok(false);
        }
        match self.ruling.decision {
            Decision::Accepted => Ok(false),
            Decision::Rejected => Ok(true),
            Decision::Failed => Err(format!(
                "{}\n{}",
                self.ruling.message,
                self.last_lines().trim_end()
            )),
        }
    }

    /// The mark of who spoke last.
    pub fn last_speaker(&self) -> Option<u8> {
        self.lines().next_back()?.first().copied()
    }

    pub fn last_lines(&self) -> String {
        let mut lines: Vec<&[u8]> = self.lines().rev().take(LINES_SHOWN).collect();
        lines.reverse();
        let mut shown = String::new();
        for line in lines {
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
        section("end of the exchange", &shown)
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &[u8]> {
        self.transcript.split_inclusive(|&byte| byte == b'\n')
    }

    /// Stores the transcript, and says where.
    pub fn keep(&self, problem: &str, name: &str) -> Result<PathBuf> {
        let folder = Path::new("target/exchanges").join(problem);
        let path = folder.join(format!("{name}.interaction"));
        create_folder(&path.with_file_name(""))?;
        write(&path, &self.transcript)?;
        Ok(path)
    }
}
