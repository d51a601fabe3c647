//! The threads that read the pipes of an exchange.

use super::child::Child;
use super::transcript::Transcript;
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

/// None once it is finished.
pub type Record = Arc<Mutex<Option<Transcript>>>;

/// A thread that reads a pipe to its end, and counts what comes.
pub struct Reader {
    thread: JoinHandle<()>,
    bytes: Arc<AtomicU64>,
    lines: Arc<AtomicU64>,
}

impl Reader {
    pub fn start(mut pipe: File, mut pass_on: impl FnMut(&[u8]) + Send + 'static) -> Reader {
        let bytes = Arc::new(AtomicU64::new(0));
        let lines = Arc::new(AtomicU64::new(0));
        let (byte_count, line_count) = (bytes.clone(), lines.clone());
        let thread = thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let newlines = buffer[..length].iter().filter(|&&byte| byte == b'\n');
                line_count.fetch_add(newlines.count() as u64, Ordering::SeqCst);
                byte_count.fetch_add(length as u64, Ordering::SeqCst);
                pass_on(&buffer[..length]);
            }
        });
        Reader {
            thread,
            bytes,
            lines,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes.load(Ordering::SeqCst)
    }

    pub fn lines(&self) -> u64 {
        self.lines.load(Ordering::SeqCst)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }
}

/// Copies what one side says to the other, and into the record.
pub struct Direction {
    pub said: Reader,
    /// The listener's stdin. While we hold this, it sees no end of its input.
    pub held_open: Option<Arc<File>>,
}

impl Direction {
    pub fn start(speaker: &mut Child, mark: u8, listener: &mut Child, record: Record) -> Direction {
        let from = speaker.process.stdout.take().expect("a pipe");
        let to = listener.process.stdin.take().expect("a pipe");
        let to = Arc::new(File::from(OwnedFd::from(to)));
        let held_open = Some(to.clone());
        let said = Reader::start(File::from(OwnedFd::from(from)), move |bytes| {
            if let Some(transcript) = &mut *record.lock().unwrap() {
                transcript.add(mark, bytes);
            }
            // If the listener has gone, the speaker is still not to die of a closed pipe.
            let _ = (&*to).write_all(bytes);
        });
        Direction { said, held_open }
    }
}

/// A second reading end of a child's stdin, which only Linux can give.
pub fn reading_end(child: &Child) -> Option<File> {
    let writing_end = child.process.stdin.as_ref()?.as_raw_fd();
    File::open(format!("/proc/self/fd/{writing_end}")).ok()
}
