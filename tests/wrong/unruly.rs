//! A submission that misbehaves in the way that the environment variable `MISTAKE` names.

use std::io::{self, Write};
use std::{env, fs, hint, process, thread, time::Duration};

fn main() {
    match &*env::var("MISTAKE").unwrap_or_default() {
        "endless-loop" => loop {
            hint::spin_loop();
        },
        "endless-output" => flood(io::stdout()),
        "endless-stderr" => flood(io::stderr()),
        "endless-file" => flood(fs::File::create("clocks.out").unwrap()),
        "endless-other-file" => flood(fs::File::create("debug.log").unwrap()),
        "deep-recursion" if dive(30_000) > 0 => println!("4 5 8 9"),
        "endless-recursion" => println!("{}", dive(u64::MAX)),
        "busy-thread" => thread::spawn(work_for_a_while).join().unwrap(),
        // Bounded, so that a broken runner fails the test and not the machine.
        "runaway-memory" => {
            let hoard: Vec<_> = (0..2200).map(|_| vec![1_u8; 1 << 20]).collect();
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

/// Takes over 1 KB of stack for each level.
fn dive(depth: u64) -> u64 {
    let frame = hint::black_box([1_u8; 1024]);
    if depth == 0 {
        return 0;
    }
    dive(depth - 1) + u64::from(hint::black_box(&frame)[0])
}

/// Uses 0.2 s of CPU time, however long that takes. Needs Linux.
fn work_for_a_while() {
    loop {
        let stat = fs::read_to_string("/proc/self/stat").unwrap();
        let hundredths = stat.split(' ').skip(13).take(2);
        if hundredths
            .map(|field| field.parse::<u32>().unwrap())
            .sum::<u32>()
            >= 20
        {
            return;
        }
    }
}
