//! Settings, as they are typed and stored.

use crate::judge::grade::compare::Grading;
use crate::judge::run::scratch::Scratch;
use crate::judge::Result;
use crate::settings::{file, table, Settings, Target};
use std::fs;

/// From words such as `TL=2 ML=64`.
fn typed(target: Target, words: &str) -> Result<Settings> {
    let pairs: Vec<(&str, &str)> = words
        .split(' ')
        .filter_map(|word| word.split_once('='))
        .collect();
    Settings::typed(target, &|name| {
        let (_, word) = pairs.iter().find(|(typed, _)| *typed == name)?;
        Some(word.into())
    })
}

fn add_file(settings: &mut Settings, text: &[u8]) -> Result<()> {
    let folder = Scratch::temporary()?;
    fs::write(folder.join(file::NAME), text).unwrap();
    settings.add_file_in(&folder)
}

fn stored(text: &[u8]) -> Result<()> {
    add_file(&mut typed(Target::Practice, "")?, text)
}

#[test]
fn the_makefile_passes_on_just_the_settings_of_the_table() {
    let makefile = fs::read_to_string("Makefile").unwrap().replace("\\\n", " ");
    let list = makefile
        .lines()
        .find_map(|line| line.strip_prefix("SETTINGS :="));
    let mut passed_on: Vec<&str> = list.unwrap().split_whitespace().collect();
    let mut known: Vec<&str> = table::all().map(|setting| setting.name).collect();
    passed_on.sort();
    known.sort();
    assert_eq!(passed_on, known);
}

#[test]
fn a_bad_value_is_named() {
    for (words, message) in [
        ("OL=0", "OL=0: expected whole megabytes"),
        ("ML=1G", "ML=1G: expected whole megabytes"),
        ("EPS=nan", "EPS=nan: expected an error bound"),
        ("EPS=1e-6 CHECKER=a.py", "give EPS or CHECKER, not both"),
        ("COMPARE=tokens CHECKER=a.py", "give COMPARE or CHECKER"),
        ("COMPARE=words", "COMPARE=words: expected lines, tokens or"),
        ("PROTOCOL=ioi", "PROTOCOL=ioi: expected testlib or kattis"),
        ("INFILE=../a", "INFILE=../a: expected a file's name"),
        ("OUTFILE=..", "OUTFILE=..: expected a file's name"),
        ("TL=0", "TL=0: expected seconds above 0"),
        ("TL=inf", "TL=inf: expected seconds above 0"),
        ("IO=both", "IO=both: expected stdin or file"),
        ("STRICT=yes", "STRICT=yes: expected 0 or 1"),
        ("FLAGS='-O", "FLAGS: the ' in `'-O` is never closed"),
        ("COUNT=0", "COUNT=0: expected a whole number above 0"),
        ("SEED=x", "SEED=x: expected a whole number"),
    ] {
        let error = typed(Target::Stress, words).err().unwrap();
        assert!(error.starts_with(message), "{words}: {error}");
    }
}

#[test]
fn a_file_is_read_however_it_was_typed() {
    let texts: [&[u8]; 7] = [
        b"SRC=right#1\nEPS=1e-6\nTL=90\n",
        "\u{feff}SRC=right#1\r\nEPS=1e-6\r\nTL=90".as_bytes(),
        b"SRC=right#1\rEPS=1e-6\rTL=90\r\x1a",
        b"# A comment = no setting\n\n  src = right#1 \n\teps\t=\t1e-6\n\n Tl =90 # seconds\n",
        "SRC=\"right#1\" # it's mine\nEPS='1e-6'\nTL=“90”\n".as_bytes(),
        "\u{200e}SRC\u{a0}＝\u{3000}right#1\nEPS=1e-6\nTL=90\n".as_bytes(),
        b"# in GBK: \xce\xf3\xb2\xee\nSRC=right#1\nEPS=1e-6\nTL=90\n",
    ];
    for text in texts {
        let lines = file::parse(text.to_vec()).unwrap();
        let read: Vec<_> = lines
            .iter()
            .map(|line| (line.setting.name, &*line.value))
            .collect();
        let clean = [("SRC", "right#1"), ("EPS", "1e-6"), ("TL", "90")];
        assert_eq!(read, clean, "{}", text.escape_ascii());
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let utf16: Vec<u8> = "\u{feff}TL=2\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mistakes: [(&[u8], &str); 8] = [
        (
            b"\nTIME=2\n",
            "line 2: \"TIME\" is not a setting; these are: IN SRC",
        ),
        (
            b"TL=2\r\n\r\ntl=2\r\n",
            "line 3: TL was set on line 1 already",
        ),
        (b"# limits\nTL=2s\n", "line 2: TL=2s: expected seconds"),
        (
            b"COUNT=many\n",
            "line 1: COUNT=many: expected a whole number",
        ),
        (b"TL 2\n", "line 1: expected NAME=value, found \"TL 2\""),
        (
            b"P=clocks\n",
            "line 1: P can only be given on the command line",
        ),
        (
            b"EPS=1e-6\nCHECKER=settings.txt\n",
            "line 2: give EPS or CHECKER, not both",
        ),
        (&utf16, "line 1: this is not UTF-8"),
    ];
    for (text, message) in mistakes {
        let error = stored(text).err().unwrap();
        assert!(
            error.contains(&format!("settings.txt, {message}")),
            "{error}"
        );
    }
}

#[test]
fn one_way_to_grade_overrides_another_from_a_weaker_place() {
    for (words, text, grading) in [
        ("", "COMPARE=nocase\nEPS=0.5", "nocase within 0.5"),
        (
            "COMPARE=tokens",
            "COMPARE=nocase\nEPS=0.5",
            "tokens within 0.5",
        ),
        ("CHECKER=a", "COMPARE=nocase\nEPS=0.5", "checker"),
        ("COMPARE=lines", "CHECKER=settings.txt", "lines"),
        ("EPS=0.5", "CHECKER=settings.txt", "tokens within 0.5"),
        ("COMPARE=lines", "EPS=0.5", "lines"),
        ("EPS=0.5", "COMPARE=lines", "tokens within 0.5"),
        ("", "COMPARE=lines\nEPS=0.5", "tokens within 0.5"),
    ] {
        let mut settings = typed(Target::Practice, words).unwrap();
        add_file(&mut settings, text.as_bytes()).unwrap();
        let found = match settings.grading() {
            Grading::Lines => "lines".to_string(),
            Grading::Checker(_) => "checker".to_string(),
            Grading::Tokens(rules) => {
                let way = if rules.ignore_case {
                    "nocase"
                } else {
                    "tokens"
                };
                format!("{way} within {}", rules.eps.unwrap())
            }
        };
        assert_eq!(found, grading, "{words} over {text:?}");
    }
}
