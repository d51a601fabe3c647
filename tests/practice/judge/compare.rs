//! Compares an answer with the expected one. `make test` and `make practice` share this.

use super::tolerance;

#[derive(PartialEq, Debug)]
pub enum Comparison {
    Same,
    /// The same but for these faults in its white space, which strict judges reject.
    Untidy(Vec<&'static str>),
    Different,
}

impl Comparison {
    pub fn is_accepted(&self, strict: bool) -> bool {
        match self {
            Comparison::Same => true,
            Comparison::Untidy(_) => !strict,
            Comparison::Different => false,
        }
    }
}

/// With `eps`, token by token; otherwise line by line.
pub fn compare(expected: &[u8], actual: &[u8], eps: Option<f64>) -> Comparison {
    if actual == expected {
        return Comparison::Same;
    }
    if let Some(eps) = eps {
        return match tolerance::first_mismatch(expected, actual, eps) {
            Some(_) => Comparison::Different,
            None => Comparison::Same,
        };
    }
    // An expected file that was saved untidily must not count against a tidy program.
    let wanted = tidy(expected);
    if actual == wanted {
        Comparison::Same
    } else if tidy(actual) == wanted {
        Comparison::Untidy(untidiness(&wanted, actual))
    } else {
        Comparison::Different
    }
}

fn untidiness(wanted: &[u8], actual: &[u8]) -> Vec<&'static str> {
    let mut faults = Vec::new();
    for line in lines(actual) {
        let without_cr = line.strip_suffix(b"\r").unwrap_or(line);
        let blanks = &without_cr[without_cr.trim_ascii_end().len()..];
        if blanks.contains(&b'\t') {
            faults.push(TAB_AT_THE_END);
        } else if !blanks.is_empty() {
            faults.push("blanks at the end of a line");
        }
        if without_cr != line {
            faults.push("CRLF line ends");
        }
    }
    faults.sort();
    faults.dedup();

    let wanted_lines = lines(wanted).count();
    let actual_lines = lines(actual).count();
    if actual_lines < wanted_lines {
        faults.push("no final newline");
    } else if actual_lines > wanted_lines {
        faults.push("blank lines at the end");
    }
    faults
}

pub const TAB_AT_THE_END: &str = "a tab at the end of a line";

/// Each line without its trailing blanks and with one LF; no blank lines at the end.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidied = Vec::with_capacity(text.len() + 1);
    for line in lines(text.trim_ascii_end()) {
        tidied.extend_from_slice(line.trim_ascii_end());
        tidied.push(b'\n');
    }
    tidied
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

/// The offset of the first byte that differs.
pub fn first_difference(expected: &[u8], actual: &[u8]) -> usize {
    let pairs = expected.iter().zip(actual);
    pairs.take_while(|(a, b)| a == b).count()
}
