//! The make targets. Each says whether all went well, or why it could not run.

mod bench;
mod guest;
mod new;
mod practice;
mod run;
mod settings;
mod stress;
mod test;

use crate::judge::Result;

pub fn carry_out(target: &str) -> Result<bool> {
    let (command, takes): (fn() -> Result<bool>, _) = match target {
        "run" => (run::run, "P IN SRC FLAGS"),
        "test" => (test::test, "P"),
        "practice" => (practice::practice, "P SRC FLAGS SET IO TL ML STRICT CASE"),
        "stress" => (stress::stress, "P SRC FLAGS SET IO TL ML STRICT COUNT SEED"),
        "new" => (new::new, "P"),
        "prove" => (test::prove, ""),
        "portable" => (test::portable, "P RUSTC_OLD"),
        "bench" => (bench::bench, "P"),
        _ => return Err("no such target; `make help` lists them".into()),
    };
    for name in settings::given().filter(|name| !takes.split(' ').any(|taken| taken == name)) {
        eprintln!("make {target}: warning: {name} has no effect on this target");
    }
    command()
}
