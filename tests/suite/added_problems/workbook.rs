//! A repository in which `make test` runs, with none of our two solutions.

use crate::repo::Repo;
use crate::support::Outcome;
use std::fs;

/// Does as its input says. It overflows, and looks at all that a build or a run may differ in.
pub const OBEYS: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let on_a_judge = cfg!(ONLINE_JUDGE) && std::env::var("ONLINE_JUDGE").is_ok();
    let deep = || std::hint::black_box([1_u8; 10 << 20])[0];
    match input.trim_end().split_once(' ') {
        Some(("print", text)) => print!("{}", text.replace('/', "\n").replace('_', " ")),
        Some(("write", text)) => std::fs::write("obeys.out", format!("{text}\n")).unwrap(),
        Some(("wrap", text)) => println!("{}", text.parse::<u8>().unwrap() + 200),
        Some(("judge", _)) => println!("{}", on_a_judge && !cfg!(debug_assertions) && deep() == 1),
        Some(("hoard", _)) => println!("{}", std::hint::black_box(vec![1_u8; 64 << 20])[0]),
        Some(("flood", _)) => loop { print!("{}", "1\n".repeat(4096)) },
        Some(("swell", _)) => {
            let hoard: Vec<_> = (0..2200).map(|_| vec![1_u8; 1 << 20]).collect();
            println!("{}", std::hint::black_box(hoard)[0][0])
        }
        Some(("log", path)) => {
            std::fs::write(path, std::fs::read_to_string(path).unwrap() + "ran\n").unwrap();
            println!("1")
        }
        _ => { eprintln!("no"); std::process::exit(1) }
    }
}"#;

/// `make test`, with the stand-in for cargo.
pub const MAKE_TEST: &str = r#"PATH="$PWD/bin:$PATH" exec make test"#;

/// A stand-in for cargo saves compiling the same tests for each repository. It notes its calls,
/// and lists no test.
pub const CARGO: &str = r#"echo "$*" >> cargo.log
    case "$*" in *--list) printf '    Finished \n0 tests, 0 benchmarks\n'; esac"#;

pub fn workbook() -> Repo {
    let repo = Repo::new();
    repo.shell("rm -r src/bin/* testdata/*; mkdir bin").exits(0);
    repo.script("bin/cargo", CARGO);
    repo
}

pub fn with_obeys() -> Repo {
    let repo = workbook();
    repo.write("src/bin/obeys.rs", OBEYS);
    repo
}

pub const PRINTS_ONE: &str = r#"fn main() { println!("1") }"#;

pub const WITH_NO_MAIN: &str = r#"#![no_main]
    #[no_mangle]
    extern "C" fn main() -> i32 {
        println!("{}", std::io::stdin().lines().next().unwrap().unwrap());
        0
    }"#;

/// The problem `one`, with this Rust source and a case whose answer is 1.
pub fn add_one(repo: &Repo, source: &str) {
    repo.write("src/bin/one.rs", source);
    repo.add_case("one/1", "1\n", "1\n");
}

pub fn with_one(source: &str) -> Repo {
    let repo = workbook();
    add_one(&repo, source);
    repo
}

/// A problem with no Rust file, whose `SRC` is this script. Each case's answer is 1.
pub fn add_script(repo: &Repo, problem: &str, script: &str, cases: &[&str]) {
    repo.write(&format!("testdata/{problem}/settings.txt"), "SRC=mine\n");
    repo.script(&format!("testdata/{problem}/mine"), script);
    for case in cases {
        repo.add_case(&format!("{problem}/{case}"), "1\n", "1\n");
    }
}

pub fn make_test(repo: &Repo, settings: &str) -> Outcome {
    repo.shell(&format!("{MAKE_TEST} {settings}"))
}

/// The first command in a report that runs a case again.
pub fn command_in(outcome: &Outcome) -> &str {
    let (_, rest) = outcome
        .stdout
        .split_once("To run this case again: ")
        .unwrap();
    rest.lines().next().unwrap()
}

/// Copies one of our solutions, with its first sample.
pub fn add_clocks(repo: &Repo) {
    repo.write("src/bin/clocks.rs", fs::read("src/bin/clocks.rs").unwrap());
    repo.add_case("clocks/sample-1", "9 9 12\n6 6 6\n6 3 6\n", "4 5 8 9\n");
}
