//! `make new`: adds a problem's skeleton and an empty sample. It never overwrites.

use crate::judge::data::channels::Io;
use crate::judge::data::problems::{self, folder_of, source_of};
use crate::judge::data::sets::Sets;
use crate::judge::files::{create_folder, write_new, Result};
use crate::judge::report::to_stdout;
use crate::settings::{file, Settings};
use std::path::Path;

const SKELETON: &str = include_str!("../skeleton.rs");
pub const EMPTY_SAMPLE: [&str; 2] = ["sample-1.in", "sample-1.out"];

pub fn new(typed: &Settings) -> Result<bool> {
    let name = &typed.problem;
    if name.is_empty() {
        return Err("name the new problem, as in P=milking_cows".into());
    }
    problems::check_name(name)?;
    check_it_is_free(name)?;
    // The folder may be there already, as when a package was downloaded first.
    let folder = folder_of(name);
    let skeleton = skeleton(&typed.for_problem(name)?);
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
    let sets = Sets::of(name)?;
    if sets.all_cases().is_empty() && !sets.has_interactions() {
        for file in EMPTY_SAMPLE {
            create(&folder.join(file), "")?;
        }
        to_stdout(format!(
            "Write `solve`, fill in the sample, and run: make test P={name}"
        ));
    } else {
        to_stdout(format!("Write `solve`, and run: make test P={name}"));
    }
    Ok(true)
}

/// It uses each file that has been named, and both under `IO=file`.
fn skeleton(settings: &Settings) -> String {
    let channels = settings.channels();
    let uses = |named: &Option<String>| match channels.io {
        Io::Both => named.is_some(),
        Io::Stdin => false,
        Io::File => true,
    };
    let opening = |how: &str, name: &str| {
        format!("std::fs::File::{how}(\"{name}\").map_err(|error| format!(\"{name}: {{error}}\"))?")
    };
    let mut text = SKELETON.replace("PROBLEM", &settings.problem);
    if uses(&settings.input_file) {
        text = text.replace("std::io::stdin()", &opening("open", &channels.input_file));
    }
    if uses(&settings.output_file) {
        text = text.replace(
            "std::io::stdout()",
            &opening("create", &channels.output_file),
        );
    }
    text
}

/// What was typed about files, and is not in the folder's settings yet.
fn lines_to_store(typed: &Settings, folder: &Path) -> Result<Vec<String>> {
    let stored = file::lines_in(folder)?;
    let mut lines = Vec::new();
    for name in ["IO", "INFILE", "OUTFILE"] {
        let Some(word) = typed.typed_word(name) else {
            continue;
        };
        match stored.iter().find(|line| line.setting.name == name) {
            None => lines.push(format!("{name}={word}")),
            Some(line) if line.value == word => {}
            Some(line) if name == "IO" && line.value.eq_ignore_ascii_case(&word) => {}
            Some(_) => {
                let path = folder.join(file::NAME);
                return Err(format!(
                    "{} has another {name}; nothing was changed",
                    path.display()
                ));
            }
        }
    }
    Ok(lines)
}

fn check_it_is_free(name: &str) -> Result<()> {
    for other in problems::named_like(name)? {
        let taken = if source_of(&other).exists() {
            source_of(&other)
        } else if other != name {
            folder_of(&other)
        } else {
            continue;
        };
        return Err(format!(
            "{} exists already; nothing was changed",
            taken.display()
        ));
    }
    Ok(())
}

fn create(path: &Path, text: &str) -> Result<()> {
    write_new(path, text.as_bytes())?;
    to_stdout(format!("created {}", path.display()));
    Ok(())
}
