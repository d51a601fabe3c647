//! Keeps a failure in `target/stress/`.

use crate::judge::data::problems::folder_of;
use crate::judge::files::{create_folder, hash_of, write, Result};
use crate::judge::grade::verdict::Trial;
use crate::judge::shell::quote;
use crate::settings::Settings;
use std::path::{Path, PathBuf};

/// Gives the words that tell how to use the files. An error is only told, so that it hides no
/// failure.
pub fn save(settings: &Settings, failure: &Trial) -> String {
    write_failure(settings, failure).unwrap_or_else(not_saved)
}

/// The same for an input that got no verdict.
pub fn save_input(settings: &Settings, input: &[u8]) -> String {
    match write_input(settings, input) {
        Ok(file) => format!("The whole input is saved in {}", quote(file)),
        Err(error) => not_saved(error),
    }
}

fn not_saved(error: String) -> String {
    format!("It was not saved: {error}")
}

/// The file is named after the input, so that one failure never replaces another.
fn write_input(settings: &Settings, input: &[u8]) -> Result<PathBuf> {
    let folder = Path::new("target/stress");
    create_folder(folder)?;
    let hash = hash_of(input) as u32;
    let file = folder.join(format!("{}-{hash:08x}.in", settings.problem));
    write(&file, input)?;
    Ok(file)
}

fn write_failure(settings: &Settings, failure: &Trial) -> Result<String> {
    let input = write_input(settings, &failure.case.input)?;
    let mut files_of_a_case = vec![input.clone()];
    if failure.case.has_answer || failure.exchange.is_none() {
        write(&input.with_extension("out"), &failure.case.expected)?;
        files_of_a_case.push(input.with_extension("out"));
    }
    if let Some(exchange) = &failure.exchange {
        exchange.keep_at(&input.with_extension("interaction"))?;
    }
    let replay = format!("{} CASE={}", settings.practice_command(), quote(&input));
    write(&input.with_extension("replay"), format!("{replay}\n"))?;
    let copy = command_to_copy(&files_of_a_case, settings);
    let how_to_keep = if failure.exchange.is_some() {
        format!("Saved with its exchange. To keep it as a case:\n{copy}")
    } else if failure.case.has_answer {
        format!("Saved with its answer. To keep it as a case:\n{copy}")
    } else {
        "Saved with no answer: its .out file is empty, and is only for the replay.\n\
         To keep it as a case, first get its answer with BRUTE=."
            .into()
    };
    Ok(format!("{how_to_keep}\nTo replay it:\n{replay}"))
}

fn command_to_copy(files: &[PathBuf], settings: &Settings) -> String {
    let mut folder = folder_of(&settings.problem);
    folder.extend(settings.set.as_ref().filter(|set| *set != "."));
    let files: Vec<String> = files.iter().map(quote).collect();
    let copy = format!("cp {} {}/", files.join(" "), quote(&folder));
    if folder.is_dir() {
        return copy;
    }
    format!("mkdir -p {} && {copy}", quote(&folder))
}
