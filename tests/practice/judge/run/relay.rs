//! Carries an exchange between a submission and its interactor, and decides when each may
//! learn that the other has ended. That order, and not a race, then decides the verdict.

use super::child::Child;
use super::job::Talk;
use super::limits::Limit;
use super::pipes::{reading_end, Direction, Reader, Record};
use super::procfs::Activity;
use super::sys;
use super::transcript::{Transcript, INTERACTOR, SUBMISSION};
use crate::judge::files::Result;
use std::fs::File;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// Two sides that wait for each other will never go on, so a long time limit is not sat out.
const LONGEST_DEADLOCK: Duration = Duration::from_secs(5);

pub struct Relay {
    from_submission: Direction,
    from_interactor: Direction,
    /// Once the submission has ended, a thread counts the lines that are left in its stdin.
    submissions_stdin: Option<File>,
    unread: Option<Reader>,
    /// If the wall clock stopped the submission: how many lines the interactor had said by then.
    last_in_time: u64,
    interactor_was_left_waiting: bool,
    record: Record,
    bytes_at_last_look: u64,
    /// How many looks in a row have found the interactor idle since the submission's last word.
    idle_looks: u32,
    deadlocked_for: Duration,
}

impl Relay {
    pub fn start(submission: &mut Child, interactor: &mut Child) -> Result<Relay> {
        let record = Arc::new(Mutex::new(Some(Transcript::create_in(&interactor.folder)?)));
        let submissions_stdin = reading_end(submission);
        let from_submission = Direction::start(submission, SUBMISSION, interactor, record.clone());
        let from_interactor = Direction::start(interactor, INTERACTOR, submission, record.clone());
        Ok(Relay {
            submissions_stdin,
            from_submission,
            from_interactor,
            unread: None,
            last_in_time: u64::MAX,
            interactor_was_left_waiting: false,
            record,
            bytes_at_last_look: 0,
            idle_looks: 0,
            deadlocked_for: Duration::ZERO,
        })
    }

    /// Time counts on the wall clock of the side that is waited for: all of a silence, and
    /// the sleep of a submission between its lines.
    pub fn advance_clocks(
        &mut self,
        submission: &mut Child,
        interactor: &mut Child,
        time: Duration,
    ) {
        let bytes = self.from_submission.said.bytes() + self.from_interactor.said.bytes();
        let is_silent = bytes == self.bytes_at_last_look;
        self.bytes_at_last_look = bytes;
        let dozes = matches!(submission.activity, Activity::Asleep | Activity::Blocked);
        if submission.ending.is_some() {
            interactor.advance_clock(time);
        } else if interactor.ending.is_some()
            || ((is_silent || dozes) && interactor.activity == Activity::OnAPipe)
        {
            submission.advance_clock(time);
        } else if is_silent {
            interactor.advance_clock(time);
        }

        let waits = |side: &Child| side.ending.is_none() && side.activity == Activity::OnAPipe;
        if sys::LINUX && is_silent && waits(submission) && waits(interactor) {
            self.deadlocked_for += time;
        } else {
            self.deadlocked_for = Duration::ZERO;
        }
        if self.deadlocked_for > LONGEST_DEADLOCK {
            submission.stop_at(Limit::Wall);
        }

        let has_heard_all = self.from_submission.said.is_finished();
        if has_heard_all && interactor.is_idle {
            self.idle_looks += 1;
        } else {
            self.idle_looks = 0;
        }
    }

    /// A side sees the end of its input only once the other has been reaped. The interactor
    /// first gets to deal with all that it was sent: if it then ends by itself, it has ruled
    /// on the submission's words, and not on the submission's end.
    pub fn pass_on_endings(&mut self, submission: &mut Child, interactor: &Child) {
        submission.count_output(self.from_submission.said.bytes());
        if let Some(ending) = submission.ending {
            if let Some(pipe) = self.submissions_stdin.take() {
                if ending.exceeded == Some(Limit::Wall) {
                    self.last_in_time = self.from_interactor.said.lines();
                }
                self.unread = Some(Reader::start(pipe, |_| {}));
            }
        }
        if interactor.ending.is_some() {
            if self.from_interactor.said.is_finished() && submission.ending.is_none() {
                finish_record(&self.record); // what is said from now on, no one hears
            }
            self.from_interactor.held_open = None;
        } else if let (Some(ending), true) = (submission.ending, self.idle_looks >= 2) {
            if self.from_submission.held_open.take().is_some() {
                // One that sleeps is at work, and waits for no word.
                self.interactor_was_left_waiting =
                    !ending.succeeded() || interactor.activity != Activity::Asleep;
            }
        }
    }

    /// Whether the interactor is soon to be told that the submission has ended.
    pub fn has_an_ending_to_pass_on(&self, submission: &Child) -> bool {
        submission.ending.is_some() && self.from_submission.held_open.is_some()
    }

    /// Once both have ended. Gives the submission's part, and the interactor's.
    pub fn finish(&self, submission: &mut Child) -> [Talk; 2] {
        // A process that left its group may still hold a pipe, so there is a bound on the wait.
        let start = Instant::now();
        let readers = [&self.from_submission.said, &self.from_interactor.said];
        for reader in readers.into_iter().chain(&self.unread) {
            while !reader.is_finished() && start.elapsed().as_secs() < 10 {
                thread::sleep(Duration::from_micros(100));
            }
        }
        submission.count_output(self.from_submission.said.bytes());

        let of_interactor = Talk {
            lines_said: self.from_interactor.said.lines(),
            lines_unread: 0,
            was_left_waiting: self.interactor_was_left_waiting,
        };
        let too_late = of_interactor.lines_said.saturating_sub(self.last_in_time);
        let unread = self.unread.as_ref().map_or(0, Reader::lines);
        let of_submission = Talk {
            lines_said: self.from_submission.said.lines(),
            lines_unread: unread.saturating_sub(too_late),
            was_left_waiting: false,
        };
        finish_record(&self.record);
        [of_submission, of_interactor]
    }
}

fn finish_record(record: &Record) {
    if let Some(mut transcript) = record.lock().unwrap().take() {
        transcript.finish();
    }
}
