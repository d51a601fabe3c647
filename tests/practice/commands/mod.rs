//! The make targets. Each says whether all went well, or why it could not run.

mod answers;
mod bench;
mod doubts;
mod new;
mod practice;
mod receive;
mod run;
mod stress;
mod submission;
mod summary;
mod table;
mod test;
mod warnings;
mod wordings;

use crate::judge::files::Result;
use crate::judge::report::to_stderr;
use crate::settings::{Settings, Target};

pub fn carry_out(name: &str) -> Result<bool> {
    // These two are no targets: `tests/cases.rs` asks for one, and the Makefile for the other.
    match name {
        "judge" => {
            let findings = test::judge(&Settings::typed(Target::Test, &|_| None)?)?;
            return Ok(findings.failed.is_empty());
        }
        "stress-uses-a-module" => return Ok(stress::uses_a_module()),
        _ => {}
    }
    let target = Target::named(name).ok_or("no such target; `make help` lists them")?;
    let settings = Settings::from_command_line(target)?;
    for note in &settings.notes {
        to_stderr(format!("make {name}: {note}"));
    }
    match target {
        Target::Run => run::run(&settings.for_chosen_problem()?),
        Target::Practice => practice::practice(&settings.for_chosen_problem()?),
        Target::Stress => stress::stress(&settings.for_chosen_problem()?),
        Target::Test | Target::TestAll => test::test(&settings, &format!("make {name}")),
        Target::Prove => test::slow::prove(),
        Target::Portable => test::slow::portable(&settings),
        Target::Answers => answers::answers(&settings.for_chosen_problem()?),
        Target::Receive => receive::receive(&settings),
        Target::New => new::new(&settings),
        Target::Bench => bench::bench(&settings),
    }
}
