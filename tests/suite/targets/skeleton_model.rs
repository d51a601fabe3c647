//! The skeleton's reader gets its input in random pieces, and must agree with a model that holds
//! the whole text: on each result, and on how much of the input it had to wait for.

use super::skeleton::with_solve;
use crate::problems::random::Random;

/// The body of `solve`. For each round it takes some pieces and some calls, makes those calls
/// on a second reader, and prints each result with the number of pieces that had been asked for.
const DRIVER: &str = r#"
    use std::{cell::Cell, panic, rc::Rc};
    panic::set_hook(Box::new(|_| {}));
    struct Pieces(Vec<Vec<u8>>, Rc<Cell<usize>>);
    impl std::io::Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let asked = self.1.replace(self.1.get() + 1);
            self.0.get(asked).map_or(Ok(0), |piece| (&piece[..]).read(buffer))
        }
    }
    for _ in 0..input.read::<usize>() {
        let mut pieces = vec![Vec::new(); input.read()];
        for piece in &mut pieces {
            for _ in 0..input.read::<usize>() {
                piece.push(input.read::<u8>());
            }
        }
        let asked = Rc::new(Cell::new(0));
        let mut reader = Tokens::new(Pieces(pieces, asked.clone()));
        for call in input.read::<String>().chars() {
            let result = panic::catch_unwind(panic::AssertUnwindSafe(|| match call {
                'r' => reader.read::<String>(),
                'l' => reader.line(),
                _ => reader.at_end().to_string(),
            }));
            writeln!(output, "{} {:?}", asked.get(), result.ok()).unwrap();
        }
    }"#;

const BLANKS: [char; 4] = [' ', '\t', '\r', '\n'];

struct Model<'a> {
    rest: &'a str,
    is_after_word: bool,
    /// The part of the text that need not have arrived for the calls so far.
    unseen: usize,
}

impl Model<'_> {
    /// Notes that the first byte of `rest` was needed.
    fn look_at(&mut self, rest: &str) {
        self.unseen = self.unseen.min(rest.len());
    }

    fn read(&mut self) -> Option<String> {
        let start = self.rest.trim_start_matches(BLANKS);
        let word = start.split(BLANKS).next().unwrap();
        self.rest = &start[word.len()..];
        self.is_after_word = true;
        self.look_at(self.rest);
        Some(word.to_string()).filter(|word| !word.is_empty())
    }

    fn line(&mut self) -> Option<String> {
        if std::mem::take(&mut self.is_after_word) {
            let remainder = self.line()?.trim_start_matches(BLANKS).to_string();
            if !remainder.is_empty() {
                return Some(remainder);
            }
        }
        let whole = self.rest.split_inclusive('\n').next().unwrap_or_default();
        self.look_at(&self.rest[whole.trim_end_matches('\n').len()..]);
        self.rest = &self.rest[whole.len()..];
        let line = whole.strip_suffix("\r\n").or(whole.strip_suffix('\n'));
        Some(line.unwrap_or(whole).to_string()).filter(|_| !whole.is_empty())
    }

    fn at_end(&mut self) -> Option<String> {
        let start = self.rest.trim_start_matches(BLANKS);
        self.look_at(start);
        Some(start.is_empty().to_string())
    }
}

struct Round {
    /// What an editor may put before the text.
    mark: &'static str,
    text: String,
    pieces: Vec<Vec<u8>>,
    calls: String,
}

fn random_round(random: &mut Random) -> Round {
    let parts = [
        "7",
        "-12",
        "ab",
        "数",
        "é",
        " \u{feff}",
        " ",
        "\t",
        "\n",
        "\n",
        "\r\n",
        "\r",
    ];
    let mark = random.pick(&["", "", "\u{feff}"]);
    let text: String = (0..random.below(30)).map(|_| random.pick(&parts)).collect();
    let longest = random.pick(&[1, 3, 10, 100]);
    let mut bytes = [mark, &text].concat().into_bytes();
    let mut pieces = Vec::new();
    while !bytes.is_empty() {
        let length = bytes.len().min(1 + random.below(longest));
        pieces.push(bytes.drain(..length).collect());
    }
    let calls = (0..=random.below(20)).map(|_| random.pick(&['r', 'l', 'e']));
    Round {
        mark,
        text,
        pieces,
        calls: calls.collect(),
    }
}

impl Round {
    fn for_the_driver(&self) -> String {
        let mut words = vec![self.pieces.len().to_string()];
        for piece in &self.pieces {
            words.push(piece.len().to_string());
            words.extend(piece.iter().map(u8::to_string));
        }
        format!("{} {}\n", words.join(" "), self.calls)
    }

    /// Takes a line of the driver's for each call.
    fn check(&self, lines: &mut std::str::Lines) {
        let mut model = Model {
            rest: &self.text,
            is_after_word: false,
            unseen: self.text.len(),
        };
        for (index, call) in self.calls.char_indices() {
            let expected = match call {
                'r' => model.read(),
                'l' => model.line(),
                _ => model.at_end(),
            };
            let (asked, result) = lines.next().unwrap().split_once(' ').unwrap();
            let story = format!("{} on {:?}", &self.calls[..=index], self.text);
            assert_eq!(result, format!("{expected:?}"), "{story}");

            let earlier = self.pieces.iter().take(asked.parse::<usize>().unwrap() - 1);
            let had_already: usize = earlier.map(Vec::len).sum();
            let last_needed = self.mark.len() + self.text.len() - model.unseen;
            assert!(had_already <= last_needed, "{story} waited needlessly");
        }
    }
}

#[test]
fn any_mix_of_calls_agrees_with_the_model() {
    let mut random = Random::new(24);
    let rounds: Vec<Round> = (0..20_000).map(|_| random_round(&mut random)).collect();
    let repo = with_solve(DRIVER);
    let input: String = rounds.iter().map(Round::for_the_driver).collect();
    repo.write("rounds", format!("{}\n{input}", rounds.len()));

    let outcome = repo.shell("make run P=p IN=rounds");
    let mut lines = outcome.exits(0).stdout.lines();
    for round in &rounds {
        round.check(&mut lines);
    }
    assert_eq!(lines.next(), None);
}
