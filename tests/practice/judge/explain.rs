//! Puts a trial into words: its line in the table, and why it failed.

use super::build::Language;
use super::cases::{Case, Test};
use super::compare::{first_difference, tidy, Comparison};
use super::limits::{Limit, MB, WALL_FACTOR};
pub use super::report::section;
use super::report::{excerpt, harmless, indent, listed, position, say_marked, tail};
use super::verdict::{Judge, Trial, Verdict};
use super::workplace::Io;
use super::{evidence, sys, tolerance, Result};
use std::os::unix::process::ExitStatusExt;
use std::process::Output;

/// From the input, the expected answer and a wrong one: what went wrong, if it can tell.
pub type Diagnose = fn(&str, &str, &str) -> Option<String>;

/// Prints the verdict, name, CPU time, peak memory, and where the answer was found.
pub fn say_line(judge: &Judge, name: &str, trial: &Trial) {
    let usage = trial.run.usage;
    let time = usage.cpu.as_secs_f64() * 1000.0;
    let memory = match usage.memory {
        0 => "memory unknown".to_string(),
        bytes => format!("{:.1} MB", bytes as f64 / MB as f64),
    };
    let place = match trial.from_file {
        true => format!("{}.out", judge.problem),
        false => "stdout".to_string(),
    };
    let remark = if trial.verdict == Verdict::RuntimeError {
        format!("  {}", sys::describe(trial.run.status))
    } else if trial.run.exceeded == Some(Limit::Wall) {
        format!("  still waiting after {}", trial.limits.amount(Limit::Wall))
    } else {
        String::new()
    };
    let code = format!("{:<3}", trial.verdict.code());
    let rest = format!(" {name} {time:>7.1} ms {memory:>9}  {place}{remark}");
    say_marked(&code, trial.passed(), &rest);
}

