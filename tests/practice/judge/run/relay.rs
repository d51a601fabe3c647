//! Carries an exchange between a submission and its interactor, and decides when each may
//! learn that the other has ended. That order, and not a race, then decides the verdict.

use super::child::Child;
use super::limits::Limit;
use super::procfs::Activity;
use super::sys;
use super::transcript::{Transcript, INTERACTOR, SUBMISSION};
use crate::judge::files::Result;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Two sides that wait for each other will never go on, so a long time limit is not sat out.
const LONGEST_DEADLOCK: Duration = Duration::from_secs(5);

/// None once it is finished.
type Record = Arc<Mutex<Option<Transcript>>>;

/// A thread that copies what one side says to the other.
struct Direction {
    thread: JoinHandle<()>,
    bytes: Arc<AtomicU64>,
    /// The listener's stdin. While we hold this, it sees no end of its input.
    held_open: Option<Arc<File>>,
}

impl Direction {
    fn start(speaker: &mut Child, mark: u8, listener: &mut Child, record: Record) -> Direction {
        let mut from = speaker.process.stdout.take().expect("a pipe");
        let to = listener.process.stdin.take().expect("a pipe");
        let to = Arc::new(File::from(OwnedFd::from(to)));
        let held_open = Some(to.clone());
        let bytes = Arc::new(AtomicU64::new(0));
        let count = bytes.clone();
        let thread = thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                count.fetch_add(length as u64, Ordering::SeqCst);
                if let Some(transcript) = &mut *record.lock().unwrap() {
                    transcript.add(mark, &buffer[..length]);
                }
                // If the listener has gone, the speaker is still not to die of a closed pipe.
                let _ = (&*to).write_all(&buffer[..length]);
            }
        });
        Direction {
            thread,
            bytes,
            held_open,
        }
    }

    fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::SeqCst)
    }
}

pub struct Relay {
    from_submission: Direction,
    from_interactor: Direction,
    record: Record,
    bytes_at_last_look: u64,
    /// How many looks in a row have found the interactor idle since the submission's last word.
    idle_looks: u32,
    deadlocked_for: Duration,
}

impl Relay {
    pub fn start(submission: &mut Child, interactor: &mut Child) -> Result<Relay> {
        let record = Arc::new(Mutex::new(Some(Transcript::create_in(&interactor.folder)?)));
        Ok(Relay {
            from_submission: Direction::start(submission, SUBMISSION, interactor, record.clone()),
            from_interactor: Direction::start(interactor, INTERACTOR, submission, record.clone()),
            record,
            bytes_at_last_look: 0,
            idle_looks: 0,
            deadlocked_for: Duration::ZERO,
        })
    }

    /// Only silence counts on a wall clock, and only on that of the side that is waited for.
    pub fn advance_clocks(
        &mut self,
        submission: &mut Child,
        interactor: &mut Child,
        time: Duration,
    ) {
        let bytes = self.from_submission.bytes() + self.from_interactor.bytes();
        let is_silent = bytes == self.bytes_at_last_look;
        self.bytes_at_last_look = bytes;
        if submission.ending.is_some() {
            interactor.advance_clock(time);
        } else if interactor.ending.is_some()
            || (is_silent && interactor.activity == Activity::OnAPipe)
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

        let has_heard_all = self.from_submission.thread.is_finished();
        if has_heard_all && interactor.is_idle {
            self.idle_looks += 1;
        } else {
            self.idle_looks = 0;
        }
    }

    /// A side sees the end of its input only once the other has been reaped. After a submission
    /// that failed, the interactor first gets to deal with all that it was sent: if it then
    /// ends by itself, it has rejected words that came before the failure.
    pub fn pass_on_endings(&mut self, submission: &mut Child, interactor: &mut Child) {
        let has_heard_all = self.from_submission.thread.is_finished();
        submission.count_output(self.from_submission.bytes());
        if interactor.ending.is_some() {
            if self.from_interactor.thread.is_finished() && submission.ending.is_none() {
                self.finish_record(); // what is said from now on, no one hears
            }
            self.from_interactor.held_open = None;
        } else if let (Some(ending), true) = (submission.ending, has_heard_all) {
            if ending.succeeded() || self.idle_looks >= 2 {
                interactor.outlived_partner = true;
                self.from_submission.held_open = None;
            }
        }
    }

    /// Once both have ended. A process that left its group may still hold a pipe, so the
    /// last bytes are not waited for without end.
    pub fn finish(&mut self, submission: &mut Child) {
        let start = Instant::now();
        for direction in [&self.from_submission, &self.from_interactor] {
            while !direction.thread.is_finished() && start.elapsed().as_secs() < 10 {
                thread::sleep(Duration::from_micros(100));
            }
        }
        submission.count_output(self.from_submission.bytes());
        self.finish_record();
    }

    fn finish_record(&self) {
        if let Some(mut transcript) = self.record.lock().unwrap().take() {
            transcript.finish();
        }
    }
}
