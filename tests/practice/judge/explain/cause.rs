//! Why a trial failed, where that can be told.

use super::{buffer, Diagnose};
use crate::judge::build::pitfalls;
use crate::judge::grade::compare::{Comparison, Grading};
use crate::judge::grade::crash;
use crate::judge::grade::ruling::{Ruling, Score};
use crate::judge::grade::tokens::{self, Rules};
use crate::judge::grade::verdict::{Judge, Trial, Verdict};
use crate::judge::report::{listed, section};
use crate::judge::run::limits::{Limit, WALL_FACTOR};

const LOST_A_THREAD: &str = "A thread died, as stderr shows, although the exit code was 0.";
const OWN_STACK: &str = "A spawned thread has a stack of its own, which only Builder::stack_size \
    makes larger.\nThe main thread's may grow to the memory limit.";

/// From about so many lines, a system call for each takes a time that shows.
const MANY_LINES: usize = 10_000;

pub fn cause(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    match trial.verdict {
        Verdict::WrongAnswer => wrong_answer(judge, trial, diagnose),
        // Stress asks why a program that passed gave no answer.
        Verdict::Accepted if trial.exchange.is_none() => wrong_answer(judge, trial, None),
        Verdict::TimeLimit => Some(out_of_time(judge, trial)),
        Verdict::MemoryLimit => Some(out_of_memory(judge, trial)),
        Verdict::OutputLimit => Some(too_much_output(trial)),
        Verdict::RuntimeError
            if crash::thread_out_of_stack(&trial.run).is_some_and(|name| name != "main") =>
        {
            Some(OWN_STACK.into())
        }
        Verdict::RuntimeError if crash::lost_a_thread(&trial.run) => Some(LOST_A_THREAD.into()),
        Verdict::RuntimeError
            if has_the_right_answer(trial) && !judge.submission.is_for_debugging() =>
        {
            Some("The answer is right, but a judge also wants exit code 0.".into())
        }
        Verdict::RuntimeError | Verdict::Accepted => None,
    }
}

fn has_the_right_answer(trial: &Trial) -> bool {
    let was_compared = trial.exchange.is_none() && !trial.case.expected.trim_ascii().is_empty();
    was_compared && trial.comparison != Comparison::Different
}

fn out_of_time(judge: &Judge, trial: &Trial) -> String {
    if !judge.has_time_limit {
        return format!(
            "It did not end, and was stopped after {}. TL= allows more, in seconds.",
            trial.limits.amount(Limit::Wall)
        );
    }
    if trial.run.ending.exceeded == Some(Limit::Wall) {
        return format!(
            "It was stopped after {} by the wall clock, {WALL_FACTOR} times TL, with CPU time to spare.\n\
             It sleeps or waits for something.",
            trial.limits.amount(Limit::Wall)
        );
    }
    let mut text = format!(
        "It used more than {} of CPU time.",
        trial.limits.amount(Limit::Cpu)
    );
    let stdout = &trial.run.stdout;
    let lines = stdout.iter().filter(|&&byte| byte == b'\n').count();
    // An interactive program must send each line at once.
    let could_buffer = lines >= MANY_LINES && trial.exchange.is_none();
    if could_buffer && pitfalls::prints_line_by_line(judge.submission) {
        text += &format!(
            "\nIt had printed {lines} lines, and each println! is a system call. Use a BufWriter:\n\
             let mut output = BufWriter::new(std::io::stdout()); writeln!(output, ...)"
        );
    }
    text
}

fn out_of_memory(judge: &Judge, trial: &Trial) -> String {
    let limit = trial.limits.amount(Limit::Memory);
    let mut text =
        format!("It wanted more than {limit}, its stack included. ML= sets that limit, in MB.");
    if !crash::was_refused_memory(&trial.run) {
        text += "\nUnless it holds that much data, deep recursion is a likely cause.";
        if judge.submission.language.is_c_or_cpp() && !judge.submission.is_for_debugging() {
            text += " If it is endless, DEBUG=1 finds its line.";
        }
    }
    text
}

