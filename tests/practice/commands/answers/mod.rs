//! `make answers`: writes each answer that is missing. It never overwrites or removes any text.

mod blanks;
mod written;

use super::submission::{self, Submission};
use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::explain;
use crate::judge::files::{extension_of, Result};
use crate::judge::grade::helper::hidden_failure;
use crate::judge::grade::stderr;
use crate::judge::grade::verdict::{Judge, Verdict};
use crate::judge::report::{counted, first_few, indent, marked_to_stdout, names_of, to_stdout};
use crate::settings::{Settings, Target};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use written::Written;

const NO_REFERENCE: &str = "type SRC= with a program that you trust; nothing was written.\n\
    Your solution is not taken unless you type it, since it would then be checked against itself.";

const ALL_BLANK: &str = " no answer of the problem has any text, since the program printed only \
    blank lines.\nIf those are right, add an input whose answer has some text, or give the problem \
    a CHECKER.";

pub fn answers(settings: &Settings) -> Result<bool> {
    let problem = &settings.problem;
    let sets = Sets::of(problem)?;
    let set = settings.set.as_deref().unwrap_or(".");
    let mut cases = sets.cases(Some(set))?;
    if set == "." {
        let strays = sets.strays().iter().cloned();
        cases.extend(strays.filter(Case::is_a_lone_input));
    }
    cases.retain(Case::has_a_real_input);
    if cases.is_empty() {
        let folder = sets.folder(settings.set.as_deref());
        let mut lines = vec![format!(
            "{} has no input to answer: add one as NAME.in",
            folder.display()
        )];
        lines.extend(sets.note_on_odd_files());
        return Err(lines.join("\n"));
    }
    let (lone, whole): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(Case::is_a_lone_input);
    let missing = Vec::from_iter(whole.iter().filter(|case| case.is_unfilled).chain(&lone));
    if missing.is_empty() {
        if let Some(note) = sets.note_on_odd_files() {
            to_stdout(note);
        }
        let result = "every input has an answer already; nothing was written";
        to_stdout(format!("{result}{}", left_undone(&sets, &[])));
        return Ok(true);
    }
    if settings.typed_word("SRC").is_none() {
        return Err(NO_REFERENCE.into());
    }
    let Some(program) = submission::compile(settings)? else {
        return Ok(false);
    };
    let submission = Submission::new(program, settings)?;
    submission.print_heading(settings);
    let judge = submission.judge(settings);
    // The folder is read afresh, since the user may have typed an answer during the build.
    let before = Sets::of(problem)?;
    blanks::check_no_case_is_lost(problem, &before)?;
    let removed = blanks::answers_in(&before);
    blanks::remove(&removed)?;

    let is_ans = |case: &Case| extension_of(&case.place_for_answer) == "ans";
    let others_end_in_ans = !whole.is_empty() && whole.iter().all(is_ans);
    let mut written = Written::default();
    let outcome = answer_each(&judge, &missing, others_end_in_ans, &mut written);
    // Before the outcome is looked at, since Ctrl-C or an error leaves cases unanswered too.
    let was_undone = written.undo_if_a_case_was_lost(&before, &Sets::of(problem)?)?;
    let mut answered = outcome?;
    if was_undone {
        answered = 0;
    }
    let still_blank = blanks::answers_in(&Sets::of(problem)?);
    if !still_blank.is_empty() && !is_judged_by_a_checker(problem)? {
        blanks::remove(&still_blank)?;
        marked_to_stdout("error:", false, ALL_BLANK);
        answered = 0;
    }
    let total = missing.len();
    let result = format!("{answered} of {} written", counted(total, "missing answer"));
    marked_to_stdout(&result, answered == total, &left_undone(&sets, &removed));
    Ok(answered == total)
}

/// Gives the number of cases that got an answer.
fn answer_each(
    judge: &Judge,
    cases: &[&Case],
    others_end_in_ans: bool,
    written: &mut Written,
) -> Result<usize> {
    let mut answered = 0;
    for case in cases {
        let files = files_for_answer(case, others_end_in_ans);
        let Some(answer) = answer_to(judge, case, &files[0])? else {
            continue;
        };
        for file in files {
            written.store(case, &file, &answer)?;
        }
        answered += 1;
    }
    Ok(answered)
}

/// `make answers` itself takes no `CHECKER`, so this asks what `make test` would use.
fn is_judged_by_a_checker(problem: &str) -> Result<bool> {
    let stored = Settings::typed(Target::Test, &|_| None)?.for_problem(problem)?;
    Ok(stored.grading().has_checker())
}

/// A case may have both `1.out` and `1.ans`, which must agree.
fn files_for_answer(case: &Case, others_end_in_ans: bool) -> Vec<PathBuf> {
    if case.is_unfilled {
        return case.answers.clone();
    }
    let mut file = case.place_for_answer.clone();
    if others_end_in_ans && extension_of(&file) == "out" {
        file.set_extension("ans");
    }
    vec![file]
}

/// What ends the result's line. It covers every set.
fn left_undone(sets: &Sets, removed: &[PathBuf]) -> String {
    let cases = sets.all_cases();
    let blank = cases.iter().filter_map(Case::blank_answer);
    let was_removed: HashSet<&PathBuf> = removed.iter().collect();
    let kept = names_of(blank.filter(|file| !was_removed.contains(file)));
    let gone = names_of(removed.iter().filter(|file| !file.exists()));
    let mut text = String::new();
    for (title, names) in [("removed and not written", gone), ("left empty", kept)] {
        if !names.is_empty() {
            text += &format!("; {title}: {}", first_few(&names));
        }
    }
    text
}

/// None, with the reason, if the run failed.
fn answer_to(judge: &Judge, case: &Case, file: &Path) -> Result<Option<Vec<u8>>> {
    let input_alone = Case {
        answers: Vec::new(),
        messages: Vec::new(),
        ..case.clone()
    };
    let trial = judge.try_on(input_alone.load_even_if_lone()?)?;
    if !matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        explain::print_line(judge, &case.name, &trial);
        to_stdout(explain::investigate(judge, &trial, None)?);
        return Ok(None);
    }
    let (fault, advice) = if let Some(failure) = hidden_failure(&trial.run) {
        (failure.what.to_string(), failure.advice)
    } else if trial.answer.is_empty() {
        let file = file.display();
        let expectation = judge.channels.expectation();
        let fault = format!(
            "the output is empty. {expectation}\nIf it is rightly empty, create an empty {file}."
        );
        (fault, "")
    } else {
        return Ok(Some(trial.answer));
    };
    marked_to_stdout("error:", false, &format!(" {}: {fault}", case.name));
    let stderr = stderr::quote(&trial.run.stderr, &judge.submission.source);
    to_stdout(indent(&(stderr + advice)));
    Ok(None)
}
