//! Warns of what passes here, and may fail on a judge.

use super::{java, java_names, Language, Program};
use crate::judge::files::{name_of, read, Result};
use crate::judge::report::listed;

pub fn warnings(program: &Program) -> Result<Vec<String>> {
    if program.language == Language::Executable {
        return Ok(Vec::new());
    }
    let text = java::text_of(&program.source)?;
    let mut warnings = Vec::new();
    if program.language == Language::Java {
        warnings.extend(java_warnings(&text));
    }
    if program.language == Language::Rust && in_code(&text, "//", "online_judge") {
        warnings.push("ONLINE_JUDGE is set here, but Luogu does not set it for Rust.".into());
    }
    if pauses(program, &text)? {
        warnings.push(
            "system(\"pause\") is for a Windows console, and may fail or hang on a judge: remove it."
                .into(),
        );
    }
    if !program.companions.is_empty() {
        let names: Vec<String> = program
            .companions
            .iter()
            .map(|file| name_of(file))
            .collect();
        warnings.push(format!(
            "it also needs {}. For a judge that takes one file, paste that in.",
            listed(&names)
        ));
    }
    Ok(warnings)
}

fn java_warnings(text: &str) -> Vec<String> {
    let main_class = java_names::names(text).main_class;
    let mut warnings = Vec::new();
    let mut class = main_class.as_str();
    if let Some((package, name)) = main_class.rsplit_once('.') {
        warnings.push(format!(
            "remove the line `package {package};`: a judge that starts Main will not find it there."
        ));
        class = name;
    }
    if class != "Main" {
        warnings.push(format!(
            "the class with main is {class}, but judges such as Luogu want it to be called Main."
        ));
    }
    warnings
}

fn pauses(program: &Program, text: &str) -> Result<bool> {
    let call = "system(\"pause";
    match program.language {
        Language::Python => Ok(in_code(text, "#", call) || in_code(text, "#", "system('pause")),
        Language::C | Language::Cpp if in_code(text, "//", call) => {
            // The binary tells whether an `#ifndef ONLINE_JUDGE` or a comment left it out.
            let binary = read(&program.executable)?.to_ascii_lowercase();
            Ok(String::from_utf8_lossy(&binary).contains("pause"))
        }
        _ => Ok(false),
    }
}

/// Whether a line has `wanted` before any comment, in any letter case and spacing.
fn in_code(text: &str, comment: &str, wanted: &str) -> bool {
    text.lines().any(|line| {
        let code = line.split(comment).next().unwrap_or_default();
        code.to_ascii_lowercase()
            .replace([' ', '\t'], "")
            .contains(wanted)
    })
}