fn too_much_output(trial: &Trial) -> String {
    let limit = trial.limits.amount(Limit::Output);
    let places = match &trial.overflowed[..] {
        [] if trial.exchange.is_some() => "stdout".to_string(),
        [] => "a file".to_string(),
        names => listed(names),
    };
    let advice = if trial.case.expected.len() as u64 > trial.limits.output {
        "The expected answer is longer too: raise OL=."
    } else {
        "OL= sets that limit, in MB."
    };
    format!("It wrote more than {limit} to {places}. {advice}")
}

fn wrong_answer(judge: &Judge, trial: &Trial, diagnose: Option<Diagnose>) -> Option<String> {
    let expected = &trial.case.expected;
    if trial.case.is_refusal {
        let words = if judge.strict {
            "just that message, "
        } else {
            ""
        };
        return Some(format!(
            "This input is invalid. It calls for {words}no answer and exit code 1."
        ));
    }
    let mut lines = Vec::new();
    if let Some(ruling) = &trial.ruling {
        lines.push(says("the checker says", ruling).trim_end().to_string());
    }
    let is_only_untidy = !trial.passed() && trial.comparison != Comparison::Different;
    if crash::lost_a_thread(&trial.run) {
        lines.push(LOST_A_THREAD.into());
    } else if trial.answer.trim_ascii().is_empty() && !is_only_untidy {
        lines.push(no_answer(judge, trial));
    } else if trial.ruling.is_none() {
        let mut rules = Rules::default();
        if let Grading::Tokens(chosen) = *judge.grading {
            lines.extend(tokens::first_mismatch(expected, &trial.answer, chosen));
            rules = chosen;
        }
        let text = String::from_utf8_lossy;
        let (input, answer) = (&trial.case.input, &trial.answer);
        let diagnosis = || diagnose?(&text(input), &text(expected), &text(answer));
        lines.extend(other_way_to_compare(trial, rules).or_else(diagnosis));
    }
    lines.extend(buffer::misuse(judge, trial).map(String::from));
    Some(lines.join("\n")).filter(|text| !text.is_empty())
}

/// Names the settings under which the answer would pass.
fn other_way_to_compare(trial: &Trial, now: Rules) -> Option<String> {
    let zeros = tokens::zeros_of_other_signs(&trial.case.expected, &trial.answer);
    if let (Some((wanted, given)), None) = (zeros, now.eps) {
        return Some(format!(
            "The sign of zero differs: {given} for {wanted}. A number just below 0 keeps its \
             sign when it is rounded.\nIf the statement allows an error, EPS= ignores that sign."
        ));
    }
    let rules = tokens::rules_that_accept(&trial.case.expected, &trial.answer, now)?;
    let needs_nocase = rules.ignore_case != now.ignore_case;
    let nocase = if needs_nocase { "COMPARE=nocase " } else { "" };
    if let (Some(eps), None) = (rules.eps, now.eps) {
        return Some(format!(
            "Its decimals differ, but slightly. If the statement allows an error, give it\n\
             on the command line or in settings.txt: {nocase}EPS={eps:e} accepts this answer."
        ));
    }
    if needs_nocase {
        return Some(
            "Only the letter case differs, and perhaps white space. If the judge ignores that,\n\
             as Kattis does, COMPARE=nocase accepts this answer."
                .into(),
        );
    }
    if let Comparison::Untidy(faults) = &trial.comparison {
        return Some(format!(
            "Only the white space differs: {}.\n\
             That is WA under STRICT=1, the default of `make test`. STRICT=0 accepts this answer.",
            faults.join(", ")
        ));
    }
    Some(
        "Only the white space differs: check the spaces and line breaks.\n\
         If the judge ignores that, COMPARE=tokens accepts this answer."
            .into(),
    )
}

fn no_answer(judge: &Judge, trial: &Trial) -> String {
    let file = &judge.channels.output_file;
    if trial.from_file && !trial.run.stdout.trim_ascii().is_empty() {
        return format!("{file} is empty, but the program printed to stdout.");
    }
    "The output is empty.".into()
}

/// Its message, and why its score is not AC if that needs saying.
pub fn says(title: &str, ruling: &Ruling) -> String {
    let mut text = section(title, &ruling.quoted());
    if let Some(score @ Score::OtherPoints(_)) = &ruling.score {
        text += &format!(
            "The score is {}. The scale is not known, so only exactly 1 or 100 counts as full.\n",
            score.number()
        );
    }
    text
}
