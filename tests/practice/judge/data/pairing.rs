//! The one rule that pairs files: an answer's path is its input's, with words that mean
//! "input" changed to words that mean "answer".
//!
//! ```text
//! 1.in   in/a.txt    in/a.in     input1.txt    I.1   01
//! 1.out  out/a.txt   out/a.out   output1.txt   O.1   01.a
//! ```
//!
//! Paths here start from the folder that is searched.

use super::cases::is_part_of_a_case;
use super::sides::{
    as_answer, as_input, has_twin, joined, pieces, telling_word, words_in, Place, Word,
};
use crate::judge::files::{extension_of, name_of};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// Polygon's input has no such word, and its answer has this extension.
const BARE_ANSWER: &str = "a";

/// The naming of `1.in` and `1.out`.
pub const USUAL: &str = "*.in";

/// Each word of a path doubles the guesses, so only so many are made.
const MOST_GUESSES: usize = 64;

/// Gives each answer among `paths` its input. The best pairs are made first, and no file is
/// both an input and an answer.
pub fn pair(paths: &[PathBuf]) -> HashMap<PathBuf, PathBuf> {
    let present: HashSet<&PathBuf> = paths.iter().collect();
    let folders: HashSet<&Path> = paths
        .iter()
        .flat_map(|path| path.ancestors().skip(1))
        .collect();
    let mut candidates = Vec::new();
    for answer in paths {
        let weakest = weakest_place(answer, &folders);
        for guess in inputs_for(answer) {
            let (place, _) = guess.rank;
            if place <= weakest && present.contains(&guess.input) {
                candidates.push((guess, answer));
            }
        }
    }
    candidates.sort_by_key(|(guess, _)| (guess.rank, guess.changes));

    let mut input_of = HashMap::new();
    let mut inputs = HashSet::new();
    for (Guess { input, .. }, answer) in candidates {
        let answer_is_free = !input_of.contains_key(answer) && !inputs.contains(answer);
        if answer_is_free && !input_of.contains_key(&input) {
            inputs.insert(input.clone());
            input_of.insert(answer.clone(), input);
        }
    }
    input_of
}

/// Where a stronger place tells the file's side, a word in a weaker one is part of its name.
fn weakest_place(path: &Path, folders: &HashSet<&Path>) -> Place {
    match telling_word(path).map(|word| (word.place, word.at)) {
        Some((Place::Extension, _)) => Place::Extension,
        Some((Place::Folder, at)) if has_twin(&pieces(path)[..=at], folders) => Place::Folder,
        // An `input/` with no `output/` beside it may hold both `input1.txt` and `output1.txt`.
        Some((Place::Folder, _)) => Place::Name,
        _ => Place::Elsewhere,
    }
}

struct Guess {
    input: PathBuf,
    /// The place and the order of the best word that was changed.
    rank: (Place, usize),
    changes: usize,
}

/// The paths that the input of `answer` may have.
fn inputs_for(answer: &Path) -> Vec<Guess> {
    let mut guesses = vec![Guess {
        input: answer.to_path_buf(),
        rank: (Place::Elsewhere, usize::MAX),
        changes: 0,
    }];
    for word in words_in(answer) {
        for earlier in 0..guesses.len().min(MOST_GUESSES) {
            let guess = &guesses[earlier];
            let mut pieces = pieces(&guess.input);
            if let Some(changed) = as_input(&pieces[word.at]) {
                pieces[word.at] = changed;
                guesses.push(Guess {
                    input: joined(&pieces),
                    rank: guess.rank.min((word.place, word.order)),
                    changes: guess.changes + 1,
                });
            }
        }
    }
    guesses.remove(0);
    if extension_of(answer) == BARE_ANSWER {
        guesses.push(Guess {
            input: answer.with_extension(""),
            rank: (Place::Extension, 0),
            changes: 1,
        });
    }
    guesses
}

/// For a file that has no partner: where its answer belongs, if it is plainly an input.
pub fn answer_for(input: &Path) -> Option<PathBuf> {
    let Some(telling) = telling_word(input) else {
        let is_bare = name_of(input).bytes().all(|byte| byte.is_ascii_digit());
        return is_bare.then(|| input.with_extension(BARE_ANSWER));
    };
    if telling.place > Place::Folder && !is_numbered(input) {
        return None;
    }
    let mut pieces = pieces(input);
    pieces[telling.at] = as_answer(&pieces[telling.at])?;
    // As in `in/a.in` and `input/input00.txt`, a second word may say the same.
    let second = words_in(input)
        .into_iter()
        .find(|word| match telling.place {
            Place::Extension => word.place == Place::Folder,
            Place::Folder => word.place == Place::Name && is_numbered(input),
            _ => false,
        });
    if let Some(Word { at, .. }) = second {
        pieces[at] = as_answer(&pieces[at]).unwrap_or(pieces[at].clone());
    }
    Some(joined(&pieces))
}

/// For a file that has no partner: where its input belongs, if it reads as an answer.
pub fn input_for(answer: &Path) -> Option<PathBuf> {
    if extension_of(answer) == BARE_ANSWER {
        return Some(answer.with_extension(""));
    }
    let telling = telling_word(answer)?;
    let mut pieces = pieces(answer);
    pieces[telling.at] = as_input(&pieces[telling.at])?;
    Some(joined(&pieces))
}

/// A pattern that is the same for files that are named in the same way.
pub fn naming_of(path: &Path) -> String {
    let ending = ending_of(path);
    let number = if is_numbered(path) { "1" } else { "" };
    let Some(Word { at, place, .. }) = telling_word(path) else {
        return format!("*{number}.{ending}");
    };
    let word = String::from_utf8_lossy(&pieces(path)[at]).to_lowercase();
    let is_first = name_of(path).to_lowercase().starts_with(&word);
    match place {
        Place::Extension => USUAL.to_string(),
        Place::Folder => format!("{word}/*.{ending}"),
        _ if is_first => format!("{word}*{number}.{ending}"),
        _ => format!("*{number}{word}.{ending}"),
    }
}

/// Its extension, but the same for both of `.in` and `.out`, and for all numbers.
pub fn ending_of(path: &Path) -> String {
    let extension = extension_of(path);
    if is_part_of_a_case(path) {
        "in".into()
    } else if extension.starts_with(|c: char| c.is_ascii_digit()) {
        "1".into()
    } else {
        extension
    }
}

pub fn is_numbered(path: &Path) -> bool {
    name_of(path).contains(|c: char| c.is_ascii_digit())
}

/// What the two paths have in common: `a` for `in/a.txt`, and `1` for `I.1`.
pub fn name_for(input: &Path, answer: &Path) -> String {
    let bare = match &*extension_of(input) {
        "in" | "txt" => input.with_extension(""),
        _ => input.to_path_buf(),
    };
    let mut common = Vec::new();
    for (ours, theirs) in pieces(&bare).into_iter().zip(pieces(answer)) {
        if ours == theirs || !ours[0].is_ascii_alphabetic() {
            common.push(ours);
        }
    }
    let common = joined(&common);
    if common == bare {
        return bare.to_string_lossy().into_owned();
    }
    let common = common.to_string_lossy().replace("..", ".");
    let parts = common
        .split('/')
        .map(|part| part.trim_matches(['.', '-', '_', ' ']));
    let mut parts: Vec<&str> = parts.collect();
    // Nothing is left of `input.txt`.
    let own_name = name_of(&bare);
    if let Some(last @ &mut "") = parts.last_mut() {
        *last = &own_name;
    }
    parts.retain(|part| !part.is_empty());
    parts.join("/")
}
