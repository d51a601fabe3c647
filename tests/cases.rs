//! assert_cmd feeds the cases in `testdata/` to the real binaries of our two solutions.
//!
//! To test another problem in this way, copy a test and change the name. A copied test compares
//! exact text. It knows nothing of `EPS`, of checkers, or of the judge's larger stack.

use assert_cmd::{cargo::cargo_bin_cmd, Command};
use predicates::prelude::*;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

type TestResult<T = ()> = Result<T, Box<dyn Error>>;

#[test]
fn clocks_on_stdin() -> TestResult {
    for case in cases_to_answer("clocks")? {
        cargo_bin_cmd!("clocks")
            .current_dir(&case.folder)
            .write_stdin(case.input)
            .assert()
            .append_context("case", case.name)
            .code(0)
            .stdout(is_either(case.answers));
    }
    Ok(())
}

/// As at USACO: nothing comes on stdin, and nothing goes to stdout.
#[test]
fn clocks_from_clocks_in_to_clocks_out() -> TestResult {
    for case in cases_to_answer("clocks")? {
        fs::write(case.folder.join("clocks.in"), case.input)?;

        cargo_bin_cmd!("clocks")
            .current_dir(&case.folder)
            .assert()
            .append_context("case", case.name.clone())
            .code(0)
            .stdout(predicate::str::is_empty());

        let written = fs::read_to_string(case.folder.join("clocks.out"))
            .map_err(|error| format!("{}: clocks.out: {error}", case.name))?;
        assert!(
            case.answers.contains(&written),
            "{}: clocks.out holds {written:?}",
            case.name
        );
    }
    Ok(())
}

#[test]
fn slide_unlock_on_stdin() -> TestResult {
    for case in cases_to_answer("slide_unlock")? {
        cargo_bin_cmd!("slide_unlock")
            .current_dir(&case.folder)
            .write_stdin(case.input)
            .assert()
            .append_context("case", case.name)
            .code(0)
            .stdout(is_either(case.answers));
    }
    Ok(())
}

#[test]
fn clocks_refuses_bad_input() -> TestResult {
    refuses_bad_input("clocks", cargo_bin_cmd!("clocks"))
}

#[test]
fn slide_unlock_refuses_bad_input() -> TestResult {
    refuses_bad_input("slide_unlock", cargo_bin_cmd!("slide_unlock"))
}

/// The judge compares the message's words, since `STRICT` says whether they count.
fn refuses_bad_input(problem: &str, mut solution: Command) -> TestResult {
    for case in cases(problem, "err")? {
        solution
            .current_dir(&case.folder)
            .write_stdin(case.input)
            .assert()
            .append_context("case", case.name)
            .code(1)
            .stdout(predicate::str::is_empty())
            .stderr(predicate::str::is_empty().not());
    }
    Ok(())
}

/// Every problem, with its limits, its checker and its settings, and with cases in any naming.
/// This is the first step of `make test`, which therefore skips it here.
#[test]
fn the_judge_passes_every_solution() -> TestResult {
    let mut make = process::Command::new("make");
    let built = make.args(["--silent", "target/practice"]).status();
    assert!(built.expect("cannot start make").success());

    let mut judge = process::Command::new("target/practice");
    let judged = judge.arg("judge").status()?;
    assert!(judged.success(), "see the judge's report above");
    Ok(())
}

// ---- Finding the cases ----

struct Case {
    /// The path of its input.
    name: String,
    input: Vec<u8>,
    /// The expected text as it was saved, and as a tidy program prints it.
    answers: [String; 2],
    /// An empty folder to run in.
    folder: PathBuf,
    _remover: Remover,
}

fn cases_to_answer(problem: &str) -> TestResult<Vec<Case>> {
    cases(problem, "out")
}

/// Each of the problem's `.in` files that has a file with this extension beside it.
fn cases(problem: &str, extension: &str) -> TestResult<Vec<Case>> {
    let mut cases = Vec::new();
    for input in inputs_below(&Path::new("testdata").join(problem))? {
        let expected = input.with_extension(extension);
        if expected_file(&input).as_ref() == Some(&expected) {
            let folder = empty_folder()?;
            cases.push(Case {
                name: input.display().to_string(),
                input: fs::read(&input)?,
                answers: as_saved_and_tidy(&fs::read(expected)?),
                _remover: Remover(folder.clone()),
                folder,
            });
        }
    }
    assert!(
        !cases.is_empty(),
        "testdata/{problem}/ has no .in file with a .{extension} file beside it"
    );
    Ok(cases)
}

/// Of several, only the first counts: beside an answer, a `.err` file is someone's log.
fn expected_file(input: &Path) -> Option<PathBuf> {
    let files = ["ans", "out", "err"].map(|extension| input.with_extension(extension));
    files.into_iter().find(|file| file.is_file())
}

/// Hidden files and folders are left out, as the judge leaves them.
fn inputs_below(folder: &Path) -> TestResult<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| format!("{folder:?}: {error}"))? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if path.is_dir() {
            inputs.extend(inputs_below(&path)?);
        } else if path.is_file() && path.extension() == Some("in".as_ref()) {
            inputs.push(path);
        }
    }
    inputs.sort();
    Ok(inputs)
}

/// Both have LF line ends and no byte-order mark, whatever an editor has done to the file.
fn as_saved_and_tidy(bytes: &[u8]) -> [String; 2] {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let saved = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = saved.trim_end().lines().map(str::trim_end).collect();
    let tidy = lines.join("\n") + "\n";
    [saved, tidy]
}

/// A failure shows how the output differs from the tidy text.
fn is_either([saved, tidy]: [String; 2]) -> impl Predicate<str> {
    predicate::str::diff(tidy).or(predicate::function(move |text: &str| text == saved))
}

fn empty_folder() -> TestResult<PathBuf> {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let number = MADE.fetch_add(1, Ordering::Relaxed);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}-{number}", process::id()));
    let _ = fs::remove_dir_all(&folder); // a run that was stopped may have left it
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

struct Remover(PathBuf);

impl Drop for Remover {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
