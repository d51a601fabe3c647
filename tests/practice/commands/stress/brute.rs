//! Where stress gets its answers: from `BRUTE`, or else from the problem's module.

use crate::commands::submission::options;
use crate::judge::data::cases::{with_lf, Contents};
use crate::judge::data::channels::{Channels, Io};
use crate::judge::grade::helper::Helper;
use crate::judge::report::from_the_top;
use crate::judge::run::limits::Limits;
use crate::judge::run::workplace::Workplace;
use crate::judge::Result;
use crate::problems::{knowledge, Stress};
use crate::settings::Settings;

const IN_A_MODULE: &str = "the brute force in tests/problems/";

pub enum Brute {
    Module(Stress),
    Program(Box<Helper>),
    /// A checker or an interactor decides alone.
    Nobody,
}

impl Brute {
    pub fn new(settings: &Settings, limits: Limits) -> Result<Brute> {
        match &settings.brute {
            Some(source) => {
                let helper = Helper::build("brute force", source, &options(settings), limits)?;
                Ok(Brute::Program(Box::new(helper)))
            }
            None => Ok(knowledge(&settings.problem)
                .stress
                .map_or(Brute::Nobody, Brute::Module)),
        }
    }

    pub fn title(&self) -> Option<&str> {
        match self {
            Brute::Module(_) => Some(IN_A_MODULE),
            Brute::Program(helper) => Some(&helper.title),
            Brute::Nobody => None,
        }
    }

    /// The input with its right answer.
    pub fn solve(&self, channels: &Channels, input: Vec<u8>) -> Result<Contents> {
        let with_input = |error: String| {
            let shown = from_the_top("the generated input", &input);
            format!("{error}\n{}", shown.trim_end())
        };
        let expected = match self {
            Brute::Nobody => Vec::new(),
            Brute::Module(module) => match (module.brute)(&String::from_utf8_lossy(&input)) {
                Some(answer) => answer.into(),
                None => {
                    let blame = "refuses an input as malformed: check the generator";
                    return Err(with_input(format!("{IN_A_MODULE} {blame}")));
                }
            },
            Brute::Program(helper) => {
                let place = Workplace::new(channels.with(Io::Both), &input)?;
                let run = helper.run(&[], &place)?;
                helper.check_success("", &run).map_err(with_input)?;
                with_lf(place.answer(&run.stdout)?)
            }
        };
        Ok(Contents {
            input,
            expected,
            is_refusal: false,
            has_answer: self.title().is_some(),
        })
    }
}
