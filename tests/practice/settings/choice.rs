//! Which problem and which programs a command means.

use super::{file, Settings, Target};
use crate::judge::data::problems::{self, folder_of, source_of};
use crate::judge::data::sets::Sets;
use crate::judge::files::{is_one_of, stem_of, Result};
use std::path::Path;

impl Settings {
    /// With those of the one problem that is meant.
    pub fn for_chosen_problem(&self) -> Result<Settings> {
        // `make answers` writes files, so it takes no reference that was not named.
        let is_named = !self.problem.is_empty() || self.source.is_some();
        if is_named || self.target == Target::Answers {
            return self.for_problem(&self.chosen_problem()?);
        }
        let Some(problem) = problems::saved_last()? else {
            return self.for_problem(&self.chosen_problem()?);
        };
        let mut typed = self.clone();
        for name in Settings::of_another_program(&problem)? {
            if self.typed_word(name).is_none() {
                typed = typed.with_typed(name, "")?;
            }
        }
        typed.was_saved_last = true;
        typed.for_problem(&problem)
    }

    /// The stored settings that must be set aside for the problem's Rust file to be judged.
    pub fn of_another_program(problem: &str) -> Result<Vec<&'static str>> {
        let Some(source) = file::stored_value(problem, "SRC")? else {
            return Ok(Vec::new());
        };
        if is_one_of(&source_of(problem), [source.file()?]) {
            return Ok(Vec::new());
        }
        match file::stored_value(problem, "FLAGS")? {
            Some(_) => Ok(vec!["SRC", "FLAGS"]),
            None => Ok(vec!["SRC"]),
        }
    }

    /// The one that `P` names, or all.
    pub fn chosen_problems(&self) -> Result<Vec<String>> {
        if self.problem.is_empty() {
            return problems::all();
        }
        Ok(vec![self.chosen_problem()?])
    }

    /// The problem that `P` names, or else that of `SRC`. It is one of those listed,
    /// so it is never a path.
    pub fn chosen_problem(&self) -> Result<String> {
        let problems = problems::all()?;
        let name = &self.problem;
        if problems.contains(name) {
            return Ok(name.clone());
        }
        let listed = problems.join(", ");
        if !name.is_empty() {
            return Err(format!(
                "there is no problem {name:?}; P is one of: {listed}"
            ));
        }
        let of_source = match &self.source {
            Some(source) => problem_of(source, &problems)?,
            None => None,
        };
        of_source.ok_or(format!("name a problem with P=; it is one of: {listed}"))
    }

    /// For each program that was typed, and is not found from the repository's root.
    pub(super) fn look_for_programs_in(&mut self, folder: &Path) {
        let programs = [
            &mut self.source,
            &mut self.checker,
            &mut self.interactor,
            &mut self.brute,
            &mut self.generator,
        ];
        for program in programs.into_iter().flatten() {
            if !program.is_file() && folder.join(&program).is_file() {
                *program = folder.join(&program);
            }
        }
    }
}

/// The problem whose folder holds `source`, or else the one that it is named after.
fn problem_of(source: &Path, problems: &[String]) -> Result<Option<String>> {
    let holder = problems
        .iter()
        .find(|problem| is_inside(source, &folder_of(problem)));
    // A folder with no cases may only be where someone keeps programs.
    match holder {
        Some(problem) if !Sets::of(problem)?.all_cases().is_empty() => return Ok(holder.cloned()),
        _ => {}
    }
    let stem = stem_of(source);
    if problems.contains(&stem) {
        return Ok(Some(stem));
    }
    // Java's `Clocks.java`, for one.
    match &problems::named_like(&stem)?[..] {
        [problem] => Ok(Some(problem.clone())),
        _ => Ok(holder.cloned()),
    }
}

fn is_inside(file: &Path, folder: &Path) -> bool {
    let place = file.with_file_name("");
    match (place.canonicalize(), folder.canonicalize()) {
        (Ok(place), Ok(folder)) => place.starts_with(folder),
        _ => false,
    }
}
