//! Precompiles `<bits/stdc++.h>`, which is most of the time of a C++ compile.
//!
//! g++ uses `bits/stdc++.h.gch` in place of the header only where that changes nothing:
//! not after a `#define` that the header looks at, for one. Otherwise it reads the
//! `bits/stdc++.h` beside it, which passes on to the real one.

use super::cache::{self, Build};
use super::inputs::Inputs;
use super::recipe::{self, Recipe};
use super::{Announce, Language};
use crate::judge::files::{create_folder, write, Result};

const HEADER: &str = "bits/stdc++.h";
const INCLUDE: &str = "#include <bits/stdc++.h>\n";
const PASS_ON: &str = "#pragma GCC system_header\n#include_next <bits/stdc++.h>\n";

/// A build whose folder is to be searched first for headers. None if it would not help.
pub fn precompiled(
    recipe: &Recipe,
    compiler: &str,
    source: &Inputs,
    announce: Announce,
) -> Result<Option<Build>> {
    let is_included = source.files.iter().any(|file| file.ends_with(HEADER));
    let is_gnu_cpp = recipe.language == Language::Cpp && !compiler.contains("clang");
    if !is_included || !is_gnu_cpp || !source.is_complete {
        return Ok(None);
    }
    let mut listing = recipe.command_without_source();
    listing.args(["-x", "c++", "-M", "-MF", "-", "-"]);
    let Some(inputs) = Inputs::listed_by(listing, INCLUDE, recipe, compiler)? else {
        return Ok(None);
    };
    let Some(key) = inputs.key() else {
        return Ok(None);
    };
    if let Some(build) = cache::find(key) {
        return Ok(Some(build));
    }

    announce("<bits/stdc++.h>, once for these flags, which takes a few seconds");
    let mut build = cache::begin()?;
    let stub = build.folder.join("stub.h");
    let result = build.folder.join(format!("{HEADER}.gch"));
    create_folder(&build.folder.join("bits"))?;
    write(&build.folder.join(HEADER), PASS_ON)?;
    write(&stub, INCLUDE)?;
    let mut command = recipe.command_without_source();
    command
        .args(["-x", "c++-header", "-c"])
        .arg(stub)
        .arg("-o")
        .arg(result);
    let run = recipe::compile(command, &build.folder)?;
    if !run.succeeded() || inputs.key() != Some(key) {
        return Ok(None);
    }
    cache::keep(&mut build, key)?;
    Ok(Some(build))
}
