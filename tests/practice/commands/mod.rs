//! The make targets. Each says whether all went well, or why it could not run.

mod answers;
mod bench;
mod cargo;
mod new;
mod practice;
mod receive;
mod run;
mod stress;
mod submission;
mod summary;
mod test;
mod warnings;

use crate::judge::files::Result;
use crate::judge::report::to_stderr;
use crate::settings::Settings;

pub fn carry_out(target: &str) -> Result<bool> {
    // The tests hand a problem to `judge` with the settings that they were given.
    let typed_for = if target == "judge" { "test" } else { target };
    let settings = Settings::from_command_line(typed_for)?;
    for note in &settings.notes {
        to_stderr(format!("make {target}: {note}"));
    }
    let of_the_problem = || settings.for_problem(&settings.chosen_problem()?);
    match target {
        "run" => run::run(&of_the_problem()?),
        "practice" => practice::practice(&of_the_problem()?),
        "stress" => stress::stress(&of_the_problem()?),
        "test" => test::test(&settings),
        "judge" => test::judge(of_the_problem()?),
        "prove" => test::prove(&settings),
        "portable" => test::portable(&settings),
        "answers" => answers::answers(&of_the_problem()?),
        "receive" => receive::receive(&settings),
        "new" => new::new(&settings),
        "bench" => bench::bench(&settings),
        _ => Err("no such target; `make help` lists them".into()),
    }
}
