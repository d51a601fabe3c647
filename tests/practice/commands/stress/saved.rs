//! Keeps a failure in `target/stress/`.

use super::generator::hash_of;
use crate::judge::data::problems::folder_of;
use crate::judge::files::{create_folder, write, Result};
use crate::judge::grade::verdict::Trial;
use crate::judge::shell::quote;
use crate::settings::Settings;
use std::path::{Path, PathBuf};

/// The commands that use a saved failure.
pub struct Saved {
    pub replay: String,
    /// It copies the failure to the problem's cases.
    pub keep: String,
}

/// The files are named after the input, so that one failure never replaces another.
pub fn save(settings: &Settings, failure: &Trial) -> Result<Saved> {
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
    Ok(Saved {
        replay,
        keep: command_to_copy(&files_of_a_case, settings),
    })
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
