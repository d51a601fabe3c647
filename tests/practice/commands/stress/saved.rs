//! Keeps a failure in `target/stress/`.

use super::generator::hash_of;
use crate::judge::data::problems::folder_of;
use crate::judge::files::{create_folder, write, Result};
use crate::judge::grade::verdict::Trial;
use crate::judge::shell::quote;
use crate::settings::Settings;
use std::path::{Path, PathBuf};

/// The files are named after the input, so that one failure never replaces another.
/// Gives the words that tell how to use them.
pub fn save(settings: &Settings, failure: &Trial) -> Result<String> {
    let folder = Path::new("target/stress");
    create_folder(folder)?;
    let hash = hash_of(&failure.case.input) as u32;
    let input = folder.join(format!("{}-{hash:08x}.in", settings.problem));
    write(&input, &failure.case.input)?;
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