pub fn failure(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Result<String> {
    let mut text = section("input", &excerpt(&trial.test.input, (1, 1)));
    text += &what_it_wrote(judge, trial);
    text += &evidence::stderr(&trial.run.stderr, &judge.submission.source);
    let cause = match wrong_channel(judge, trial)? {
        Some(hint) => Some(hint),
        None => cause(judge, trial, diagnose),
    };
    for remark in cause.into_iter().chain(odd_input(&trial.test.input)) {
        text += remark.trim_end();
        text += "\n";
    }
    Ok(indent(&text))
}

fn what_it_wrote(judge: &Judge, trial: &Trial) -> String {
    let expected = &trial.test.expected;
    let from_the_top = |title, text| section(title, &excerpt(text, (1, 1)));
    match trial.verdict {
        Verdict::WrongAnswer if trial.test.is_refusal => {
            from_the_top("expected on stderr", expected) + &from_the_top("answer", &trial.answer)
        }
        // There are many right answers, so the first difference means nothing.
        Verdict::WrongAnswer if judge.checker.is_some() || judge.eps.is_some() => {
            from_the_top("expected", expected) + &from_the_top("actual", &trial.answer)
        }
        Verdict::WrongAnswer => difference(expected, &trial.answer),
        Verdict::OutputLimit if !trial.answer.is_empty() => from_the_top("actual", &trial.answer),
        _ if trial.from_file && !trial.answer.is_empty() => {
            let title = format!("end of {}.out", judge.problem);
            section(&title, &tail(&trial.answer)) + &evidence::stdout(&trial.run.stdout)
        }
        _ => evidence::stdout(&trial.run.stdout),
    }
}

/// For `make test`: how a solution's output differs from what a case expects.
pub fn test_failure(case: &Case, test: &Test, output: &Output) -> String {
    let mut text = String::new();
    if test.is_refusal {
        text += &difference(&test.expected, &output.stderr);
        text += &evidence::stdout(&output.stdout);
    } else {
        if output.stdout != test.expected {
            text += &difference(&test.expected, &output.stdout);
        }
        text += &evidence::stderr(&output.stderr, &case.input);
    }
    for remark in odd_input(&test.input)
        .into_iter()
        .chain(case.encoding_faults(test))
    {
        text += &remark;
        text += "\n";
    }
    let ending = sys::describe(output.status);
    harmless(&format!(
        "{} ({ending})\n{}",
        case.input.display(),
        indent(&text)
    ))
}

/// Both texts around their first difference that counts.
fn difference(expected: &[u8], actual: &[u8]) -> String {
    let tidy_expected = tidy(expected);
    let tidy_actual = tidy(actual);
    let (line, column) = if tidy_expected == tidy_actual {
        position(expected, first_difference(expected, actual))
    } else {
        position(
            &tidy_expected,
            first_difference(&tidy_expected, &tidy_actual),
        )
    };
    section("expected", &excerpt(expected, (line, column)))
        + &section("actual", &excerpt(actual, (line, column)))
        + &format!("first difference: line {line}, column {column}\n")
}

fn cause(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    match trial.verdict {
        Verdict::WrongAnswer => wrong_answer(judge, trial, diagnose),
        Verdict::TimeLimit => Some(out_of_time(trial)),
        Verdict::MemoryLimit => Some(out_of_memory(trial)),
        Verdict::OutputLimit => Some(too_much_output(trial)),
        Verdict::RuntimeError if trial.comparison != Comparison::Different => {
            Some("The answer is right, but a judge also wants exit code 0.".into())
        }
        Verdict::RuntimeError | Verdict::Accepted => None,
    }
}

fn out_of_time(trial: &Trial) -> String {
    let mut text = match trial.run.exceeded {
        Some(Limit::Wall) => format!(
            "It was stopped after {} by the wall clock, {WALL_FACTOR} times TL, with CPU time to spare.\n\
             It sleeps or waits for something, or the machine is very busy.",
            trial.limits.amount(Limit::Wall)
        ),
        _ => format!("It used more than {} of CPU time.", trial.limits.amount(Limit::Cpu)),
    };
    if trial.answer.is_empty() && trial.run.stdout.is_empty() {
        text += "\nIt had printed nothing, or had not flushed it.";
    }
    text
}

fn out_of_memory(trial: &Trial) -> String {
    let limit = trial.limits.amount(Limit::Memory);
    if trial.run.status.signal() == Some(sys::SIGSEGV) {
        return format!("It wanted more than {limit} and crashed: look for an endless recursion.");
    }
    format!("It wanted more than {limit}, its stack included.")
}

fn too_much_output(trial: &Trial) -> String {
    let mut text = format!("It wrote more than {}", trial.limits.amount(Limit::Output));
    if !trial.other_files.is_empty() {
        text += &format!(" (its files: {})", listed(&trial.other_files));
    }
    if trial.test.expected.len() as u64 > trial.limits.output {
        text += ", but so does the expected answer: raise OL";
    }
    text + "."
}

fn wrong_answer(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    let expected = &trial.test.expected;
    if trial.test.is_refusal {
        let words = if judge.strict {
            "just that message, "
        } else {
            ""
        };
        return Some(format!(
            "This input is invalid. It calls for {words}no answer and exit code 1."
        ));
    }
    if let Comparison::Untidy(faults) = &trial.comparison {
        return Some(format!(
            "Only the white space differs: {}.",
            faults.join(", ")
        ));
    }
    if let Some(message) = &trial.objection {
        let words = if message.trim().is_empty() {
            "(nothing)"
        } else {
            message
        };
        let mut text = section("the checker says", &tail(words.as_bytes()));
        text.extend(no_answer(judge, trial));
        return Some(text);
    }
    if let Some(cause) = no_answer(judge, trial) {
        return Some(cause);
    }
    if let Some(eps) = judge.eps {
        return tolerance::first_mismatch(expected, &trial.answer, eps);
    }
    if tolerance::same_tokens(expected, &trial.answer) {
        return Some("Only the white space differs: check the spaces and line breaks.".into());
    }
    if let Some(eps) = tolerance::suggestion(expected, &trial.answer) {
        return Some(format!(
            "Only decimals differ, and slightly. If the statement allows an error, give it\n\
             as EPS, on the command line or in settings.txt: EPS={eps} accepts this answer."
        ));
    }
    let text = String::from_utf8_lossy;
    diagnose?(
        &text(&trial.test.input),
        &text(expected),
        &text(&trial.answer),
    )
}

fn no_answer(judge: &Judge, trial: &Trial) -> Option<String> {
    if !trial.answer.trim_ascii().is_empty() {
        return None;
    }
    if trial.from_file && !trial.run.stdout.trim_ascii().is_empty() {
        return Some(format!(
            "{}.out is empty, but the program printed to stdout.",
            judge.problem
        ));
    }
    let mut text =
        "The output is empty. The usual causes: a writer that is never flushed or closed,\n\
         or a leftover freopen that sends the input or output to another file."
            .to_string();
    if !trial.other_files.is_empty() {
        text += &format!("\nThe program wrote {}.", listed(&trial.other_files));
    }
    Some(text)
}

/// When only one channel is allowed and the program counts on the other: how to mend it.
fn wrong_channel(judge: &Judge, trial: &Trial) -> Result<Option<String>> {
    let problem = judge.problem;
    let wrote_elsewhere = match judge.io {
        Io::Both => return Ok(None),
        Io::Stdin => trial.other_files.contains(&format!("{problem}.out")),
        Io::File => {
            trial.answer.is_empty()
                && trial.verdict == Verdict::WrongAnswer
                && !trial.run.stdout.is_empty()
        }
    };
    // A program that finds no input may die before it shows where it would write.
    let with_both = Judge {
        io: Io::Both,
        ..*judge
    };
    if !wrote_elsewhere && !passes_by_another_way(&with_both, trial)? {
        return Ok(None);
    }
    if judge.io == Io::Stdin {
        return Ok(Some(format!(
            "This judge offers no files. Read stdin and print to stdout:\n\
             remove the code that opens {problem}.in and {problem}.out, such as freopen."
        )));
    }
    let example = match judge.submission.language {
        Language::C | Language::Cpp => format!(
            "\nfreopen(\"{problem}.in\", \"r\", stdin); freopen(\"{problem}.out\", \"w\", stdout);"
        ),
        Language::Python => format!(
            "\nsys.stdin = open(\"{problem}.in\"); sys.stdout = open(\"{problem}.out\", \"w\")"
        ),
        Language::Java => format!(
            "\nSystem.setIn(new FileInputStream(\"{problem}.in\")); \
             System.setOut(new PrintStream(\"{problem}.out\"));"
        ),
        Language::Rust => format!(
            "\nfs::read_to_string(\"{problem}.in\") and fs::write(\"{problem}.out\", answer)"
        ),
        Language::Executable => String::new(),
    };
    Ok(Some(format!(
        "This judge uses files, not stdin and stdout. Read {problem}.in and write {problem}.out.{example}"
    )))
}

/// A run that was only just over a limit may pass by luck, which proves nothing.
fn passes_by_another_way(with_both: &Judge, trial: &Trial) -> Result<bool> {
    let again = with_both.try_on(trial.test.clone())?;
    let was_close = trial.run.exceeded.is_some() && again.run.usage.cpu > trial.limits.cpu / 2;
    Ok(again.passed() && !was_close)
}

/// What an input holds that a program may not expect.
fn odd_input(input: &[u8]) -> Vec<String> {
    let mut remarks = Vec::new();
    if input.starts_with("\u{feff}".as_bytes()) {
        remarks.push(
            "The input begins with a byte-order mark, which most readers take for text.".into(),
        );
    }
    if input.contains(&b'\r') {
        remarks.push(
            "The input has CRLF or CR line ends: a line that is read whole may end in \\r.".into(),
        );
    }
    remarks
}
