//! The tests that hold both copies of the input reader. `tests_for!` runs them on one.

use super::support::{child::finish, Outcome};
use crate::binaries::{binary, run, run_into, run_with};
use crate::judge::data::{problems, sets::Sets};
use crate::judge::grade::compare::{compare_lines, Comparison};
use crate::judge::run::scratch::Scratch;
use crate::problems::{knowledge, random::Random};
use std::fs::{self, File};
use std::os::unix::net::UnixStream;
use std::process::Command;

pub struct Subject {
    pub name: &'static str,
    /// A clean input of several lines, the last of which ends in 6.
    pub sample: &'static str,
    pub answer: &'static str,
    pub max_mib: usize,
    /// The reader and the solver within this process: an output, or an error.
    pub solve: fn(&[u8]) -> Result<String, String>,
    /// The top level and the set in the other judges' format.
    pub sets: [Option<&'static str>; 2],
}

#[macro_export]
macro_rules! tests_for {
    ($subject:expr) => {
        $crate::tests_for!($subject, reader:
            every_separator_is_accepted
            layout_and_encoding_change_nothing
            a_title_is_only_above_and_unlike_a_number
            a_bad_word_is_named_with_its_line
            bytes_that_do_not_decode_are_named
            utf16_is_refused_until_the_manuals_command_converts_it
            damaged_input_gives_an_answer_or_one_line
            the_size_limit_is_exact
            unreadable_input_is_an_error
            a_failed_write_is_an_error_but_a_closed_pipe_is_not
            arguments_give_usage
            the_brute_force_agrees_with_the_cases
        );
        $crate::tests_for!($subject, titles:
            data_behind_a_label_is_refused
            an_invisible_mark_does_not_make_a_title
            skipped_lines_are_named_in_one_note
            a_refusal_names_the_skipped_lines
        );
        $crate::tests_for!($subject, bare: compiles_alone_in_every_edition);
    };
    ($subject:expr, $module:ident: $($test:ident)*) => {$(
        #[test]
        fn $test() {
            $crate::$module::$test(&$subject);
        }
    )*};
}

#[test]
fn the_two_copies_are_the_same() {
    let mut copies = Vec::new();
    for problem in ["clocks", "slide_unlock"] {
        let source = fs::read_to_string(problems::source_of(problem)).unwrap();
        let (_, copy) = source.split_once("// ---- Text and output").unwrap();
        copies.push(copy.to_string());
    }
    assert!(copies[0].contains("fn read_text") && copies[0].contains("fn skip_titles"));
    let mut lines = copies[0].lines().zip(copies[1].lines());
    if let Some((in_clocks, in_slide_unlock)) = lines.find(|(one, other)| one != other) {
        panic!("clocks.rs has\n{in_clocks}\nwhere slide_unlock.rs has\n{in_slide_unlock}");
    }
    assert_eq!(copies[0].len(), copies[1].len(), "one copy is longer");
}

/// Unicode's White_Space, without LF and CR, and then the other separators.
const SEPARATORS: &str = "\t\x0b\x0c \u{85}\u{a0}\u{1680}\u{2000}\u{2001}\u{2002}\u{2003}\
    \u{2004}\u{2005}\u{2006}\u{2007}\u{2008}\u{2009}\u{200a}\u{2028}\u{2029}\u{202f}\u{205f}\
    \u{3000}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\x1a,;，；";

impl Subject {
    /// The sample with its last number replaced.
    fn ending_in(&self, word: impl AsRef<[u8]>) -> Vec<u8> {
        [
            self.sample.strip_suffix("6\n").unwrap().as_bytes(),
            word.as_ref(),
            b"\n",
        ]
        .concat()
    }

