//! Refuses settings that cannot work or would prove nothing, before anything is compiled.

use crate::commands::submission;
use crate::judge::files::{is_one_of, Result};
use crate::judge::shell::quote;
use crate::problems::knowledge;
use crate::settings::Settings;
use std::path::Path;

pub fn check(settings: &Settings) -> Result<()> {
    check_the_choice(settings)?;
    let problem = &settings.problem;
    let Some(module) = knowledge(problem).stress else {
        let has_answers = settings.brute.is_some()
            || settings.interactor.is_some()
            || settings.grading().has_checker();
        let lack = match (has_answers, settings.generator.is_some()) {
            (true, true) => return Ok(()),
            (true, false) => "no input generator. Name one with GEN=",
            (false, true) => "no brute force. Name one with BRUTE=, or give a CHECKER=",
            (false, false) => {
                "no brute force and no input generator. Name them with BRUTE= and GEN="
            }
        };
        return Err(format!(
            "{problem} has {lack}, or add a module in tests/problems/{}/: see docs/stress.md",
            problem.replace('-', "_")
        ));
    };
    match &settings.set {
        Some(set) if settings.generator.is_none() && !module.sets.contains(&set.as_str()) => {
            let mut message = format!("no inputs can be generated for SET={set}: leave SET out");
            for other in module.sets {
                message += &format!(" or use SET={other}");
            }
            Err(message)
        }
        _ => Ok(()),
    }
}

/// A program that is compared with itself passes. Typed as `SRC`, that is a way to look for a crash.
fn check_the_choice(settings: &Settings) -> Result<()> {
    if settings.typed_word("SRC").is_some() {
        return Ok(());
    }
    let source = submission::source(settings)?;
    for (name, helper) in [("BRUTE", &settings.brute), ("GEN", &settings.generator)] {
        if is_one_of(&source, helper) {
            return Err(own_helper(settings, &source, name)?);
        }
    }
    Ok(())
}

fn own_helper(settings: &Settings, source: &Path, name: &str) -> Result<String> {
    let mut message = format!(
        "{} is both the program to test and your {name}, so a pass would mean nothing.\n",
        source.display()
    );
    let mut to_type = format!("SRC={}", quote(source));
    if settings.was_saved_last {
        message += "It was saved last: if you meant another problem, name that with P=.\n";
        // A typed `SRC` would get the flags of the stored one.
        let set_aside = Settings::of_another_program(&settings.problem)?;
        if set_aside.contains(&"FLAGS") && settings.flags.is_none() {
            to_type += " FLAGS=";
        }
    }
    Ok(format!(
        "{message}Name another program with SRC= or {name}=. To look only for a crash, type {to_type}"
    ))
}
