//! Every child that the suite starts is started here, and has a time-out.

use super::Outcome;
use crate::judge::run::sys;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

/// Ends a hang. It is no test of speed.
const TIME_OUT: Duration = Duration::from_secs(600);

/// A child in a process group of its own, which is killed if the test fails first.
pub struct Running {
    child: Option<Child>,
    group: i32,
}

pub fn finish(command: &mut Command) -> Outcome {
    start(command, Stdio::piped()).unwrap().finish()
}

pub fn start(command: &mut Command, stdout: Stdio) -> std::io::Result<Running> {
    command
        .process_group(0)
        .stdout(stdout)
        .stderr(Stdio::piped());
    let child = command.spawn()?;
    Ok(Running {
        group: child.id() as i32,
        child: Some(child),
    })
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
