//! `make stress`: tries a submission against a brute force, and makes a failure small.

mod oracle;

use super::submission::{self, Doubts, Submission};
use crate::judge::report::{counted, progress, say, say_marked};
use crate::judge::verdict::{Judge, Trial};
use crate::judge::{checker, create_folder, explain, sets::Sets, shell, sys, write, Result};
use crate::problems::knowledge;
use crate::settings::Settings;
use oracle::{Brute, Generator, ModuleInputs};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Without `COUNT`, whichever comes first.
const USUAL_COUNT: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(25);

/// After a failure, `GEN` is asked for so many more inputs: the most if there is time.
const FEWEST_MORE: usize = 20;
const MOST_MORE: usize = 500;
const TIME_FOR_MORE: Duration = Duration::from_secs(5);

pub fn stress(settings: &Settings) -> Result<bool> {
    oracle::check(settings)?;
    let Some(submission) = Submission::build(settings)? else {
        return Ok(false);
    };
    let seed = settings.seed.unwrap_or(1);
    let mut search = Search {
        settings,
        judge: submission.judge(settings),
        generator: Generator::new(settings, seed, submission.limits)?,
        brute: Brute::new(settings, submission.limits)?,
        doubts: Doubts::default(),
        passed: 0,
    };
    submission.say_limits();

    let outcome = search.first_failure();
    progress("");
    let tally = format!("{} passed (SEED={seed})", counted(search.passed, "input"));
    let all_passed = matches!(outcome, Ok(None));
    if all_passed {
        say_marked(&tally, true, "");
    } else {
        say(tally);
    }
    if let Some(failure) = outcome? {
        search.report(failure)?;
    }
    if let Generator::Program(inputs) = &search.generator {
        inputs.warn_of_repeats();
    }
    search.doubts.say(&submission.program)?;
    Ok(all_passed)
}

struct Search<'a> {
    settings: &'a Settings,
    judge: Judge<'a>,
    generator: Generator,
    brute: Brute,
    doubts: Doubts,
    passed: usize,
}

impl Search<'_> {
    fn first_failure(&mut self) -> Result<Option<Trial>> {
        let start = Instant::now();
        let count = self.settings.count;
        while self.passed < count.unwrap_or(USUAL_COUNT) {
            // Without `COUNT` there is no use in trying one input for ever.
            let is_enough = start.elapsed() > USUAL_TIME || self.generator.only_repeats_itself();
            if count.is_none() && is_enough {
                break;
            }
            progress(format!("{} passed", counted(self.passed, "input")));
            let input = self.generator.next_input(self.judge.problem)?;
            let trial = self.try_on(input)?;
            if !trial.passed() {
                return Ok(Some(trial));
            }
            self.passed += 1;
            self.doubts
                .note(&self.judge, &format!("input {}", self.passed), &trial);
        }
        Ok(None)
    }

    fn try_on(&self, input: Vec<u8>) -> Result<Trial> {
        let test = self.brute.solve(self.judge.problem, input)?;
        let trial = self.judge.try_on(test)?;
        if let (Some(checker), Some(_)) = (self.judge.checker, &trial.objection) {
            let answer = &trial.test.expected;
            if let Some(message) = checker::objection(checker, &trial.test.input, answer, answer)? {
                let culprit = self.brute.title();
                return Err(format!(
                    "the checker rejects the answer of {culprit} too: {}",
                    message.trim_end()
                ));
            }
        }
        Ok(trial)
    }

    /// Drops a piece at a time while the verdict stays, until none can go.
    fn shrink(&self, inputs: &ModuleInputs, failure: &mut Trial) -> Result<()> {
        let mut dropped = 0;
        let mut candidates = inputs.smaller(&failure.test.input).into_iter();
        while let Some(input) = candidates.next() {
            progress(format!("shrinking: {} dropped", counted(dropped, "piece")));
            let trial = self.try_on(input.into())?;
            if trial.verdict == failure.verdict {
                *failure = trial;
                dropped += 1;
                candidates = inputs.smaller(&failure.test.input).into_iter();
            }
        }
        Ok(())
    }

    /// Only its generator knows what an input may look like, so it is asked for more.
    fn look_for_shorter(&mut self, failure: &mut Trial) -> Result<()> {
        let start = Instant::now();
        for tried in 0..MOST_MORE {
            let is_enough = start.elapsed() > TIME_FOR_MORE || self.generator.only_repeats_itself();
            if tried >= FEWEST_MORE && is_enough {
                break;
            }
            let shortest = failure.test.input.len();
            progress(format!(
                "looking for a failure shorter than {}",
                counted(shortest, "byte")
            ));
            let input = self.generator.next_input(self.judge.problem)?;
            if input.len() < shortest {
                let trial = self.try_on(input)?;
                if !trial.passed() {
                    *failure = trial;
                }
            }
        }
        Ok(())
    }

    /// After Ctrl-C or an error, the smallest failure so far is still shown and saved.
    fn report(&mut self, mut failure: Trial) -> Result<()> {
        let (made_small, name) = match &self.generator {
            Generator::Module(inputs) => {
                let shrunk = self.shrink(inputs, &mut failure);
                let partly = if shrunk.is_ok() { "" } else { "partly " };
                (shrunk, format!("input {}, {partly}shrunk", self.passed + 1))
            }
            Generator::Program(_) => (
                self.look_for_shorter(&mut failure),
                "the shortest failing input".into(),
            ),
        };
        progress("");
        let judge = &self.judge;
        let replay = save(self.settings, &failure)?;
        explain::say_line(judge, &name, &failure);
        if let Ok(text) = explain::failure(judge, &failure, knowledge(judge.problem).diagnose) {
            say(text);
        }
        if failure.test.expected.is_empty() {
            say(format!(
                "warning: {} printed nothing, and may be the one at fault.",
                self.brute.title()
            ));
        }
        submission::show_compiler_warnings(judge.submission)?;
        say(format!("Saved with its answer. To replay it:\n{replay}"));

        let set = self.settings.set.as_deref();
        if sys::interruption().is_none() {
            let sets = Sets::of(judge.problem)?;
            if submission::passes_samples(judge, &sets, set)? == Some(false) {
                submission::suggest_set(judge, &sets, set)?;
            }
        }
        made_small
    }
}

/// Stores the input, its answer and the command that replays it, which is returned.
/// They are named after the input, so that one failure never replaces another.
fn save(settings: &Settings, failure: &Trial) -> Result<String> {
    let folder = Path::new("target/stress");
    create_folder(folder)?;
    let mut hasher = DefaultHasher::new();
    failure.test.input.hash(&mut hasher);
    let input: PathBuf = folder.join(format!(
        "{}-{:08x}.in",
        settings.problem,
        hasher.finish() as u32
    ));
    let same = settings.retyped();
    let replay = format!("make practice {same} CASE={}", shell::quote(&input));
    write(&input, &failure.test.input)?;
    write(&input.with_extension("out"), &failure.test.expected)?;
    write(&input.with_extension("replay"), format!("{replay}\n"))?;
    Ok(replay)
}
