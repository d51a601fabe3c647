//! Every child that a test starts is started here, and has a time-out.

use super::Outcome;
use crate::judge::run::scratch::Scratch;
use crate::judge::run::sys;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Ends a hang. It is no test of speed.
const TIME_OUT: Duration = Duration::from_secs(600);

/// If the test fails first, the child is killed, with its process group if it has its own.
pub struct Running {
    child: Option<Child>,
    group: i32,
}

pub fn finish(command: &mut Command) -> Outcome {
    start(command, Stdio::piped()).unwrap().finish()
}

pub fn start(command: &mut Command, stdout: Stdio) -> std::io::Result<Running> {
    command.stdout(stdout).stderr(Stdio::piped());
    let child = command.spawn()?;
    Ok(Running {
        group: child.id() as i32,
        child: Some(child),
    })
}

pub fn output_in(folder: &Path, binary: &Path, arguments: &[&str], input: &[u8]) -> Outcome {
    let mut command = Command::new(binary);
    feed(
        command.args(arguments).current_dir(folder),
        input,
        Stdio::piped(),
    )
}

/// The input comes from a file, so that a program need not read it.
pub fn feed(command: &mut Command, input: &[u8], stdout: Stdio) -> Outcome {
    let elsewhere = Scratch::temporary().unwrap();
    let path = elsewhere.join("stdin");
    fs::write(&path, input).unwrap();
    command.stdin(File::open(path).unwrap());
    start(command, stdout).unwrap().finish()
}

impl Running {
    /// To the whole group, as a terminal does for Ctrl-C.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} -{}", self.group);
        finish(Command::new("/bin/sh").args(["-c", &line])).exits(0);
    }

    pub fn id(&self) -> i32 {
        self.group
    }

    pub fn finish(mut self) -> Outcome {
        let child = self.child.take().unwrap();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output()));
        let output = receiver.recv_timeout(TIME_OUT).expect("the child hangs");
        output.unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if thread::panicking() {
            sys::kill(-self.group, sys::SIGKILL);
            sys::kill(self.group, sys::SIGKILL);
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, has_happened: impl Fn() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < TIME_OUT, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}
