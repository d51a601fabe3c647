//! Finds the files that can hold a problem's tests. cargo is asked only about these, since it
//! builds every solution before any file in `tests/`.

use super::taken_names;
use super::tokens::{in_word, tokens};
use crate::judge::data::problems::{named_like, plain, source_of};
use crate::judge::files::{entries, extension_of, files_below, name_of, stem_of, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub enum Holder {
    /// Every test in it is the problem's.
    Solution,
    /// It has tests, but no `main` that would run them.
    SolutionWithNoMain,
    /// A file of tests that is named after the problem, by cargo's name for it.
    /// Every test in it is the problem's.
    OwnFile(String),
    /// Another file of tests, by cargo's name for it.
    SharedFile(String),
    Library,
    Doctests,
}

pub fn of(problem: &str) -> Result<Vec<Holder>> {
    let mut holders = Vec::new();
    let solution = source_of(problem);
    if solution.exists() {
        let code = Code::of(&solution)?;
        match (code.may_have_tests(), code.has_no_main()) {
            (true, false) => holders.push(Holder::Solution),
            (true, true) => holders.push(Holder::SolutionWithNoMain),
            (false, _) => {}
        }
    }
    for (name, file) in files_of_tests()? {
        holders.extend(in_tests(name, &file, problem)?);
    }
    let library = Path::new("src/lib.rs");
    if library.exists() && Code::of(library)?.may_name(problem) {
        holders.extend([Holder::Library, Holder::Doctests]);
    }
    Ok(holders)
}

/// As whole words: `sum_of_negatives` and `sum::big` have the name `sum`, and `checksum` has not.
pub fn has_the_name(path: &str, problem: &str) -> bool {
    let as_words = |name| format!("_{}_", plain(name));
    let name = as_words(problem);
    let mut parts = path.split(|c| !in_word(c));
    parts.any(|part| as_words(part).contains(&name))
}

/// What a file of tests is to the problem, if anything.
pub fn in_tests(name: String, file: &Path, problem: &str) -> Result<Option<Holder>> {
    if is_named_after(&name, problem)? {
        return Ok(Some(Holder::OwnFile(name)));
    }
    let may_name_it = Code::of(file)?.may_name(problem);
    Ok(may_name_it.then_some(Holder::SharedFile(name)))
}

/// `sum_test` and `two_sum` are named after `sum`, unless they are problems themselves.
fn is_named_after(name: &str, problem: &str) -> Result<bool> {
    let name = plain(name);
    Ok(name == plain(problem) || (has_the_name(&name, problem) && named_like(&name)?.is_empty()))
}

/// Each `tests/NAME.rs` and `tests/NAME/main.rs` that `cargo test` runs, with its name.
fn files_of_tests() -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for path in entries(Path::new("tests"))? {
        let main = path.join("main.rs");
        if path.is_file() && path.extension() == Some("rs".as_ref()) {
            files.push((stem_of(&path), path));
        } else if main.is_file() && !taken_names::NAMES.contains(&&*name_of(&path)) {
            files.push((name_of(&path), main));
        }
    }
    for (dropped, _) in taken_names::dropped_files() {
        files.retain(|(_, file)| *file != dropped);
    }
    Ok(files)
}

/// A file and its modules.
#[derive(Default)]
struct Code {
    tokens: Vec<String>,
    /// Some of it could not be found or read, and may hold anything.
    is_in_doubt: bool,
}

impl Code {
    fn of(file: &Path) -> Result<Code> {
        let mut code = Code::default();
        code.add(file);
        let mut module_files = Vec::new();
        for run in code.tokens.windows(3) {
            if run[0] != "mod" || !run[1].starts_with(in_word) {
                continue;
            }
            let folder = file.with_file_name(&run[1]);
            module_files.extend(files_below(&folder)?);
            let is_inline = run[2] == "{";
            if !is_inline {
                module_files.push(folder.with_extension("rs"));
            }
        }
        for module in module_files {
            if module.is_file() && extension_of(&module) == "rs" {
                code.add(&module);
            }
        }
        code.is_in_doubt |= code.has(&["include", "!"]) || code.has(&["[", "path", "="]);
        Ok(code)
    }

    fn add(&mut self, file: &Path) {
        match fs::read_to_string(file) {
            Ok(text) => self
                .tokens
                .extend(tokens(&text).into_iter().map(String::from)),
            Err(_) => self.is_in_doubt = true,
        }
    }

    fn has(&self, run: &[&str]) -> bool {
        self.tokens.windows(run.len()).any(|tokens| tokens == run)
    }

    fn has_no_main(&self) -> bool {
        self.has(&["#", "!", "[", "no_main"])
    }

    /// By an attribute such as `#[test]` or `#[cfg(test)]`, and not by a variable called `test`.
    fn may_have_tests(&self) -> bool {
        let mut in_attribute = false;
        for token in &self.tokens {
            match token.as_str() {
                "#" => in_attribute = true,
                "]" => in_attribute = false,
                "test" if in_attribute => return true,
                _ => {}
            }
        }
        self.is_in_doubt
    }

    /// What follows a dot, as in `.sum()`, is never a test's name.
    fn may_name(&self, problem: &str) -> bool {
        let names_it = |pair: &[String]| pair[0] != "." && has_the_name(&pair[1], problem);
        self.is_in_doubt || self.tokens.windows(2).any(names_it)
    }
}