    #[track_caller]
    fn refuses(&self, input: impl AsRef<[u8]>, start: &str) {
        let outcome = run(self.name, input);
        let message = &outcome.exits(1).stderr;
        assert!(
            message.starts_with(&format!("{}: {start}", self.name)),
            "{message}"
        );
        assert_eq!(
            (&*outcome.stdout, message.lines().count()),
            ("", 1),
            "{message}"
        );
    }
}

pub fn every_separator_is_accepted(subject: &Subject) {
    for separator in SEPARATORS.chars().map(String::from) {
        let input = subject
            .sample
            .replace(' ', &separator)
            .replace('\n', &(separator + "\n"));
        assert_eq!(
            run(subject.name, &input),
            Outcome::answer(subject.answer),
            "{input:?}"
        );
    }
}

pub fn layout_and_encoding_change_nothing(subject: &Subject) {
    let (mut random, stress) = (Random::new(2), knowledge(subject.name).stress.unwrap());
    for round in 0..60 {
        let clean = (stress.generate)(&mut random, round / 2, subject.sets[round % 2]);
        let answer = (stress.brute)(&clean).unwrap();
        for _ in 0..100 {
            let input = disguise(&mut random, &clean);
            assert_eq!(
                (subject.solve)(&input),
                Ok(answer.clone()),
                "{}",
                input.escape_ascii()
            );
        }
    }
}

fn disguise(random: &mut Random, clean: &str) -> Vec<u8> {
    let separators: Vec<char> = SEPARATORS.chars().collect();
    let mut text = random
        .pick(&["", "Sample Input 1\n", "\n输入 #1\r\n", " Input: 3 6\r"])
        .to_string();
    for c in clean.chars() {
        let gap: String = (0..random.below(3))
            .map(|_| random.pick(&separators))
            .collect();
        match c {
            ' ' => text += &format!("{gap}{}", random.pick(&separators)),
            '\n' => text += &format!("{gap}{}{gap}", random.pick(&["\n", "\r\n", "\r", "\n \n"])),
            _ => text.push(random.pick(&[c, c, char::from_u32(c as u32 + 0xfee0).unwrap()])),
        }
    }
    let text = random.pick(&[text.as_str(), text.trim_end()]);
    let mark = random.pick(&["", "\u{feff}"]);
    // Windows' `copy` appends this one byte.
    let end = random.pick(&["", "\x1a"]);
    format!("{mark}{text}{end}").into()
}

pub fn a_title_is_only_above_and_unlike_a_number(subject: &Subject) {
    subject.refuses(
        format!("1st sample\n{}", subject.sample),
        "line 1: found \"1st\"",
    );
    subject.refuses(
        format!("- sample\n{}", subject.sample),
        "line 1: found \"-\"",
    );
    let below = subject.sample.lines().count() + 1;
    subject.refuses(
        format!("{}Output\n", subject.sample),
        &format!("line {below}: found \"Output\""),
    );
    subject.refuses("Sample Input\n", "found no numbers");
}

pub fn a_bad_word_is_named_with_its_line(subject: &Subject) {
    let (line, long) = (subject.sample.lines().count(), "6".repeat(5000));
    for (word, shown) in [
        ("+6", r#""+6""#),
        ("-6", r#""-6""#),
        ("6.0", r#""6.0" (not a number)"#),
        ("\x1b[2J", r#""\u{1b}[2J" (not a number)"#),
        ("٦", r#""٦" (not a number)"#),
        // Each is 6 when cut to 8, 32 or 64 bits.
        ("262", r#""262""#),
        ("4294967302", r#""4294967302""#),
        ("18446744073709551622", r#""184467440737"..."#),
        (&long, r#""666666666666"..."#),
    ] {
        let input = String::from_utf8(subject.ending_in(word)).unwrap();
        for line_end in ["\n", "\r\n", "\r"] {
            let start = format!("line {line}: found {shown}, expected ");
            subject.refuses(input.replace('\n', line_end), &start);
        }
    }
}

pub fn bytes_that_do_not_decode_are_named(subject: &Subject) {
    let line = subject.sample.lines().count();
    let start = format!("line {line}: found \"6\u{fffd}\" (some bytes are not UTF-8)");
    subject.refuses(subject.ending_in(b"6\xa0"), &start);
    subject.refuses(
        b"\x80\x81",
        "found no numbers at the start of a line (some bytes are not UTF-8)",
    );
}

pub fn utf16_is_refused_until_the_manuals_command_converts_it(subject: &Subject) {
    let manual = fs::read_to_string("docs/input.md").unwrap();
    let mut quoted = manual.split('`');
    let command = quoted.find(|words| words.starts_with("iconv ")).unwrap();
    let text = format!("\u{feff}{}", subject.sample.replace('\n', "\r\n"));
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
        for with_or_without_mark in [&saved, &saved[2..]] {
            let message = "found a zero byte, as in UTF-16, expected UTF-8";
            subject.refuses(with_or_without_mark, message);
        }
        let folder = Scratch::temporary().unwrap();
        fs::write(folder.join("case.in"), saved).unwrap();
        let mut shell = Command::new("/bin/sh");
        finish(shell.args(["-c", command]).current_dir(&*folder)).exits(0);
        let converted = fs::read(folder.join("case.in")).unwrap();
        assert_eq!(
            run(subject.name, converted),
            Outcome::answer(subject.answer)
        );
    }
}

pub fn damaged_input_gives_an_answer_or_one_line(subject: &Subject) {
    let (mut random, stress) = (Random::new(3), knowledge(subject.name).stress.unwrap());
    let (mut answered, mut refused) = (0, 0);
    for round in 0..30_000 {
        let clean = (stress.generate)(&mut random, round / 2, subject.sets[round % 2]);
        let mut input = match random.below(8) {
            0 => (0..random.below(60))
                .map(|_| random.below(256) as u8)
                .collect(),
            1..=3 => disguise(&mut random, &clean),
            _ => clean.into_bytes(),
        };
        for _ in 0..=random.below(3) {
            let start = random.below(input.len() + 1);
            let end = input.len().min(start + random.below(3));
            let bytes = [random.pick(b"0123456789 \n\r-"), random.below(256) as u8];
            input.splice(start..end, bytes[..random.below(3)].iter().copied());
        }
        match (subject.solve)(&input) {
            Ok(answer) => {
                answered += 1;
                let well_formed = answer.bytes().all(|byte| b"0123456789 \n".contains(&byte));
                assert!(
                    well_formed && answer.ends_with('\n'),
                    "{}",
                    input.escape_ascii()
                );
            }
            Err(message) => {
                refused += 1;
                let one_short_line = message.len() < 300 && !message.contains(char::is_control);
                assert!(one_short_line, "{} gave {message:?}", input.escape_ascii());
            }
        }
        if round % 300 == 0 {
            let outcome = run(subject.name, &input);
            match (subject.solve)(&input) {
                Ok(answer) => assert_eq!(outcome.exits(0).stdout, answer),
                Err(why) => {
                    assert_eq!(
                        outcome,
                        Outcome::refusal(&format!("{}: {why}", subject.name))
                    )
                }
            }
        }
    }
    assert!(
        answered > 1000 && refused > 1000,
        "{answered} answered, {refused} refused"
    );
}

pub fn the_size_limit_is_exact(subject: &Subject) {
    let mut input = subject.sample.as_bytes().to_vec();
    input.resize(subject.max_mib << 20, b' ');
    assert_eq!(run(subject.name, &input), Outcome::answer(subject.answer));
    input.push(b' ');
    let too_big = Outcome::refusal(&format!(
        "{}: the input is over {} MiB",
        subject.name, subject.max_mib
    ));
    assert_eq!(run(subject.name, &input), too_big);
    assert_eq!(reading(subject, "/dev/zero"), too_big, "an endless input");
}

pub fn unreadable_input_is_an_error(subject: &Subject) {
    reading(subject, "src")
        .exits(1)
        .says(&format!("{}: cannot read: ", subject.name));
}

fn reading(subject: &Subject, path: &str) -> Outcome {
    let (folder, mut command) = (
        Scratch::temporary().unwrap(),
        Command::new(binary(subject.name)),
    );
    finish(
        command
            .current_dir(&*folder)
            .stdin(File::open(path).unwrap()),
    )
}

pub fn a_failed_write_is_an_error_but_a_closed_pipe_is_not(subject: &Subject) {
    // Shut down rather than dropped: a process that another test forks may hold a copy.
    let (writer, _reader) = UnixStream::pair().unwrap();
    writer.shutdown(std::net::Shutdown::Write).unwrap();
    let closed = std::os::fd::OwnedFd::from(writer);
    assert_eq!(
        run_into(subject.name, subject.sample, closed),
        Outcome::answer("")
    );
    if cfg!(target_os = "linux") {
        let full = fs::OpenOptions::new()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let message = format!("{}: cannot write the output: No space left", subject.name);
        run_into(subject.name, subject.sample, full)
            .exits(1)
            .says(&message);
    }
}

pub fn arguments_give_usage(subject: &Subject) {
    let help = run_with(subject.name, &["--help"], "");
    assert!(help
        .exits(0)
        .stdout
        .starts_with(&format!("usage: {}", subject.name)));
    assert_eq!(help.stderr, "");
    let wrong = run_with(subject.name, &["input.txt"], subject.sample);
    assert!(wrong
        .exits(2)
        .says("input.txt")
        .stderr
        .ends_with(&help.stdout));
    assert_eq!(wrong.stdout, "");
    assert_eq!(
        run_with(subject.name, &["-"], subject.sample),
        Outcome::answer(subject.answer)
    );
}

/// The brute force reads only clean input, so it has nothing to say about some cases.
pub fn the_brute_force_agrees_with_the_cases(subject: &Subject) {
    let (brute, mut agreed) = (knowledge(subject.name).stress.unwrap().brute, 0);
    for case in Sets::of(subject.name).unwrap().all_cases() {
        let test = case.load().unwrap();
        if test.is_refusal {
            continue;
        }
        if let Some(answer) = brute(&String::from_utf8_lossy(&test.input)) {
            let comparison = compare_lines(&test.expected, answer.as_bytes());
            assert_eq!(comparison, Comparison::Same, "{}", case.input.display());
            agreed += 1;
        }
    }
    assert!(agreed >= 12, "only {agreed} cases were checked");
}
