//! What a checker or an interactor said of cases that passed, where those have no lines of their
//! own. Messages that differ only in their numbers have one wording.

use crate::judge::grade::message::without_numbers;
use crate::judge::grade::verdict::Trial;
use crate::judge::report::{counted, section, tail};
use std::collections::BTreeMap;

/// Of more than this, the rarest are shown, and the commonest.
const MOST_SHOWN: usize = 5;

/// By the role of the speaker, and its words without their numbers.
#[derive(Default)]
pub struct Wordings(BTreeMap<(&'static str, String), Wording>);

struct Wording {
    count: usize,
    first_case: String,
    /// The words in that case, and who said them.
    quote: String,
}

impl Wordings {
    pub fn note(&mut self, name: &str, trial: &Trial) {
        for (who, line) in trial.unread_words() {
            let words = tail(line.as_bytes());
            let unseen = Wording {
                count: 0,
                first_case: name.to_string(),
                quote: format!("the {who} says: {}", words.trim_end()),
            };
            let key = (who, without_numbers(line));
            self.0.entry(key).or_insert(unseen).count += 1;
        }
    }

    pub fn report(&self) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let mut wordings = Vec::from_iter(self.0.values());
        wordings.sort_by_key(|wording| wording.count);
        let mut lines = Vec::new();
        for wording in wordings {
            let times = counted(wording.count, "time");
            lines.push(format!(
                "{}  ({times}, first on {})",
                wording.quote, wording.first_case
            ));
        }
        if lines.len() > MOST_SHOWN {
            let left_out = MOST_SHOWN - 1..lines.len() - 1;
            let remark = format!("... {}", counted(left_out.len(), "more wording"));
            lines.splice(left_out, [remark]);
        }
        let title = "passed, with words that the judge does not read";
        Some(section(title, &lines.join("\n")).trim_end().to_string())
    }
}
