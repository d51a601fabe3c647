//! `Cargo.toml` gives three names to folders of `tests/`, to keep them out of `cargo test`.
//! cargo then leaves out a file such as `tests/suite.rs` too, and says nothing.

use crate::judge::files::read_text;
use std::path::{Path, PathBuf};

pub const NAMES: [&str; 3] = ["practice", "solutions", "suite"];

/// Each file that cargo would not run, with the words that follow "failed".
pub fn dropped_files() -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for name in NAMES {
        let file = PathBuf::from(format!("tests/{name}.rs"));
        let holder = format!("tests/{name}/main.rs");
        if file.is_file() && manifest_names(&holder) {
            let how = format!(
                "to run, since Cargo.toml gives the name {name} to {holder}. Rename the file"
            );
            files.push((file, how));
        }
    }
    files
}

fn manifest_names(path: &str) -> bool {
    read_text(Path::new("Cargo.toml")).is_ok_and(|manifest| manifest.contains(path))
}
