//! The core of the tests: assert_cmd feeds each case in `testdata/` to its solution.

// Finding cases, reading settings and comparing are those of `make practice`, so the two agree.
#[path = "practice/judge"]
pub mod judge {
    pub mod data;
    pub mod files;
    pub mod report;
    pub mod shell;
    pub mod grade {
        pub mod compare;
        pub mod tokens;
    }
}
#[path = "practice/settings/mod.rs"]
pub mod settings;

use assert_cmd::{cargo::cargo_bin, prelude::OutputAssertExt, Command};
use judge::data::cases::{Case, Contents};
use judge::data::channels::Io;
use judge::data::{listing, problems};
use judge::grade::compare::{difference, is_the_message};
use judge::report::{excerpt, harmless, shortened, to_stderr};
use predicates::function::function;
use settings::Settings;
use std::{env, error::Error, fs, path::PathBuf, process::Output, time::Duration};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[test]
fn every_solution_passes_its_cases() {
    let typed = Settings::from_command_line(settings::Target::Test).unwrap();
    let mut failures = Vec::new();
    for problem in typed.chosen_problems().unwrap() {
        if !problems::source_of(&problem).exists() {
            to_stderr(format!("SKIPPED {problem}: it has no file in src/bin/"));
            assert!(env::var_os("NO_SKIPS").is_none(), "NO_SKIPS is set");
            continue;
        }
        let settings = typed.for_problem(&problem).unwrap();
        let all = listing::of_problem(&problem).unwrap();
        if all.is_empty() {
            failures.push(format!("{problem} has no cases in testdata/{problem}/"));
        } else if settings.needs_the_judge() {
            failures.extend(hand_to_the_judge(&problem));
        } else {
            failures.extend(failures_among(&all, &settings));
        }
    }
    assert_none(failures);
}

/// The test above offers an input on stdin and as a file at once. The Clocks promises each alone.
mod clocks {
    use super::*;

    #[test]
    fn usaco_file_mode_reads_clocks_in_and_writes_clocks_out() {
        answers_every_case_through(Io::File);
    }

    #[test]
    fn stdin_mode_needs_no_files() {
        answers_every_case_through(Io::Stdin);
    }

    fn answers_every_case_through(io: Io) {
        let typed = Settings::from_command_line(settings::Target::Test).unwrap();
        let mut settings = typed.for_problem("clocks").unwrap();
        settings.io = Some(io);
        settings.input_file = None; // whatever testdata/settings.txt calls them
        settings.output_file = None;
        let mut all = listing::of_problem("clocks").unwrap();
        all.retain(|case| case.load().is_ok_and(|contents| !contents.is_refusal));
        assert!(!all.is_empty());
        assert_none(failures_among(&all, &settings));
    }
}

/// The exact exit code, and the whole answer or the whole message.
fn check(case: &Case, settings: &Settings) -> Result<()> {
    let contents = case.load()?;
    let expected = &contents.expected;
    let strict = settings.strict.unwrap_or(true);
    let grading = settings.grading();

    let output = run_solution(&contents, settings)?;
    let status = output.status;
    let mut run = output
        .assert()
        .append_context("status", status)
        .try_code(contents.exit_code())?;

    if contents.is_refusal {
        let is_right = function(|stderr: &[u8]| is_the_message(expected, stderr, strict));
        run = run.append_context("expected", excerpt(expected, (1, 1)));
        run.try_stdout("")?
            .try_stderr(is_right.fn_name("is_the_message"))?;
        return Ok(());
    }
    let answer = &run.get_output().stdout;
    let doubt = grading.doubt(expected, answer, strict);
    if answer != expected {
        let difference = difference(expected, answer);
        run = run.append_context("difference", format!("\n{difference}"));
    }
    let is_right = function(|answer: &[u8]| grading.compare(expected, answer).is_accepted(strict));
    run.try_stdout(is_right.fn_name("is_the_answer"))?;
    if let Some(doubt) = doubt {
        to_stderr(format!(
            "warning: {} passed, but {doubt}",
            case.input.display()
        ));
    }
    Ok(())
}

/// assert_cmd would keep all of an endless output. So a shell sends it to files of at most $1
/// blocks of 512 bytes, past which the solution gets SIGXFSZ. The stack is a judge's 256 MB.
const WITHIN_BOUNDS: &str = r#"
    ulimit -c 0; ulimit -f "$1"; ulimit -Ss 262144 || ulimit -Ss "$(ulimit -Hs)"
    exec "$0" <../stdin >../stdout 2>../stderr
"#;

/// In a fresh folder. An answer that was written to a file takes the place of stdout.
fn run_solution(case: &Contents, settings: &Settings) -> Result<Output> {
    let streams = fresh_folder();
    let folder = streams.join("work");
    let channels = case.channels(&settings.channels());
    fs::create_dir_all(&folder)?;
    channels.offer(&case.input, &streams.join("stdin"), &folder)?;

    let mut output = Command::new("sh")
        .args(["-c", WITHIN_BOUNDS])
        .arg(cargo_bin(&settings.problem))
        .arg((case.usual_output_limit() / 512).to_string())
        .current_dir(&folder)
        .env("ONLINE_JUDGE", "1")
        .timeout(Duration::from_secs(60)) // ends a hang, and is no test of speed
        .output()?;

    output.stdout = channels.answer(&folder, &fs::read(streams.join("stdout"))?)?;
    output.stderr = fs::read(streams.join("stderr"))?;
    fs::remove_dir_all(streams)?;
    if output.status.code().is_none() {
        // It was killed, perhaps for printing without end, and the start of that is enough.
        output.stdout.truncate(1000);
        output.stderr.truncate(1000);
    }
    Ok(output)
}

fn fresh_folder() -> PathBuf {
    let thread = std::thread::current().id();
    format!("target/scratch/case-{}-{thread:?}", std::process::id()).into()
}

/// A checker and stated limits are the business of the program behind make.
fn hand_to_the_judge(problem: &str) -> Option<String> {
    Command::new("make")
        .arg("target/practice")
        .assert()
        .success();
    let mut judge = Command::new("target/practice");
    let output = judge.arg("judge").env("JUDGE_P", problem).output().unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if !output.status.success() {
        return Some(format!("{problem}, as the judge saw it:\n{report}"));
    }
    to_stderr(report.trim_end());
    None
}

/// Each in the assertion's own words, under the case's name.
fn failures_among(cases: &[Case], settings: &Settings) -> Vec<String> {
    let mut failures = Vec::new();
    for case in cases {
        let Err(error) = check(case, settings) else {
            continue;
        };
        let mut text = format!("---- {} ----\n", case.input.display());
        for line in harmless(&error.to_string()).lines() {
            text += &(shortened(line, 300) + "\n");
        }
        // Each further case could take as long to fill its file.
        if text.contains("(SIGXFSZ)") {
            text += "It wrote too much (OL= allows more), so later cases were not run.";
            failures.push(text);
            break;
        }
        failures.push(text);
    }
    failures
}

fn assert_none(failures: Vec<String>) {
    let report = failures.join("\n");
    assert!(
        failures.is_empty(),
        "{} failed:\n\n{report}",
        failures.len()
    );
}
