//! Compares an output with the expected one, as lenient judges do and as strict ones do.

#[derive(PartialEq)]
pub enum Likeness {
    Same,
    /// The same for Luogu; a strict grader may object to these.
    Blemished(Vec<&'static str>),
    Different,
}

pub fn compare(expected: &[u8], actual: &[u8]) -> Likeness {
    let wanted = tidy(expected);
    // An expected file that was saved untidily must not count against a tidy program.
    if actual == expected || actual == wanted {
        return Likeness::Same;
    }
    if tidy(actual) != wanted {
        return Likeness::Different;
    }
    let lines = || actual.split(|&byte| byte == b'\n');
    let ends_blank = |line: &[u8]| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        line.trim_ascii_end() != line
    };
    let breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
    let blemishes = [
        (lines().any(ends_blank), "blanks at the end of a line"),
        (lines().any(|line| line.ends_with(b"\r")), "CRLF line ends"),
        (breaks(actual) < breaks(&wanted), "no final newline"),
        (breaks(actual) > breaks(&wanted), "blank lines at the end"),
    ];
    Likeness::Blemished(
        blemishes
            .iter()
            .filter(|found| found.0)
            .map(|found| found.1)
            .collect(),
    )
}

/// Each line without its trailing blanks and with one LF; no blank lines at the end.
pub fn tidy(text: &[u8]) -> Vec<u8> {
    let mut tidied = Vec::with_capacity(text.len() + 1);
    for line in text.trim_ascii_end().split(|&byte| byte == b'\n') {
        tidied.extend(line.trim_ascii_end());
        tidied.push(b'\n');
    }
    tidied
}

/// The offset of the first byte that differs.
pub fn first_difference(expected: &[u8], actual: &[u8]) -> usize {
    expected
        .iter()
        .zip(actual)
        .take_while(|(a, b)| a == b)
        .count()
}
