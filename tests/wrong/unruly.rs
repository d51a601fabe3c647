//! A guest that misbehaves in the way that the environment variable `MISTAKE` names.

use std::io::{self, Write};
use std::{env, fs, hint, process, thread, time::Duration};

#[clippy::msrv = "1.85"]
fn main() {
    match &*env::var("MISTAKE").unwrap_or_default() {
        "endless-loop" => loop {
            hint::spin_loop();
        },
        "endless-output" => flood(io::stdout()),
        "endless-stderr" => flood(io::stderr()),
        "endless-file" => flood(fs::File::create("clocks.out").unwrap()),
        // Bounded, so that a broken runner fails the test and not the machine.
        "runaway-memory" => {
            let hoard: Vec<_> = (0..1024).map(|_| vec![1_u8; 1 << 20]).collect();
            thread::sleep(Duration::from_secs(60));
            hint::black_box(hoard);
        }
        "impossible-memory" => drop(hint::black_box(Vec::<u8>::with_capacity(1 << 60))),
        "abort" => process::abort(),
        other => panic!("no such mistake: {other}"),
    }
}

fn flood(mut output: impl Write) {
    while output.write_all(&[b'1'; 4096]).is_ok() {}
}
