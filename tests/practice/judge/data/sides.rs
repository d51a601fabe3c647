//! The words in a path that mean "input" or "answer". A word is a run of ASCII letters.
//!
//! A case's own name may hold such a word too, as in `in/point_out.txt`, so a word counts
//! for more in some places than in others.

use super::cases::is_part_of_a_case;
use crate::judge::files::name_of;
use std::collections::HashSet;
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

/// Where a word stands, from the place that says most to the one that says least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// `1.in`
    Extension,
    /// `in/1.txt`
    Folder,
    /// `big_input.txt`, `1.in.txt`
    Name,
    /// `I.1`
    Letter,
    /// `point_in.txt`, `test_in/1.txt`
    Elsewhere,
}

/// A word for either side, in a path that is split into `pieces`.
#[derive(Clone, Copy)]
pub struct Word {
    pub at: usize,
    pub place: Place,
    /// Among words in the same place, the lower says more: the outer of two folders, and
    /// the later of two words in a name.
    pub order: usize,
}

/// The word that says most of the file's side. Of a folder's name, only the whole counts.
pub fn telling_word(path: &Path) -> Option<Word> {
    let in_folders = pieces(path).len() - pieces(path.file_name()?.as_ref()).len();
    let mut words = words_in(path).into_iter();
    words.find(|word| word.place == Place::Folder || word.at >= in_folders)
}

/// The one that says most comes first.
pub fn words_in(path: &Path) -> Vec<Word> {
    let pieces = pieces(path);
    let mut words = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        if is_a_side(&String::from_utf8_lossy(piece)) {
            let place = place_of(path, &pieces, at);
            let order = if place == Place::Folder {
                at
            } else {
                pieces.len() - at
            };
            words.push(Word { at, place, order });
        }
    }
    words.sort_by_key(|word| (word.place, word.order));
    words
}

fn place_of(path: &Path, pieces: &[Vec<u8>], at: usize) -> Place {
    let length = pieces[at].len();
    let before = String::from_utf8_lossy(&pieces[..at].concat()).into_owned();
    let after = String::from_utf8_lossy(&pieces[at + 1..].concat()).into_owned();
    if after.contains('/') {
        let is_whole = (before.is_empty() || before.ends_with('/')) && after.starts_with('/');
        return if is_whole && length > 1 {
            Place::Folder
        } else {
            Place::Elsewhere
        };
    }
    // What stands with it, between two dots.
    let left = before.rsplit(['.', '/']).next().unwrap_or_default();
    let right = after.split('.').next().unwrap_or_default();
    let is_alone = !format!("{left}{right}").contains(char::is_alphabetic);
    if after.is_empty() && is_part_of_a_case(path) {
        Place::Extension
    } else if length >= "input".len() || (is_alone && length > 1) {
        Place::Name
    } else if is_alone {
        Place::Letter
    } else {
        Place::Elsewhere
    }
}

/// Whether a folder such as `in/` has one for the other side beside it.
pub fn has_twin(folder: &[Vec<u8>], folders: &HashSet<&Path>) -> bool {
    let folder = joined(folder);
    let name = name_of(&folder).to_lowercase();
    let is_beside = |other: &str| {
        let other = spelled_like(name_of(&folder).as_bytes(), other);
        folders.contains(&*folder.with_file_name(joined(&[other])))
    };
    SIDES.into_iter().any(|(input, answer)| {
        (name == input && is_beside(answer)) || (name == answer && is_beside(input))
    })
}

pub fn is_a_side(word: &str) -> bool {
    as_input(word.as_bytes())
        .or(as_answer(word.as_bytes()))
        .is_some()
}

pub fn as_input(word: &[u8]) -> Option<Vec<u8>> {
    let (input, _) = SIDES
        .into_iter()
        .find(|(_, answer)| word.eq_ignore_ascii_case(answer.as_bytes()))?;
    Some(spelled_like(word, input))
}

pub fn as_answer(word: &[u8]) -> Option<Vec<u8>> {
    let (_, answer) = SIDES
        .into_iter()
        .find(|(input, _)| word.eq_ignore_ascii_case(input.as_bytes()))?;
    Some(spelled_like(word, answer))
}

/// `other`, with the capitals of `word`.
fn spelled_like(word: &[u8], other: &str) -> Vec<u8> {
    let mut other = other.as_bytes().to_vec();
    if word.iter().all(u8::is_ascii_uppercase) {
        other.make_ascii_uppercase();
    } else if word[0].is_ascii_uppercase() {
        other[0].make_ascii_uppercase();
    }
    other
}

/// Its words, and what is between them.
pub fn pieces(path: &Path) -> Vec<Vec<u8>> {
    let are_alike = |a: &u8, b: &u8| a.is_ascii_alphabetic() == b.is_ascii_alphabetic();
    let runs = path.as_os_str().as_bytes().chunk_by(are_alike);
    runs.map(<[u8]>::to_vec).collect()
}

pub fn joined(pieces: &[Vec<u8>]) -> PathBuf {
    OsStr::from_bytes(&pieces.concat()).into()
}
