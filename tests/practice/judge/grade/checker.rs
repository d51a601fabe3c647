//! `CHECKER`: asks a program whether an answer is right, by testlib's convention or Kattis's.
//! An interactor is called, and gives its word, in the same way.

use super::compare::Protocol;
use super::crash;
use super::helper::Helper;
use super::ruling::{Decision, Ruling, Score};
use crate::judge::data::cases::Contents;
use crate::judge::data::channels::Channels;
use crate::judge::files::{create_folder, read_text, write, Result};
use crate::judge::report::{section, tail};
use crate::judge::run::process::Run;
use crate::judge::run::workplace::Workplace;
use std::ffi::OsString;
use std::path::Path;

/// The files in a checker's working folder.
const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
const ANSWER: &str = "answer";
const FEEDBACK: &str = "feedback/";

const KATTIS_CODES: &str = "\nUnder PROTOCOL=kattis it must exit with 42 for AC, or 43 for WA.";
const PYTHONS_WA: &str =
    "\nAn uncaught exception is no verdict, and a printed trace looks like one.\n\
    To reject an answer, call sys.exit(\"why\"), and print no trace.";

pub struct Checker {
    pub helper: Helper,
    pub protocol: Protocol,
    /// Whether Kattis's `score.txt` holds a cost, so that less is better.
    pub minimises: bool,
}

impl Checker {
    /// Its ruling on a submission's answer. No scale of scores is known, but an answer that
    /// scores worse than the expected one is not full on any.
    pub fn judge(&self, case: &Contents, output: &[u8]) -> Result<Ruling> {
        let mut ruling = self.ask(case, output)?;
        if !ruling.accepts() || output == case.expected {
            return Ok(ruling);
        }
        let Some(points) = ruling.points() else {
            return Ok(ruling);
        };
        let is_a_cost = self.minimises && matches!(ruling.score, Some(Score::Unscaled(_)));
        let Some(expected) = self.points_of_the_expected_answer(case, is_a_cost) else {
            return Ok(ruling);
        };
        let is_worse = if is_a_cost {
            points > expected
        } else {
            points < expected
        };
        if is_worse {
            let remark =
                format!("(This answer scores {points}, and the expected answer {expected}.)");
            ruling.message = format!("{}\n{remark}", ruling.message.trim_end());
            ruling.decision = Decision::Rejected;
        }
        Ok(ruling)
    }

    /// The expected file may hold no whole answer, so the checker may fail on it or reject it.
    fn points_of_the_expected_answer(&self, case: &Contents, is_a_cost: bool) -> Option<f64> {
        let ruling = self.ask(case, &case.expected).ok()?;
        if is_a_cost && !ruling.accepts() {
            return None; // the 0 of a rejection would be the best cost of all
        }
        ruling.points()
    }

    pub fn ask(&self, case: &Contents, output: &[u8]) -> Result<Ruling> {
        let stdin = match self.protocol {
            Protocol::Testlib => &[],
            Protocol::Kattis => output,
        };
        let (place, arguments) = self.prepare(case, stdin)?;
        write(&place.folder.join(OUTPUT), output)?;
        let run = self.helper.run(&arguments, &place)?;
        self.ruling(&run, &place)
    }

    /// A folder for it to run in, and its arguments.
    pub fn prepare(&self, case: &Contents, stdin: &[u8]) -> Result<(Workplace, Vec<OsString>)> {
        let place = Workplace::new(Channels::STREAMS, stdin)?;
        write(&place.folder.join(INPUT), &case.input)?;
        write(&place.folder.join(ANSWER), &case.expected)?;
        create_folder(&place.folder.join(FEEDBACK))?;
        let names = match self.protocol {
            Protocol::Testlib => [INPUT, OUTPUT, ANSWER],
            Protocol::Kattis => [INPUT, ANSWER, FEEDBACK],
        };
        let arguments = names.map(|name| place.folder.join(name).into());
        Ok((place, arguments.into()))
    }

