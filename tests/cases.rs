//! The core of the tests: assert_cmd feeds each case in `testdata/` to its solution.
//!
//! Each test says how one case is run. `harness/` finds the cases and gives each a fresh
//! folder. Its `compare` checks the exact exit code and the whole answer, and explains a
//! failure as `make practice` does.

pub mod harness;

use harness::*;
use std::fs;

/// The input is on stdin and also in a file, unless the problem's `IO` allows only one way.
/// The answer is in the output file if the solution wrote that, and otherwise on stdout.
#[test]
fn every_solution_passes_its_cases() -> TestResult {
    each_case_of_every_problem(|case| {
        let mut solution = case.solution()?;
        if case.uses_stdin() {
            solution.write_stdin(case.input());
        }
        if case.uses_files() {
            fs::write(case.input_file(), case.input())?;
        }

        let output = solution.current_dir(case.folder()).output()?;

        let answer = if case.answers_in_file() {
            fs::read(case.output_file()).unwrap_or_default()
        } else {
            output.stdout.clone()
        };
        case.compare(output, answer)
    })
}

/// As on Luogu: there is no file to read.
#[test]
fn stdin_mode_needs_no_files() -> TestResult {
    each_case_of("clocks", Io::Stdin, |case| {
        let output = case
            .solution()?
            .current_dir(case.folder())
            .write_stdin(case.input())
            .output()?;

        let answer = output.stdout.clone();
        case.compare(output, answer)
    })
}

/// As at USACO: nothing comes on stdin.
#[test]
fn usaco_file_mode_reads_clocks_in_and_writes_clocks_out() -> TestResult {
    each_case_of("clocks", Io::File, |case| {
        let folder = case.folder();
        fs::write(folder.join("clocks.in"), case.input())?;

        let output = case.solution()?.current_dir(folder).output()?;

        let answer = fs::read(folder.join("clocks.out")).unwrap_or_default();
        case.compare(output, answer)
    })
}
