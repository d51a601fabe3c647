//! Where stress gets its inputs and their answers: from the problem's module in
//! `tests/problems/`, or from the user's `GEN` and `BRUTE`, which win.

use crate::judge::cases::{with_lf, Test};
use crate::judge::helper::Helper;
use crate::judge::limits::Limits;
use crate::judge::report::{excerpt, say, section};
use crate::judge::workplace::{Io, Workplace};
use crate::judge::Result;
use crate::problems::{knowledge, random::Random, Stress};
use crate::settings::Settings;
use std::collections::HashSet;

/// Refuses settings that cannot work, before anything is compiled.
pub fn check(settings: &Settings) -> Result<()> {
    let problem = &settings.problem;
    let Some(module) = knowledge(problem).stress else {
        let lack = match (&settings.brute, &settings.generator) {
            (Some(_), Some(_)) => return Ok(()),
            (Some(_), None) => "no input generator. Name one with GEN=",
            (None, Some(_)) => "no brute force. Name one with BRUTE=",
            (None, None) => "no brute force and no input generator. Name them with BRUTE= and GEN=",
        };
        return Err(format!(
            "{problem} has {lack}, or add a module in tests/problems/{}/: see docs/stress.md",
            problem.replace('-', "_")
        ));
    };
    match &settings.set {
        Some(set) if settings.generator.is_none() && !module.sets.contains(&set.as_str()) => {
            let mut message = format!("no inputs can be generated for SET={set}: leave SET out");
            for other in module.sets {
                message += &format!(" or use SET={other}");
            }
            Err(message)
        }
        _ => Ok(()),
    }
}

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
    first: Vec<u8>,
    some_differ: bool,
}

pub struct ModuleInputs {
    module: Stress,
    set: Option<String>,
    random: Random,
    round: usize,
    tried: HashSet<String>,
}

impl Generator {
    pub fn new(settings: &Settings, seed: u64, limits: Limits) -> Result<Generator> {
        if let Some(source) = &settings.generator {
            let helper = Helper::build("generator", source, &settings.build, limits)?;
            return Ok(Generator::Program(Box::new(ProgramInputs {
                helper,
                next_seed: seed,
                count: 0,
                first: Vec::new(),
                some_differ: false,
            })));
        }
        Ok(Generator::Module(ModuleInputs {
            module: module_of(settings)?,
            set: settings.set.clone(),
            random: Random::new(seed),
            round: 0,
            tried: HashSet::new(),
        }))
    }

    pub fn next_input(&mut self, problem: &str) -> Result<Vec<u8>> {
        match self {
            Generator::Module(inputs) => Ok(inputs.next_input().into()),
            Generator::Program(inputs) => inputs.next_input(problem),
        }
    }

    pub fn only_repeats_itself(&self) -> bool {
        match self {
            Generator::Module(_) => false,
            Generator::Program(inputs) => !inputs.some_differ && inputs.count >= SUSPICIOUS_REPEATS,
        }
    }
}

impl ProgramInputs {
    fn next_input(&mut self, problem: &str) -> Result<Vec<u8>> {
        let helper = &self.helper;
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        let place = Workplace::new(problem, b"", Io::Stdin)?;
        let run = helper.run(&[seed.to_string().into()], &place)?;
        if !run.succeeded() {
            return Err(helper.fault(&format!(" on seed {seed}"), &run));
        }
        if run.stdout.is_empty() {
            return Err(format!("{} printed nothing on seed {seed}", helper.title));
        }

        if self.count == 0 {
            self.first = run.stdout.clone();
        }
        self.some_differ |= run.stdout != self.first;
        self.count += 1;
        Ok(run.stdout)
    }

    pub fn warn_of_repeats(&self) {
        if !self.some_differ && self.count > 1 {
            say(format!(
                "warning: {} printed the same input for all {} seeds.\n\
                 It should seed its random numbers with its first argument.",
                self.helper.title, self.count
            ));
        }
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

pub enum Brute {
    Module(Stress),
    Program(Box<Helper>),
}

impl Brute {
    pub fn new(settings: &Settings, limits: Limits) -> Result<Brute> {
        match &settings.brute {
            Some(source) => {
                let helper = Helper::build("brute force", source, &settings.build, limits)?;
                Ok(Brute::Program(Box::new(helper)))
            }
            None => Ok(Brute::Module(module_of(settings)?)),
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Brute::Module(_) => "the brute force in tests/problems/",
            Brute::Program(helper) => &helper.title,
        }
    }

    /// The input with its right answer.
    pub fn solve(&self, problem: &str, input: Vec<u8>) -> Result<Test> {
        let with_input = |error: String| {
            let shown = section("the generated input", &excerpt(&input, (1, 1)));
            format!("{error}\n{}", shown.trim_end())
        };
        let expected = match self {
            Brute::Module(module) => match (module.brute)(&String::from_utf8_lossy(&input)) {
                Some(answer) => answer.into(),
                None => {
                    let blame = "refuses an input as malformed: check the generator";
                    return Err(with_input(format!("{} {blame}", self.title())));
                }
            },
            Brute::Program(helper) => {
                let place = Workplace::new(problem, &input, Io::Both)?;
                let run = helper.run(&[], &place)?;
                if !run.succeeded() {
                    return Err(with_input(helper.fault("", &run)));
                }
                with_lf(place.answer(&run.stdout)?)
            }
        };
        Ok(Test {
            input,
            expected,
            is_refusal: false,
        })
    }
}

fn module_of(settings: &Settings) -> Result<Stress> {
    let problem = &settings.problem;
    knowledge(problem)
        .stress
        .ok_or(format!("{problem} has no module in tests/problems/"))
}