    /// What its run means. An error is one that no submission can have caused.
    pub fn ruling(&self, run: &Run, place: &Workplace) -> Result<Ruling> {
        if crash::javas_launcher_failed(run) {
            return Err(self.failure(run, place, "").message);
        }
        let has_failed = run.ending.exceeded.is_some() || crash::had_uncaught_exception(run);
        let Some(code) = run.ending.status.code().filter(|_| !has_failed) else {
            return Ok(self.failure(run, place, self.advice_on_a_crash(run)));
        };
        let ruling = match self.protocol {
            Protocol::Testlib => self.by_testlib(run, code, place)?,
            Protocol::Kattis => self.by_kattis(run, code, place)?,
        };
        // In Rust it may catch a panic in order to reject, but it cannot then accept.
        if ruling.accepts() && crash::reports_a_dead_thread(run) {
            return Ok(self.failure(run, place, ""));
        }
        Ok(ruling)
    }

    /// A checker in Python often rejects with `assert`, or by failing to read a number.
    fn advice_on_a_crash(&self, run: &Run) -> &'static str {
        match self.protocol {
            _ if !crash::has_pythons_traceback(run) => "",
            Protocol::Testlib => PYTHONS_WA,
            Protocol::Kattis => KATTIS_CODES,
        }
    }

    fn by_testlib(&self, run: &Run, code: i32, place: &Workplace) -> Result<Ruling> {
        let stderr = String::from_utf8_lossy(&run.stderr);
        let score = Score::of_testlib(&stderr, code);
        let decision = match (&score, code) {
            (Some(Score::FullPoints(_)), 0 | 7) | (None, 0) => Decision::Accepted,
            (Some(_), _) | (None, 1 | 2) => Decision::Rejected,
            (None, 42 | 43) => {
                let advice = "\nThat exit code is a Kattis validator's: add PROTOCOL=kattis.";
                return Err(self.failure(run, place, advice).message);
            }
            // testlib's way to say that the problem itself is at fault.
            (None, 3) if stderr.contains("FAIL") => {
                return Err(self.failure(run, place, "").message)
            }
            (None, _) => return Ok(self.failure(run, place, "")),
        };
        Ok(Ruling {
            decision,
            message: run.said(),
            score,
        })
    }

    fn by_kattis(&self, run: &Run, code: i32, place: &Workplace) -> Result<Ruling> {
        let feedback = place.folder.join(FEEDBACK);
        let text_of = |name| lines_of(&feedback.join(name));
        let score = Score::of_kattis(&text_of("score.txt"), &text_of("score_multiplier.txt"));
        let decision = match code {
            42 if feedback.join("nextpass.in").exists() => {
                return Err(format!(
                    "{} asks for another pass, by writing nextpass.in. \
                     Problems with several passes are not supported, so there is no verdict",
                    self.helper.title
                ));
            }
            42 if !matches!(score, Some(Score::Partial(_))) => Decision::Accepted,
            42 | 43 => Decision::Rejected,
            0 => return Err(self.failure(run, place, KATTIS_CODES).message),
            _ => return Ok(self.failure(run, place, KATTIS_CODES)),
        };
        Ok(Ruling {
            decision,
            message: messages_in(place) + &run.said(),
            score,
        })
    }

    fn failure(&self, run: &Run, place: &Workplace, advice: &str) -> Ruling {
        let mut message = self.helper.fault("", run);
        // Kattis's `judge_error` writes its reason as feedback, and then aborts.
        let feedback = messages_in(place);
        for (title, text) in [
            ("end of stdout", &run.stdout[..]),
            ("end of its feedback", feedback.as_bytes()),
        ] {
            if !text.trim_ascii().is_empty() {
                message += "\n";
                message += section(title, &tail(text)).trim_end();
            }
        }
        Ruling {
            decision: Decision::Failed,
            message: message + advice,
            score: None,
        }
    }
}

/// What a Kattis validator wrote to its folder for feedback.
fn messages_in(place: &Workplace) -> String {
    let feedback = place.folder.join(FEEDBACK);
    lines_of(&feedback.join("judgemessage.txt")) + &lines_of(&feedback.join("teammessage.txt"))
}

/// Each with its newline. A file that was not written has none.
fn lines_of(file: &Path) -> String {
    let text = read_text(file).unwrap_or_default();
    text.lines().map(|line| format!("{line}\n")).collect()
}
