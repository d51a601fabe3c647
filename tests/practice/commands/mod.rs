//! The make targets. Each says whether all went well, or why it could not run.

mod bench;
mod cargo;
mod new;
mod practice;
mod run;
mod stress;
mod submission;
mod test;

use crate::judge::report::tell;
use crate::judge::Result;
use crate::settings::Settings;
use std::ffi::OsString;

pub fn carry_out(target: &str, arguments: &[OsString]) -> Result<bool> {
    let settings = Settings::from_command_line(target)?;
    for note in &settings.notes {
        tell(format!("make {target}: {note}"));
    }
    let of_the_problem = || settings.for_problem(&settings.chosen_problem()?);
    match target {
        "run" => run::run(&of_the_problem()?),
        "practice" => practice::practice(&of_the_problem()?),
        "stress" => stress::stress(&of_the_problem()?),
        "test" => test::test(&settings),
        "check" => test::check(&of_the_problem()?, arguments),
        "prove" => test::prove(),
        "portable" => test::portable(&settings),
        "new" => new::new(&settings),
        "bench" => bench::bench(&settings),
        _ => Err("no such target; `make help` lists them".into()),
    }
}
