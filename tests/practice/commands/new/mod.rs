//! `make new`: adds a problem's skeleton and an empty input. It never overwrites.

mod attempt;
mod program;

use crate::judge::data::cases::FIRST_SAMPLE;
use crate::judge::data::problems::{self, folder_of, source_of};
use crate::judge::data::sets::Sets;
use crate::judge::files::{create_folder, write_new, Result};
use crate::judge::report::to_stdout;
use crate::settings::{file, table::STORABLE, Settings};
use std::path::Path;

const NO_INTERACTOR: &str =
    "The problem is interactive. To judge it, add an interactor: see docs/interactive.md.";

pub fn new(typed: &Settings) -> Result<bool> {
    match &typed.source {
        Some(file) => attempt::start(typed, file)?,
        None => add_problem(typed)?,
    }
    Ok(true)
}

fn add_problem(typed: &Settings) -> Result<()> {
    let name = &typed.problem;
    if name.is_empty() {
        return Err("name the new problem, as in P=milking_cows".into());
    }
    problems::check_name(name)?;
    check_it_is_free(typed)?;
    // The folder may be there already, as when a package was downloaded first.
    let folder = folder_of(name);
    let sets = Sets::of(name)?;
    let has_interactor = has_interactor(typed)?;
    let skeleton = program::text(typed, has_interactor || sets.has_interactions())?;
    let to_store = lines_to_store(typed, &folder)?;

    create_folder(&folder)?;
    create(&source_of(name), &skeleton)?;
    if !to_store.is_empty() {
        let path = file::append(&folder, &(to_store.join("\n") + "\n"))?;
        to_stdout(format!(
            "added {} to {}",
            to_store.join(" "),
            path.display()
        ));
    }
    let choice = format!("P={name}{}", words_to_add(typed, &sets)?);
    if sets.has_interactions() && !has_interactor {
        to_stdout(NO_INTERACTOR);
        to_stdout(format!(
            "Write `solve`, and play the judge by hand: make run {choice} IO=stdin IN=-"
        ));
    } else if !sets.all_cases().is_empty() {
        to_stdout(format!("Write `solve`, and run: make practice {choice}"));
    } else {
        let input = folder.join(FIRST_SAMPLE);
        create(&input, "")?;
        // An empty file could pass for the answer, while a missing one is an error.
        if !has_interactor {
            to_stdout(format!(
                "Put a sample's input there, and create {} with its answer.",
                input.with_extension("out").display()
            ));
        }
        to_stdout(format!(
            "Write `solve`, fill in the sample, and run: make practice {choice}"
        ));
    }
    Ok(())
}

fn has_interactor(typed: &Settings) -> Result<bool> {
    Ok(typed.interactor.is_some() || file::stored_value(&typed.problem, "INTERACTOR")?.is_some())
}

/// What a command needs besides, to judge the new file on some cases.
fn words_to_add(typed: &Settings, sets: &Sets) -> Result<String> {
    let mut words = String::new();
    for setting in Settings::of_another_program(&typed.problem)? {
        if typed.typed_word(setting).is_none() {
            words += &format!(" {setting}=");
        }
    }
    if sets.cases(None)?.is_empty() && !sets.all_cases().is_empty() {
        words += " SET=.";
    }
    Ok(words)
}

/// What was typed, and is not in the folder's settings yet.
fn lines_to_store(typed: &Settings, folder: &Path) -> Result<Vec<String>> {
    let stored = file::lines_in(folder)?;
    let mut lines = Vec::new();
    for setting in STORABLE {
        let name = setting.name;
        let Some(mut word) = typed.typed_word(name) else {
            continue;
        };
        if matches!(name, "CHECKER" | "INTERACTOR") {
            word = seen_from(folder, &word);
        }
        let is_a_keyword = matches!(name, "IO" | "COMPARE" | "PROTOCOL");
        let is_in_the_way = |other: &str| other == name || typed.has_a_rival_of(other);
        match stored.iter().find(|line| is_in_the_way(line.setting.name)) {
            None if word.contains(" #") => lines.push(format!("{name}=\"{word}\"")),
            None => lines.push(format!("{name}={word}")),
            Some(line) if line.value == word => {}
            Some(line) if is_a_keyword && line.value.eq_ignore_ascii_case(&word) => {}
            Some(line) => {
                return Err(format!(
                    "{} has {}={} already; nothing was changed",
                    folder.join(file::NAME).display(),
                    line.setting.name,
                    line.value
                ));
            }
        }
    }
    Ok(lines)
}

/// A typed path starts from the root if the file is there. A stored one starts from its folder.
fn seen_from(folder: &Path, typed: &str) -> String {
    let path = Path::new(typed);
    match path.strip_prefix(folder) {
        Ok(inside) => inside.display().to_string(),
        Err(_) if path.is_file() => Path::new("../..").join(path).display().to_string(),
        Err(_) => typed.to_string(),
    }
}

fn check_it_is_free(typed: &Settings) -> Result<()> {
    let name = &typed.problem;
    for other in problems::named_like(name)? {
        let taken = if source_of(&other).exists() {
            source_of(&other)
        } else if other != *name {
            folder_of(&other)
        } else {
            continue;
        };
        return Err(format!(
            "{} exists already; nothing was changed.\n\
             To start your own attempt at that problem, run: {}",
            taken.display(),
            attempt::command_to_start(typed, &other)?
        ));
    }
    Ok(())
}

fn create(path: &Path, text: &str) -> Result<()> {
    write_new(path, text.as_bytes())?;
    to_stdout(format!("created {}", path.display()));
    Ok(())
}
