//! The one rule that pairs files: an answer's path is its input's, with words that mean
//! "input" changed to words that mean "answer".
//!
//! ```text
//! 1.in   in/a.txt    in/a.in     input1.txt    I.1   01
//! 1.out  out/a.txt   out/a.out   output1.txt   O.1   01.a
//! ```
//!
//! A word is a run of ASCII letters. Paths here start from the folder that is searched.

use crate::judge::files::{extension_of, name_of};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// A word for an input, and one for its answer. An input's first row names a new answer.
const SIDES: [(&str, &str); 8] = [
    ("in", "out"),
    ("in", "ans"),
    ("in", "err"),
    ("input", "output"),
    ("input", "answer"),
    ("inputs", "outputs"),
    ("inputs", "answers"),
    ("i", "o"),
];
/// Polygon's input has no such word, and its answer has this extension.
const BARE_ANSWER: &str = "a";

/// Each word of a path doubles the guesses, so only so many are made.
const MOST_GUESSES: usize = 64;

/// The paths that the input of `answer` may have, the likeliest first.
pub fn inputs_for(answer: &Path) -> Vec<PathBuf> {
    match &*extension_of(answer) {
        "in" => return Vec::new(),
        BARE_ANSWER => return vec![answer.with_extension("")],
        _ => {}
    }
    let pieces = pieces(answer);
    let mut guesses = vec![pieces.clone()];
    for (at, piece) in pieces.iter().enumerate().rev() {
        let Some(word) = other_side(piece, |(input, answer)| (answer, input)) else {
            continue;
        };
        for mut guess in guesses.clone() {
            guess[at].clone_from(&word);
            guesses.push(guess);
        }
        guesses.truncate(MOST_GUESSES);
    }
    guesses[1..].iter().map(|guess| joined(guess)).collect()
}

/// Where the answer belongs, if the file is plainly an input by its own path.
pub fn answer_for(input: &Path) -> Option<PathBuf> {
    let mut parts: Vec<Vec<u8>> = input.iter().map(|part| part.as_bytes().to_vec()).collect();
    let mut name = pieces(input.file_name()?.as_ref());
    parts.pop();
    // A whole folder, as in `in/a.txt`; one letter is too little for that.
    for folder in parts.iter_mut().filter(|folder| folder.len() > 1) {
        *folder = other_side(folder, |row| row).unwrap_or(folder.clone());
    }
    // The extension, or else a word of a numbered file, as in `input1.txt`.
    let own_name = name_of(input);
    let is_numbered = own_name.contains(|c: char| c.is_ascii_digit());
    let is_an_input_word = |piece: &Vec<u8>| other_side(piece, |row| row).is_some();
    if extension_of(input) == "in" {
        *name.last_mut()? = b"out".to_vec();
    } else if let (true, Some(at)) = (is_numbered, name.iter().position(is_an_input_word)) {
        name[at] = other_side(&name[at], |row| row)?;
    }
    parts.push(name.concat());

    let answer = joined(&[parts.join(&b'/')]);
    if answer != input {
        return Some(answer);
    }
    let is_bare = own_name.bytes().all(|byte| byte.is_ascii_digit());
    is_bare.then(|| input.with_extension(BARE_ANSWER))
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

type Row = (&'static str, &'static str);

/// The word that `word` is changed to, with the same capitals. `turn` orders a row as from, to.
fn other_side(word: &[u8], turn: fn(Row) -> Row) -> Option<Vec<u8>> {
    let mut rows = SIDES.into_iter().map(turn);
    let (_, other) = rows.find(|(from, _)| word.eq_ignore_ascii_case(from.as_bytes()))?;
    let mut other = other.as_bytes().to_vec();
    if word.iter().all(u8::is_ascii_uppercase) {
        other.make_ascii_uppercase();
    } else if word[0].is_ascii_uppercase() {
        other[0].make_ascii_uppercase();
    }
    Some(other)
}

/// Its words, and what is between them.
fn pieces(path: &Path) -> Vec<Vec<u8>> {
    let are_alike = |a: &u8, b: &u8| a.is_ascii_alphabetic() == b.is_ascii_alphabetic();
    let runs = path.as_os_str().as_bytes().chunk_by(are_alike);
    runs.map(<[u8]>::to_vec).collect()
}

fn joined(pieces: &[Vec<u8>]) -> PathBuf {
    OsStr::from_bytes(&pieces.concat()).into()
}
