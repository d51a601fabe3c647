//! Many C and C++ programs open a file of their own under `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL`.
//! `DEBUG=1` must leave that guard shut, or the program would not get its case.

use super::recipe::{Recipe, COMPILE_LIMITS};
use crate::judge::files::Result;
use crate::judge::report::to_stderr;
use crate::judge::run::process;
use std::collections::BTreeSet;

const AS_ON_A_JUDGE: [&str; 2] = ["-DONLINE_JUDGE", "-ULOCAL"];
const OPENERS: [&str; 5] = ["freopen", "fopen", "ifstream", "ofstream", "fstream"];

/// Adds a judge's flags, one at a time, until the program opens the files that it opens there.
/// Unless it `needs_files`, it may open fewer, since its case is on stdin too.
pub fn keep_shut(recipe: &mut Recipe, needs_files: bool) -> Result<()> {
    for flag in AS_ON_A_JUDGE {
        let here = openings(&own_code(recipe, &[])?);
        if here.is_empty() && !needs_files {
            break; // as for most programs, so the second run of the preprocessor is saved
        }
        let on_a_judge = openings(&own_code(recipe, &AS_ON_A_JUDGE)?);
        if here == on_a_judge || (here.is_subset(&on_a_judge) && !needs_files) {
            break;
        }
        to_stderr(format!(
            "note: DEBUG=1 adds {flag}, so that files are opened as on a judge"
        ));
        recipe.usual_flags.push(flag.into());
    }
    Ok(())
}

/// What the preprocessor leaves, without the system's headers.
fn own_code(recipe: &Recipe, flags: &[&str]) -> Result<String> {
    let mut command = recipe.command();
    command.arg("-E").args(flags);
    let run = process::output(command, "", COMPILE_LIMITS)?;
    let mut code = String::new();
    // Each part begins with a line such as `# 1 "/usr/include/stdio.h" 1 3`.
    for part in String::from_utf8_lossy(&run.stdout).split("\n# ").skip(1) {
        let (heading, text) = part.split_once('\n').unwrap_or_default();
        let is_the_systems = heading.ends_with(" 3") || heading.ends_with(" 3 4");
        if !is_the_systems {
            code += &format!("{text}\n");
        }
    }
    Ok(code)
}

/// The statements that open a file, or that call a function such as `setIO` to do so.
fn openings(code: &str) -> BTreeSet<String> {
    let statements = code.split_inclusive([';', '{', '}']);
    let mut openers = Vec::from(OPENERS);
    let mut function = None;
    for statement in statements.clone() {
        if let (Some((head, _)), true) = (statement.split_once('('), statement.ends_with('{')) {
            function = match names_in(head)[..] {
                // A function has a type before its name; `else if (` only looks like one.
                [kind, .., name] if kind != "else" => Some(name),
                _ => function,
            };
        }
        if names_in(statement)
            .iter()
            .any(|name| OPENERS.contains(name))
        {
            openers.extend(function);
        }
    }
    let mut found = BTreeSet::new();
    for statement in statements {
        if names_in(statement).iter().any(|n| openers.contains(n)) {
            found.insert(statement.replace(char::is_whitespace, ""));
        }
    }
    found
}

fn names_in(code: &str) -> Vec<&str> {
    let outside_quotes = code.split('"').step_by(2);
    let names =
        outside_quotes.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.filter(|name| !name.is_empty()).collect()
}
