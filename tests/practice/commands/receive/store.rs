//! Gives a received problem its folder. Nothing is overwritten.

use super::name::{self, LONGEST};
use super::problem::Problem;
use crate::judge::data::cases::Case;
use crate::judge::data::problems::{self, folder_of};
use crate::judge::data::sets::Sets;
use crate::judge::files::{cannot, read_text, write_new, Result};
use crate::judge::report::{counted, to_stdout};
use crate::judge::run::scratch::Scratch;
use crate::settings::file;
use std::fs;
use std::path::Path;

pub fn store(problem: &Problem, chosen_name: Option<&str>) -> Result<()> {
    let title = &problem.title;
    let earlier = earlier_copy(problem, chosen_name)?;
    let wanted = match (&earlier, chosen_name) {
        (Some(name), _) if !brings_the_first_cases(problem, name)? => {
            to_stdout(format!(
                "{title}: it is in testdata/{name}/ already; nothing was changed"
            ));
            print_next_steps(problem, name);
            return Ok(());
        }
        (Some(name), _) => name.clone(),
        (None, Some(name)) => name.to_string(),
        (None, None) => name::choose(title, &problem.url),
    };
    let name = if earlier.is_some() || (chosen_name.is_some() && awaits_cases(&wanted)?) {
        wanted.clone()
    } else {
        free_name(&wanted, chosen_name.is_some())?
    };
    let folder = folder_of(&name);
    let (settings, overruled) = not_yet_set(problem, &folder)?;
    let text = match earlier {
        // It has the title and the URL already.
        Some(_) => settings.iter().map(|line| format!("{line}\n")).collect(),
        None => problem.settings_text(&settings),
    };
    if folder.exists() {
        remove_placeholders(&name)?;
        fill(&folder, problem, &text)?;
    } else {
        // It is filled elsewhere and renamed into place, so that it is there whole or not at all.
        let draft = Scratch::hidden_in(Path::new("testdata"))?;
        fill(&draft, problem, &text)?;
        fs::rename(&*draft, &folder).map_err(cannot("create", &folder))?;
    }

    let samples = counted(problem.samples.len(), "sample");
    let mut line = format!("{title}: testdata/{name}/ has {samples}");
    if !settings.is_empty() {
        line += &format!("; {}", settings.join(" "));
    }
    to_stdout(line);
    for setting in overruled {
        to_stdout(format!(
            "    note: it came with {setting}, but your own value in settings.txt is kept"
        ));
    }
    if name != wanted {
        to_stdout(format!("    note: the name {wanted} was taken"));
    }
    for warning in &problem.warnings {
        to_stdout(format!("    warning: {warning}"));
    }
    if problem.is_interactive {
        to_stdout("    Its samples are dialogues, so they cannot be run as cases: see docs/interactive.md.");
    }
    if problem.samples.is_empty() {
        to_stdout("    It came with no sample: add a case as NAME.in and NAME.out.");
    }
    print_next_steps(problem, &name);
    Ok(())
}

/// For a problem that comes again. An interactive one's samples cannot be cases.
fn brings_the_first_cases(problem: &Problem, name: &str) -> Result<bool> {
    let is_interactive =
        problem.is_interactive || file::stored_value(name, "INTERACTOR")?.is_some();
    Ok(!is_interactive && !problem.samples.is_empty() && awaits_cases(name)?)
}

/// Whether the problem has a folder with no real case in it, as after `make new`.
fn awaits_cases(name: &str) -> Result<bool> {
    if !problems::all()?.iter().any(|other| other == name) {
        return Ok(false);
    }
    let sets = Sets::of(name)?;
    let cases = cases_and_strays(&sets);
    Ok(!sets.has_interactions() && cases.iter().all(Case::is_a_placeholder))
}

fn remove_placeholders(name: &str) -> Result<()> {
    let mut cases = cases_and_strays(&Sets::of(name)?);
    cases.retain(Case::is_a_placeholder);
    for file in cases.iter().flat_map(Case::files) {
        fs::remove_file(file).map_err(cannot("remove", file))?;
    }
    Ok(())
}

fn cases_and_strays(sets: &Sets) -> Vec<Case> {
    [&sets.all_cases(), sets.strays()].concat()
}

/// The problem's settings that the folder's file lacks, and those that it has another value for.
fn not_yet_set(problem: &Problem, folder: &Path) -> Result<(Vec<String>, Vec<String>)> {
    let stored = file::lines_in(folder)?;
    let mut lacking = Vec::new();
    let mut overruled = Vec::new();
    for setting in &problem.settings {
        let (name, value) = setting.split_once('=').unwrap_or_default();
        match stored.iter().find(|line| line.setting.name == name) {
            None => lacking.push(setting.clone()),
            Some(line) if line.value == value => {}
            Some(_) => overruled.push(setting.clone()),
        }
    }
    Ok((lacking, overruled))
}

fn fill(folder: &Path, problem: &Problem, settings: &str) -> Result<()> {
    for (name, text) in problem.sample_files() {
        write_new(&folder.join(name), text.as_bytes())?;
    }
    file::append(folder, settings)?;
    Ok(())
}

fn print_next_steps(problem: &Problem, name: &str) {
    let has_solution = problems::source_of(name).exists();
    let source = if has_solution { "" } else { " SRC=mine.cpp" };
    if problem.is_interactive {
        to_stdout(format!(
            "    make run P={name}{source} IO=stdin IN=-    # play the judge by hand"
        ));
    } else {
        to_stdout(format!(
            "    make practice P={name}{source}    # judge your program"
        ));
    }
    if !has_solution {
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
        let text = read_text(&path)?;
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
