//! Puts a trial into words: its line in the table, and why it failed.

mod buffer;
mod cause;
mod channel;
mod evidence;
mod exchange;
mod line;

pub use exchange::story;
pub use line::SecondLook;

use super::grade::compare::{difference, Grading};
use super::grade::crash;
use super::grade::verdict::{expected_and_actual, Judge, Trial, Verdict};
use super::report::{
    counted, from_the_top, indent, listed, marked_to_stdout, section, shortened, tail,
};
use super::run::limits::Limit;
use super::Result;
use cause::cause;
use channel::wrong_channel;

/// So many characters of a checker's words end the line of a case.
const ROOM_FOR_WORDS: usize = 40;

/// From the input, the expected answer and a wrong one: what went wrong, if it can tell.
pub type Diagnose = fn(&str, &str, &str) -> Option<String>;

/// Prints the verdict, name, CPU time, peak memory, and where the answer was found.
pub fn print_line(judge: &Judge, name: &str, trial: &Trial) {
    let time = trial.run.ending.usage.time();
    let memory = trial.run.ending.usage.peak();
    let place = match trial.from_file {
        true => &judge.channels.output_file,
        false => "stdout",
    };
    let remark = if trial.verdict == Verdict::RuntimeError {
        format!("  {}", crash::describe(&trial.run))
    } else if exchange::is_deadlock(trial) {
        "  both sides were waiting".to_string()
    } else if has_hung(judge, trial) {
        "  it did not end".to_string()
    } else if trial.verdict == Verdict::TimeLimit && trial.run.ending.exceeded == Some(Limit::Wall)
    {
        format!("  still waiting after {}", trial.limits.amount(Limit::Wall))
    } else if trial.passed() && !trial.case.is_refusal && !trial.run.stderr.is_empty() {
        format!(
            "  (and {} on stderr)",
            counted(trial.run.stderr.len(), "byte")
        )
    } else {
        String::new()
    };
    let score = match trial.score() {
        Some(score) => format!("  score {}", score.number()),
        None => String::new(),
    };
    let code = format!("{:<3}", trial.verdict.code());
    let mut words = String::new();
    for (who, line) in trial.unread_words() {
        words += &format!("  the {who} says: {}", shortened(line, ROOM_FOR_WORDS));
    }
    let rest = format!(" {name} {time:>10} {memory:>9}  {place}{score}{remark}{words}");
    marked_to_stdout(&code, trial.passed(), &rest);
}

/// What the interactor and the checker said of a case that passed.
pub fn messages_on_a_pass(trial: &Trial) -> String {
    let mut text = String::new();
    for (who, ruling) in trial.rulings_with_words() {
        text += &cause::says(&format!("the {who} says"), ruling);
    }
    text
}

/// This may run the submission again, to try another channel or to see what it had not flushed.
pub fn investigate(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Result<String> {
    let mut text = from_the_top("input", &trial.case.input);
    if let Some(exchange) = &trial.exchange {
        text += &exchange.last_lines();
        return Ok(indent(&(text + &story(judge, trial, exchange))));
    }
    text += &what_it_wrote(judge, trial);
    text += &evidence::stderr(judge, trial);
    let hint = wrong_channel(judge, trial)?;
    let mut remarks = Vec::from_iter(hint.or_else(|| cause(judge, trial, diagnose)));
    remarks.extend(stray_files(judge, trial));
    remarks.extend(odd_input(&trial.case.input));
    for remark in remarks {
        text += remark.trim_end();
        text += "\n";
    }
    Ok(indent(&text))
}

/// Such a run has taken long, so it is not repeated to learn more.
fn has_hung(judge: &Judge, trial: &Trial) -> bool {
    trial.verdict == Verdict::TimeLimit && !judge.has_time_limit
}

fn stray_files(judge: &Judge, trial: &Trial) -> Option<String> {
    let may_be_the_cause = trial.verdict == Verdict::WrongAnswer || trial.answer.is_empty();
    if trial.other_files.is_empty() || !may_be_the_cause {
        return None;
    }
    let names = listed(&trial.other_files);
    Some(format!(
        "The program wrote {names}.\n{}",
        judge.channels.expectation()
    ))
}

fn what_it_wrote(judge: &Judge, trial: &Trial) -> String {
    let expected = &trial.case.expected;
    let answer = &trial.answer;
    match trial.verdict {
        Verdict::WrongAnswer if trial.case.is_refusal => {
            from_the_top("expected on stderr", expected) + &from_the_top("answer", answer)
        }
        // There are many right answers, so the first difference means nothing.
        Verdict::WrongAnswer if !matches!(judge.grading, Grading::Lines) => {
            expected_and_actual(&trial.case, answer)
        }
        Verdict::WrongAnswer => difference(expected, answer),
        Verdict::OutputLimit if !answer.is_empty() => from_the_top("actual", answer),
        _ if trial.from_file && !answer.is_empty() => {
            let title = format!("end of {}", judge.channels.output_file);
            section(&title, &tail(answer)) + &evidence::last_words(judge, trial)
        }
        _ => evidence::last_words(judge, trial),
    }
}

/// What an input holds that a program may not expect.
fn odd_input(input: &[u8]) -> Vec<String> {
    let mut remarks = Vec::new();
    if input.starts_with("\u{feff}".as_bytes()) {
        remarks.push("The input begins with a byte-order mark, which most readers take for text.");
    }
    if input.contains(&b'\r') {
        remarks
            .push("The input has CRLF or CR line ends: a line that is read whole may end in \\r.");
    }
    remarks.into_iter().map(String::from).collect()
}
