//! `make new SRC=`: starts one's own attempt at a problem that is there. It stores no setting.

use super::{create, has_interactor, program, words_to_add, NO_INTERACTOR};
use crate::judge::data::sets::Sets;
use crate::judge::files::{create_folder, real_path, Result};
use crate::judge::report::to_stdout;
use crate::settings::Settings;
use std::path::Path;

/// cargo builds these by itself, and an unfinished attempt there would fail `make test`.
const CARGOS_FILES: [&str; 3] = ["src/main.rs", "src/lib.rs", "build.rs"];
/// So it does with each `NAME.rs` and `NAME/main.rs` in these.
const CARGOS_FOLDERS: [&str; 4] = ["src/bin", "tests", "examples", "benches"];

pub fn start(typed: &Settings, file: &Path) -> Result<()> {
    let problem = typed
        .chosen_problem()
        .map_err(|error| format!("{error}\nTo add a problem, leave SRC out."))?;
    let typed = &typed.with_typed("P", &problem)?;
    check_the_place(typed, file)?;
    let sets = Sets::of(&problem)?;
    let has_interactor = has_interactor(typed)?;
    let skeleton = program::text(typed, has_interactor || sets.has_interactions())?;

    let more = words_to_add(typed, &sets)?;
    let lacks_an_interactor = sets.has_interactions() && !has_interactor;
    let command = if lacks_an_interactor {
        let by_hand = typed.with_typed("IO", "stdin")?;
        format!("make run {}{more} IN=-", by_hand.as_typed())
    } else {
        format!("make practice {}{more}", typed.as_typed())
    };
    if file.exists() {
        return Err(format!(
            "{} exists already; nothing was changed.\nChoose another name. Or, to try that file, run: {command}",
            file.display()
        ));
    }
    create_folder(&file.with_file_name(""))?;
    create(file, &skeleton)?;
    if lacks_an_interactor {
        to_stdout(NO_INTERACTOR);
    }
    to_stdout("No setting was stored, so without SRC=, another program is judged.");
    to_stdout(format!("Write `solve`, and run: {command}"));
    Ok(())
}

/// With all else that was typed.
pub fn command_to_start(typed: &Settings, problem: &str) -> Result<String> {
    let typed = typed.with_typed("P", problem)?;
    let typed = typed.with_typed("SRC", &format!("my_{problem}.rs"))?;
    Ok(format!("make new {}", typed.as_typed()))
}

fn check_the_place(typed: &Settings, file: &Path) -> Result<()> {
    let fault = if !file.to_string_lossy().ends_with(".rs") || file.extension().is_none() {
        "the skeleton is in Rust, so its name must end in .rs"
    } else if is_cargos(&real_path(file)?)? {
        "cargo would take a file there for a solution, a test or another part of the package"
    } else {
        return Ok(());
    };
    Err(format!(
        "{} was not created: {fault}.\nInstead, run: {}",
        file.display(),
        command_to_start(typed, &typed.problem)?
    ))
}

fn is_cargos(file: &Path) -> Result<bool> {
    for own in CARGOS_FILES {
        if file == real_path(own.as_ref())? {
            return Ok(true);
        }
    }
    for folder in CARGOS_FOLDERS {
        if let Ok(inside) = file.strip_prefix(real_path(folder.as_ref())?) {
            let depth = inside.components().count();
            return Ok(depth == 1 || (depth == 2 && inside.ends_with("main.rs")));
        }
    }
    Ok(false)
}
