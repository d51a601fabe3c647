//! `make answers`: writes the missing answer of each lone input. It never overwrites.

use super::submission::{self, Submission};
use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::explain;
use crate::judge::files::{create_folder, extension_of, write_new, Result};
use crate::judge::grade::crash;
use crate::judge::grade::verdict::{Judge, Verdict};
use crate::judge::report::{counted, indent, marked_to_stdout, to_stdout};
use crate::settings::Settings;
use std::path::PathBuf;

const NO_REFERENCE: &str = "type SRC= with a program that you trust; nothing was written.\n\
    Your solution is not taken unless you type it, since it would then be checked against itself.";

pub fn answers(settings: &Settings) -> Result<bool> {
    let sets = Sets::of(&settings.problem)?;
    let set = settings.set.as_deref().unwrap_or(".");
    let mut cases = sets.cases(Some(set))?;
    if set == "." {
        let strays = sets.strays().iter().cloned();
        cases.extend(strays.filter(Case::is_a_lone_input));
    }
    let (lone, whole): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(Case::is_a_lone_input);
    if lone.is_empty() && !whole.iter().any(has_an_input) {
        let folder = sets.folder(settings.set.as_deref());
        let mut lines = vec![format!(
            "{} has no input to answer: add one as NAME.in",
            folder.display()
        )];
        lines.extend(sets.note_on_odd_files());
        return Err(lines.join("\n"));
    }
    if lone.is_empty() {
        to_stdout("every input has an answer already; nothing was written");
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

    let is_ans = |case: &Case| extension_of(&case.place_for_answer) == "ans";
    let others_end_in_ans = !whole.is_empty() && whole.iter().all(is_ans);
    let mut written = 0;
    for case in &lone {
        let Some(answer) = answer_to(&judge, case)? else {
            continue;
        };
        let mut path = case.place_for_answer.clone();
        if others_end_in_ans && extension_of(&path) == "out" {
            path.set_extension("ans");
        }
        create_folder(&path.with_file_name(""))?;
        write_new(&path, &answer)?;
        to_stdout(format!("wrote {}", path.display()));
        written += 1;
    }
    let result = format!(
        "{written} of {} written",
        counted(lone.len(), "missing answer")
    );
    marked_to_stdout(&result, written == lone.len(), "");
    Ok(written == lone.len())
}

/// The sample that `make new` leaves is two empty files.
fn has_an_input(case: &Case) -> bool {
    let is_empty = |file: &PathBuf| file.metadata().is_ok_and(|file| file.len() == 0);
    !case.inputs.is_empty() && !case.files().all(is_empty)
}

/// None, with the reason, if the run failed.
fn answer_to(judge: &Judge, case: &Case) -> Result<Option<Vec<u8>>> {
    let trial = judge.try_on(case.load_even_if_lone()?)?;
    if !matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        explain::print_line(judge, &case.name, &trial);
        to_stdout(explain::investigate(judge, &trial, None)?);
        return Ok(None);
    }
    let fault = if crash::lost_a_thread(&trial.run) {
        "a thread died".to_string()
    } else if trial.answer.is_empty() {
        format!("the output is empty. {}", judge.channels.expectation())
    } else {
        return Ok(Some(trial.answer));
    };
    marked_to_stdout("error:", false, &format!(" {}: {fault}", case.name));
    let stderr = crash::quote_stderr(&trial.run.stderr, &judge.submission.source);
    to_stdout(indent(&stderr));
    Ok(None)
}
