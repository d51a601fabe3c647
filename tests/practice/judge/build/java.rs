//! Compiles a Java source whatever its file is called, with the helper classes beside it,
//! and says how to start it.

use super::java_names;
use super::recipe::{self, Recipe};
use crate::judge::files::{
    cannot, create_folder, entries, extension_of, read_text, stem_of, write, Result,
};
use crate::judge::run::limits::MB;
use crate::judge::run::process::Run;
use crate::judge::run::scratch::Scratch;
use std::path::{Path, PathBuf};

pub const LINK: &str = "classes";

/// `source`, then each Java file beside it whose name it or another of these uses.
pub fn with_helpers(source: &Path) -> Result<Vec<PathBuf>> {
    let mut unused = entries(source.parent().unwrap_or(source)).unwrap_or_default();
    unused.retain(|file| extension_of(file) == "java" && file != source && file.is_file());
    let mut used = vec![source.to_path_buf()];
    let mut declared = Vec::new();
    let mut next = 0;
    while next < used.len() {
        let text = read_text(&used[next])?;
        let words = java_names::tokens(&text);
        declared.extend(java_names::names(&text).classes);
        let is_needed = |file: &PathBuf| {
            let class = stem_of(file);
            words.contains(&class.as_str()) && !declared.contains(&class)
        };
        used.extend(unused.iter().filter(|file| is_needed(file)).cloned());
        unused.retain(|file| !is_needed(file));
        next += 1;
    }
    Ok(used)
}

/// First the source alone, as on a judge: a `Queue.java` beside it may be another
/// problem's solution, and must not hide `java.util.Queue`.
pub fn compile(recipe: &Recipe, folder: &Path) -> Result<Run> {
    let files = with_helpers(&recipe.source)?;
    let alone = compile_copies(recipe, &files[..1], folder)?;
    if alone.succeeded() || alone.ending.exceeded.is_some() || files.len() == 1 {
        return Ok(alone);
    }
    compile_copies(recipe, &files, folder)
}

/// Whether the build in `folder` needed more than its source.
pub fn used_helpers(folder: &Path) -> bool {
    copies_folder(folder, 1).exists()
}

fn copies_folder(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("source-{index}"))
}

/// Copies have the names and the encoding that javac wants. Its messages name the originals.
fn compile_copies(recipe: &Recipe, files: &[PathBuf], folder: &Path) -> Result<Run> {
    let mut copies = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let text = read_text(file)?;
        let copy = copies_folder(folder, index).join(java_names::names(&text).file);
        create_folder(&copies_folder(folder, index))?;
        write(&copy, text)?;
        copies.push(copy);
    }
    let mut command = recipe.command_without_source();
    command.env("CLASSPATH", folder); // and so nothing that lies in the working directory
    command.arg("-J-XX:TieredStopAtLevel=1"); // javac ends too soon to gain from more
    command.arg("-d").arg(folder).args(&copies);
    let mut run = recipe::compile(command, folder)?;

    let mut messages = String::from_utf8_lossy(&run.stderr).into_owned();
    for (copy, file) in copies.iter().zip(files) {
        messages = messages.replace(&*copy.to_string_lossy(), &file.to_string_lossy());
    }
    run.stderr = messages.into();
    Ok(run)
}

/// In the temporary folder, a link called `LINK` to a build. A class path is split at
/// colons, which the path of the checkout may hold.
pub fn link_to(build: &Path) -> Result<Scratch> {
    let folder = Scratch::temporary()?;
    let link = folder.join(LINK);
    if link.to_string_lossy().contains(':') {
        return Err("Java cannot run from a TMPDIR with a colon in its path".into());
    }
    std::os::unix::fs::symlink(build, &link).map_err(cannot("create", &link))?;
    Ok(folder)
}

/// Options for the heap under a memory limit, in the order to try them. The JVM fills
/// whatever heap it is given with garbage, and needs about 40 MB beside it. One array gets
/// only what is not kept for young objects.
pub fn heaps(memory: u64) -> [[String; 2]; 3] {
    let limit = (memory / MB).clamp(16, 1 << 16);
    let usual = limit.saturating_sub(40).max(16);
    let heap = |all: u64, young: u64| [format!("-Xmx{all}m"), format!("-Xmn{young}m")];
    [
        heap(usual, (usual / 14).max(4)),
        heap(limit, 2),     // for an array that all but fills the limit
        heap(usual / 3, 2), // for garbage beside a deep stack
    ]
}
