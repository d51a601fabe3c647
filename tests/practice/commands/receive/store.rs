//! Gives a received problem its folder. Nothing is overwritten.

use super::name::{self, LONGEST};
use super::problem::Problem;
use crate::judge::data::problems::{self, folder_of};
use crate::judge::files::{cannot, read, write, Result};
use crate::judge::report::{counted, to_stdout};
use crate::judge::run::scratch::Scratch;
use crate::settings::file;
use std::path::Path;

pub fn store(problem: &Problem, chosen_name: Option<&str>) -> Result<()> {
    let title = &problem.title;
    if let Some(name) = earlier_copy(problem, chosen_name)? {
        to_stdout(format!(
            "{title}: it is in testdata/{name}/ already; nothing was changed"
        ));
        print_next_steps(problem, &name);
        return Ok(());
    }
    let wanted = match chosen_name {
        Some(name) => name.to_string(),
        None => name::choose(title, &problem.url),
    };
    let name = free_name(&wanted, chosen_name.is_some())?;

    // It is written elsewhere and renamed into place, so that it is there whole or not at all.
    let draft = Scratch::hidden_in(Path::new("testdata"))?;
    for (file, text) in problem.files() {
        write(&draft.join(file), text)?;
    }
    let folder = folder_of(&name);
    std::fs::rename(&*draft, &folder).map_err(cannot("create", &folder))?;

    let samples = counted(problem.samples.len(), "sample");
    let settings = problem.settings.join(" ");
    to_stdout(format!(
        "{title}: testdata/{name}/ has {samples}; {settings}"
    ));
    if name != wanted {
        to_stdout(format!("    note: the name {wanted} was taken"));
    }
    for warning in &problem.warnings {
        to_stdout(format!("    warning: {warning}"));
    }
    if problem.is_interactive {
        to_stdout("    It is interactive, so its samples are no cases: see docs/interactive.md.");
    }
    if problem.samples.is_empty() {
        to_stdout("    It came with no sample: add a case as NAME.in and NAME.out.");
    }
    print_next_steps(problem, &name);
    Ok(())
}

fn print_next_steps(problem: &Problem, name: &str) {
    if problem.is_interactive {
        to_stdout(format!(
            "    make run P={name} SRC=mine.cpp IO=stdin IN=-    # play the judge by hand"
        ));
    } else {
        to_stdout(format!(
            "    make practice P={name} SRC=mine.cpp    # judge your program"
        ));
    }
    if !problems::source_of(name).exists() {
        to_stdout(format!("    make new P={name}    # or start one in Rust"));
    }
}

/// The problem whose settings have its title and URL. With a chosen name, only one so named.
fn earlier_copy(problem: &Problem, chosen_name: Option<&str>) -> Result<Option<String>> {
    for name in problems::all()? {
        let is_candidate = chosen_name
            .is_none_or(|chosen| name == chosen || name.starts_with(&format!("{chosen}_")));
        if !is_candidate {
            continue;
        }
        let Some(path) = file::find(&folder_of(&name))? else {
            continue;
        };
        let text = String::from_utf8_lossy(&read(&path)?).replace('\u{feff}', "");
        let has_line = |wanted: &String| text.lines().any(|line| line.trim_end() == wanted);
        if problem.comments().iter().all(has_line) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}

/// `wanted`, or that with a number. A chosen name may be that of a solution with no folder yet.
fn free_name(wanted: &str, is_chosen: bool) -> Result<String> {
    let mut name = wanted.to_string();
    for number in 2.. {
        let clashes = problems::named_like(&name)?;
        let is_free = clashes.is_empty() || (is_chosen && clashes == [&*name]);
        if is_free && folder_of(&name).symlink_metadata().is_err() {
            break;
        }
        name = format!("{wanted:.LONGEST$}_{number}");
    }
    Ok(name)
}
