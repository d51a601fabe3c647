//! Where stress gets its answers: from `BRUTE`, or else from the problem's module.

use crate::commands::submission::options;
use crate::judge::data::cases::{with_lf, Contents};
use crate::judge::data::channels::{Channels, Io};
use crate::judge::grade::helper::Helper;
use crate::judge::report::{excerpt, section};
use crate::judge::run::limits::Limits;
use crate::judge::run::workplace::Workplace;
use crate::judge::Result;
use crate::problems::Stress;
use crate::settings::Settings;

pub enum Brute {
    Module(Stress),
    Program(Box<Helper>),
}

impl Brute {
    pub fn new(settings: &Settings, limits: Limits) -> Result<Brute> {
        match &settings.brute {
            Some(source) => {
                let helper = Helper::build("brute force", source, &options(settings), limits)?;
                Ok(Brute::Program(Box::new(helper)))
            }
            None => Ok(Brute::Module(super::module_of(settings)?)),
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Brute::Module(_) => "the brute force in tests/problems/",
            Brute::Program(helper) => &helper.title,
        }
    }

    /// The input with its right answer.
    pub fn solve(&self, channels: &Channels, input: Vec<u8>) -> Result<Contents> {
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
                let place = Workplace::new(channels.with(Io::Both), &input)?;
                let run = helper.run(&[], &place)?;
                if !run.succeeded() {
                    return Err(with_input(helper.fault("", &run)));
                }
                with_lf(place.answer(&run.stdout)?)
            }
        };
        Ok(Contents {
            input,
            expected,
            is_refusal: false,
        })
    }
}
