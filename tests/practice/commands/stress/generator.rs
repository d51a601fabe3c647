//! Where stress gets its inputs: from `GEN`, or else from the problem's module.

use crate::commands::submission::options;
use crate::judge::data::channels::Channels;
use crate::judge::files::hash_of;
use crate::judge::grade::helper::Helper;
use crate::judge::report::to_stdout;
use crate::judge::run::limits::Limits;
use crate::judge::run::workplace::Workplace;
use crate::judge::Result;
use crate::problems::{knowledge, random::Random, Stress};
use crate::settings::Settings;
use std::collections::HashSet;

pub enum Generator {
    Module(ModuleInputs),
    Program(Box<ProgramInputs>),
}

/// After this many equal inputs from the start, a generator is taken to ignore its seed.
const SUSPICIOUS_REPEATS: usize = 10;

pub struct ProgramInputs {
    helper: Helper,
    next_seed: u64,
    count: usize,
    /// A hash of each input so far.
    distinct: HashSet<u64>,
}

pub struct ModuleInputs {
    module: Stress,
    set: Option<String>,
    seed: u64,
    random: Random,
    round: usize,
    tried: HashSet<String>,
}

impl Generator {
    pub fn new(settings: &Settings, seed: u64, limits: Limits) -> Result<Generator> {
        if let Some(source) = &settings.generator {
            let helper = Helper::build("generator", source, &options(settings), limits)?;
            return Ok(Generator::Program(Box::new(ProgramInputs {
                helper,
                next_seed: seed,
                count: 0,
                distinct: HashSet::new(),
            })));
        }
        let module = knowledge(&settings.problem).stress;
        Ok(Generator::Module(ModuleInputs {
            module: module.ok_or("the problem has no module in tests/problems/")?,
            set: settings.set.clone(),
            seed,
            random: Random::new(seed),
            round: 0,
            tried: HashSet::new(),
        }))
    }

    pub fn next_input(&mut self) -> Result<Vec<u8>> {
        match self {
            Generator::Module(inputs) => Ok(inputs.next_input().into()),
            Generator::Program(inputs) => inputs.next_input(),
        }
    }

    /// How to get the last input again. It was this far from the start.
    pub fn origin_of_last(&self, number: usize) -> String {
        match self {
            Generator::Module(inputs) => format!("input {number} of SEED={}", inputs.seed),
            Generator::Program(inputs) => format!("seed {}", inputs.next_seed.wrapping_sub(1)),
        }
    }

    pub fn only_repeats_itself(&self) -> bool {
        match self {
            Generator::Module(_) => false,
            Generator::Program(inputs) => {
                inputs.distinct.len() == 1 && inputs.count >= SUSPICIOUS_REPEATS
            }
        }
    }
}

impl ProgramInputs {
    fn next_input(&mut self) -> Result<Vec<u8>> {
        let helper = &self.helper;
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        let place = Workplace::new(Channels::STREAMS, b"")?;
        let run = helper.run(&[seed.to_string().into()], &place)?;
        helper.check_success(&format!(" on seed {seed}"), &run)?;
        if run.stdout.is_empty() {
            return Err(format!("{} printed nothing on seed {seed}", helper.title));
        }

        self.distinct.insert(hash_of(&run.stdout));
        self.count += 1;
        Ok(run.stdout)
    }

    pub fn warn_of_repeats(&self) {
        let (distinct, count) = (self.distinct.len(), self.count);
        if count < 2 || distinct > count / 2 {
            return;
        }
        let title = &self.helper.title;
        let same = match distinct {
            1 => format!(": it printed the same input for all {count} seeds"),
            _ => String::new(),
        };
        to_stdout(format!(
            "warning: only {distinct} of {count} inputs from {title} were distinct{same}.\n\
             It should seed its random numbers with its first argument, and vary enough."
        ));
    }
}

impl ModuleInputs {
    /// The smallest sizes soon run out of new inputs; a repeat is the last resort.
    fn next_input(&mut self) -> String {
        let mut input = String::new();
        for _ in 0..20 {
            input = (self.module.generate)(&mut self.random, self.round, self.set.as_deref());
            self.round += 1;
            if self.tried.insert(input.clone()) {
                break;
            }
        }
        input
    }

    /// Every allowed input that is one piece smaller.
    pub fn smaller(&self, input: &[u8]) -> Vec<String> {
        (self.module.smaller)(&String::from_utf8_lossy(input), self.set.as_deref())
    }
}
