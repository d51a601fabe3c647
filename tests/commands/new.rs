//! `make new`: adds a problem's skeleton and an empty sample.

use super::settings;
use crate::judge::{cannot, cases, report::say, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

const SKELETON: &str = include_str!("skeleton.rs");

pub fn new() -> Result<bool> {
    let name = settings::text("P").ok_or("name the new problem, as in P=milking_cows")?;
    if let Some(objection) = objection(&name) {
        return Err(format!("{name:?} cannot name a problem: {objection}"));
    }
    // cargo takes - and _ for the same, and some file systems do so with a and A.
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    let sources = cases::problems()?
        .into_iter()
        .map(|other| (cases::source_of(&other), other));
    let folders = cases::subfolders(Path::new("testdata"))?.into_iter();
    let mut taken = sources.chain(folders.map(|other| (cases::folder_of(&other), other)));
    if let Some((path, _)) = taken.find(|(_, other)| plain(other) == plain(&name)) {
        return Err(format!(
            "{} exists already; nothing was changed",
            path.display()
        ));
    }

    let (source, folder) = (cases::source_of(&name), cases::folder_of(&name));
    fs::create_dir(&folder).map_err(cannot("create", &folder))?;
    let skeleton = SKELETON.replace("PROBLEM", &name);
    let (input, answer) = (folder.join("sample-1.in"), folder.join("sample-1.out"));
    for (path, text) in [(&source, &*skeleton), (&input, ""), (&answer, "")] {
        let created = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        created.map_err(cannot("create", path))?;
        say(format!("created {}", path.display()));
    }
    say(format!(
        "Write `solve`, fill in the sample, and run: make test P={name}"
    ));
    Ok(true)
}

fn objection(name: &str) -> Option<&'static str> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let lower = name.to_lowercase();
    let numbered = |device| {
        lower
            .strip_prefix(device)
            .is_some_and(|n| n.parse::<u8>().is_ok())
    };
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(allowed) {
        Some("start with a letter, and use only ASCII letters, digits, _ and -")
    } else if name.len() > 64 {
        Some("use at most 64 characters")
    } else if ["build", "deps", "examples", "incremental"].contains(&&*lower) {
        Some("cargo keeps that name for a folder of its own")
    } else if ["con", "prn", "aux", "nul"].contains(&&*lower) || numbered("com") || numbered("lpt")
    {
        Some("Windows keeps that name for a device")
    } else {
        None
    }
}
