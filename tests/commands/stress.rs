//! `make stress`: tries a solution against the brute force, and shrinks what it fails on.

use super::{guest, settings};
use crate::judge::compare::Likeness;
use crate::judge::report::{counted, paint, progress, say};
use crate::judge::verdict::{Judge, Trial};
use crate::judge::{cannot, explain, sys, write, Result};
use crate::problems::{knowledge, random::Random, Stress};
use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Without `COUNT`, whichever comes first.
const USUAL_COUNT: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(25);

pub fn stress() -> Result<bool> {
    let problem = settings::problem()?;
    let stress = knowledge(&problem).stress.ok_or(format!(
        "{problem} has no brute force and no input generator. Add brute.rs, generate.rs and \
         mod.rs in tests/problems/{}/, and name it in tests/problems/mod.rs: see \
         \"Adding a problem\" in docs/practice.md",
        problem.replace('-', "_")
    ))?;
    let set = settings::set();
    if let Some(set) = set.as_deref().filter(|set| !stress.sets.contains(set)) {
        let others: String = stress
            .sets
            .iter()
            .map(|set| format!(" or use SET={set}"))
            .collect();
        return Err(format!(
            "no inputs can be generated for SET={set}: leave SET out{others}"
        ));
    }
    let count = settings::parsed("COUNT", "a whole number above 0", |n| (n > 0).then_some(n))?;
    let seed = settings::parsed("SEED", "a whole number from 0 on", Some)?.unwrap_or(1);
    guest::with_judge(&problem, |&judge| {
        Search {
            judge,
            stress,
            set: set.as_deref(),
        }
        .run(count, seed)
    })
}

struct Search<'a> {
    judge: Judge<'a>,
    stress: Stress,
    set: Option<&'a str>,
}

impl Search<'_> {
    fn run(&self, count: Option<usize>, seed: u64) -> Result<bool> {
        let (start, mut random, mut tried) = (Instant::now(), Random::new(seed), HashSet::new());
        let (mut passed, mut blemishes) = (0, BTreeSet::new());
        let tally = |passed| format!("{} passed (SEED={seed})", counted(passed, "input"));
        let mut round = 0..;
        while passed < count.unwrap_or(USUAL_COUNT)
            && (count.is_some() || start.elapsed() < USUAL_TIME)
        {
            progress(tally(passed));
            // The smallest sizes soon run out of new inputs; a repeat is the last resort.
            let mut input = String::new();
            for round in round.by_ref().take(20) {
                input = (self.stress.generate)(&mut random, round, self.set);
                if tried.insert(input.clone()) {
                    break;
                }
            }
            let trial = self.try_on(input);
            if !trial.as_ref().is_ok_and(Trial::passed) {
                progress("");
                say(tally(passed));
                self.report(passed + 1, trial?)?;
                return Ok(false);
            }
            if let Likeness::Blemished(found) = trial?.likeness {
                blemishes.extend(found);
            }
            passed += 1;
        }
        progress("");
        say(paint(&tally(passed), true));
        explain::warn_of(blemishes);
        Ok(true)
    }

    fn try_on(&self, input: String) -> Result<Trial> {
        let refused = || format!("the brute force refuses the generated input {input:?}");
        let expected = (self.stress.brute)(&input).ok_or_else(refused)?;
        self.judge.try_on(input.into(), expected.into())
    }

    /// Drops a piece at a time while the verdict stays, until none can go.
    fn shrink(&self, failure: &mut Trial) -> Result<()> {
        'smaller: for dropped in 0.. {
            progress(format!("shrinking: {} dropped", counted(dropped, "piece")));
            for input in (self.stress.smaller)(&String::from_utf8_lossy(&failure.input), self.set) {
                let trial = self.try_on(input)?;
                if trial.verdict == failure.verdict {
                    *failure = trial;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(())
    }

    /// Ctrl-C during a slow shrink still shows and saves the smallest failure so far.
    fn report(&self, number: usize, mut failure: Trial) -> Result<()> {
        let judge = &self.judge;
        let shrunk = self.shrink(&mut failure);
        progress("");
        let saved = save(judge.problem, &failure)?;
        let partly = if shrunk.is_ok() { "" } else { "partly " };
        say(explain::line(
            judge,
            &format!("input {number}, {partly}shrunk"),
            &failure,
        ));
        if let Ok(explanation) =
            explain::failure(judge, &failure, knowledge(judge.problem).diagnose)
        {
            say(explanation);
        }
        guest::show_warnings(judge);
        let same = settings::retyped(&["P", "SRC", "FLAGS", "IO", "TL", "ML", "STRICT"]);
        say(format!(
            "Saved with its answer. To replay it:\nmake practice{same} CASE={}",
            saved.display()
        ));
        if sys::interruption().is_none() && guest::passes_samples(judge, self.set)? == Some(false) {
            guest::suggest_set(judge, self.set)?;
        }
        shrunk
    }
}

/// Named after the input, so that one failure never replaces another.
fn save(problem: &str, failure: &Trial) -> Result<PathBuf> {
    let (folder, mut hasher) = (Path::new("target/stress"), DefaultHasher::new());
    std::fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    failure.input.hash(&mut hasher);
    let path = folder.join(format!("{problem}-{:08x}.in", hasher.finish() as u32));
    write(&path, &failure.input)?;
    write(&path.with_extension("out"), &failure.expected)?;
    Ok(path)
}
