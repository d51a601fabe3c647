//! `make answers`: writes each answer that is missing. It never overwrites any text.

use super::submission::{self, Submission};
use crate::judge::data::cases::Case;
use crate::judge::data::sets::Sets;
use crate::judge::explain;
use crate::judge::files::{cannot, create_folder, extension_of, is_blank, write_new, Result};
use crate::judge::grade::crash;
use crate::judge::grade::verdict::{Judge, Verdict};
use crate::judge::report::{counted, first_few, indent, marked_to_stdout, to_stdout};
use crate::settings::Settings;
use std::fs;
use std::path::{Path, PathBuf};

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
    cases.retain(has_an_input);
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
        let result = "every input has an answer already; nothing was written";
        to_stdout(format!("{result}{}", left_empty(&sets)));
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
    for &case in &missing {
        let files = files_for_answer(case, others_end_in_ans);
        let Some(answer) = answer_to(&judge, case, &files[0])? else {
            continue;
        };
        for file in files {
            store(&file, &answer)?;
        }
        written += 1;
    }
    let total = missing.len();
    let result = format!("{written} of {} written", counted(total, "missing answer"));
    marked_to_stdout(&result, written == total, &left_empty(&sets));
    Ok(written == total)
}

fn has_an_input(case: &Case) -> bool {
    !case.inputs.is_empty() && !case.is_a_placeholder()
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

fn store(file: &Path, answer: &[u8]) -> Result<()> {
    if is_blank(file) {
        fs::remove_file(file).map_err(cannot("replace", file))?;
    }
    create_folder(&file.with_file_name(""))?;
    write_new(file, answer)?;
    to_stdout(format!("wrote {}", file.display()));
    Ok(())
}

/// What ends the result's line. It covers every set, since one new answer makes them all count.
fn left_empty(sets: &Sets) -> String {
    let cases = sets.all_cases();
    let files = cases.iter().filter_map(Case::blank_answer);
    let names = Vec::from_iter(files.map(|file| file.display().to_string()));
    if names.is_empty() {
        return String::new();
    }
    format!("; left empty: {}", first_few(&names))
}

/// None, with the reason, if the run failed.
fn answer_to(judge: &Judge, case: &Case, file: &Path) -> Result<Option<Vec<u8>>> {
    let trial = judge.try_on(case.load_even_if_lone()?)?;
    if !matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
        explain::print_line(judge, &case.name, &trial);
        to_stdout(explain::investigate(judge, &trial, None)?);
        return Ok(None);
    }
    let fault = if crash::lost_a_thread(&trial.run) {
        "a thread died".to_string()
    } else if trial.answer.is_empty() {
        let file = file.display();
        let remedy = match case.is_unfilled {
            true => format!("keep {file}. It counts once another answer has some text"),
            false => format!("create an empty {file}"),
        };
        let expectation = judge.channels.expectation();
        format!("the output is empty. {expectation}\nIf it is rightly empty, {remedy}.")
    } else {
        return Ok(Some(trial.answer));
    };
    marked_to_stdout("error:", false, &format!(" {}: {fault}", case.name));
    let stderr = crash::quote_stderr(&trial.run.stderr, &judge.submission.source);
    to_stdout(indent(&stderr));
    Ok(None)
}
