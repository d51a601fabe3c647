//! `make new`: adds a problem's skeleton and an empty sample. It never overwrites.

use crate::judge::data::channels::Io;
use crate::judge::report::to_stdout;

use crate::judge::data::cases;
use crate::judge::files::{cannot, create_folder, read, Result};
use crate::settings::{file, Settings};
use std::fs::File;
use std::io::Write;
use std::path::Path;

const SKELETON: &str = include_str!("../skeleton.rs");

pub fn new(settings: &Settings) -> Result<bool> {
    let name = &settings.problem;
    if name.is_empty() {
        return Err("name the new problem, as in P=milking_cows".into());
    }
    if let Some(fault) = fault_in_name(name) {
        return Err(format!("{name:?} cannot name a problem: {fault}"));
    }
    check_it_is_free(name)?;
    // The folder may be there already, as when a package was downloaded first.
    let folder = cases::folder_of(name);
    let stored_io = Settings::typed("new", &|_| None)?.for_problem(name)?.io;
    let io = settings.io.or(stored_io);
    if stored_io.is_some() && stored_io != io {
        let path = folder.join(file::NAME);
        return Err(format!(
            "{} has another IO; nothing was changed",
            path.display()
        ));
    }

    let mut skeleton = SKELETON.replace("PROBLEM", name);
    if io == Some(Io::File) {
        skeleton = skeleton.replace("USE_FILES: bool = false", "USE_FILES: bool = true");
    }
    create_folder(&folder)?;
    create(&cases::source_of(name), &skeleton)?;
    if io != stored_io {
        store(
            &folder,
            if io == Some(Io::File) {
                "IO=file"
            } else {
                "IO=stdin"
            },
        )?;
    }
    if cases::in_tree(&folder)?.is_empty() {
        create(&folder.join("sample-1.in"), "")?;
        create(&folder.join("sample-1.out"), "")?;
        to_stdout(format!(
            "Write `solve`, fill in the sample, and run: make test P={name}"
        ));
    } else {
        to_stdout(format!("Write `solve`, and run: make test P={name}"));
    }
    Ok(true)
}

fn fault_in_name(name: &str) -> Option<&'static str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let lower = name.to_lowercase();
    let numbered = |device| {
        lower
            .strip_prefix(device)
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    let is_device =
        matches!(&*lower, "con" | "prn" | "aux" | "nul") || numbered("com") || numbered("lpt");
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(allowed) {
        Some("start with a letter or a digit, and use only ASCII letters, digits, _ and -")
    } else if name.len() > 64 {
        Some("use at most 64 characters")
    } else if matches!(&*lower, "build" | "deps" | "examples" | "incremental") {
        Some("cargo keeps that name for a folder of its own")
    } else if is_device {
        Some("Windows keeps that name for a device")
    } else {
        None
    }
}

/// cargo takes - and _ for the same, and some file systems do so with a and A.
fn check_it_is_free(name: &str) -> Result<()> {
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    for other in cases::problems()? {
        let source = cases::source_of(&other);
        if plain(&other) != plain(name) || (other == name && !source.exists()) {
            continue;
        }
        let taken = if source.exists() {
            source
        } else {
            cases::folder_of(&other)
        };
        return Err(format!(
            "{} exists already; nothing was changed",
            taken.display()
        ));
    }
    Ok(())
}

fn create(path: &Path, text: &str) -> Result<()> {
    let mut file = File::create_new(path).map_err(cannot("create", path))?;
    file.write_all(text.as_bytes())
        .map_err(cannot("write", path))?;
    to_stdout(format!("created {}", path.display()));
    Ok(())
}

/// Adds a line to the folder's settings.
fn store(folder: &Path, setting: &str) -> Result<()> {
    let Some(path) = file::find(folder)? else {
        return create(&folder.join(file::NAME), &format!("{setting}\n"));
    };
    let gap = if read(&path)?.ends_with(b"\n") {
        ""
    } else {
        "\n"
    };
    let mut file = File::options()
        .append(true)
        .open(&path)
        .map_err(cannot("write", &path))?;
    writeln!(file, "{gap}{setting}").map_err(cannot("write", &path))?;
    to_stdout(format!("added {setting} to {}", path.display()));
    Ok(())
}
