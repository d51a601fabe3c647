//! Every setting: its name, the make targets that take it, and the field that its value fills.

use super::values::Field::{self, *};
use super::Settings;

type FieldOf = fn(&mut Settings) -> Field;

#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    targets: &'static str,
    pub field: FieldOf,
}

const ANY: &str = "run test practice stress answers new receive portable bench";
const FEEDS: &str = "run test practice stress answers new";
const BUILDS: &str = "run test practice stress answers";
const SUBMITS: &str = "run practice stress answers";
const LIMITS: &str = "test practice stress answers";
const GRADES: &str = "test practice stress";

/// These choose a problem or have nothing to do with one, so no `settings.txt` holds them.
pub const ONLY_TYPED: &[Setting] = &[
    row("P", ANY, |to| Name(&mut to.problem)),
    row("RUSTC_OLD", "portable", |to| Program(&mut to.old_rustc)),
    row("PORT", "receive", |to| Port(&mut to.port)),
];

pub const STORABLE: &[Setting] = &[
    row("IN", "run", |to| FileOrDash(&mut to.input)),
    row("SRC", SUBMITS, |to| File(&mut to.source)),
    row("SET", SUBMITS, |to| Set(&mut to.set)),
    row("CASE", "practice", |to| Case(&mut to.case)),
    row("STOP", "practice", |to| Switch(&mut to.stop)),
    row("IO", FEEDS, |to| Channel(&mut to.io)),
    row("INFILE", FEEDS, |to| FileName(&mut to.input_file)),
    row("OUTFILE", FEEDS, |to| FileName(&mut to.output_file)),
    row("TL", LIMITS, |to| Seconds(&mut to.time)),
    row("ML", BUILDS, |to| Megabytes(&mut to.memory)),
    row("OL", LIMITS, |to| Megabytes(&mut to.output)),
    row("STRICT", GRADES, |to| Switch(&mut to.strict)),
    row("COMPARE", GRADES, |to| Way(&mut to.compare)),
    row("EPS", GRADES, |to| ErrorBound(&mut to.eps)),
    row("CHECKER", GRADES, |to| File(&mut to.checker)),
    row("INTERACTOR", BUILDS, |to| File(&mut to.interactor)),
    row("PROTOCOL", GRADES, |to| Convention(&mut to.protocol)),
    row("FLAGS", SUBMITS, |to| Words(&mut to.flags)),
    row("CFLAGS", BUILDS, |to| Words(&mut to.c_flags)),
    row("CXXFLAGS", BUILDS, |to| Words(&mut to.cpp_flags)),
    row("CC", BUILDS, |to| Program(&mut to.cc)),
    row("CXX", BUILDS, |to| Program(&mut to.cxx)),
    row("PYTHON", BUILDS, |to| Program(&mut to.python)),
    row("COUNT", "stress", |to| Count(&mut to.count)),
    row("SEED", "stress", |to| Seed(&mut to.seed)),
    row("BRUTE", "stress", |to| File(&mut to.brute)),
    row("GEN", "stress", |to| File(&mut to.generator)),
];

const fn row(name: &'static str, targets: &'static str, field: FieldOf) -> Setting {
    Setting {
        name,
        targets,
        field,
    }
}

pub fn all() -> impl Iterator<Item = &'static Setting> {
    ONLY_TYPED.iter().chain(STORABLE)
}

impl Setting {
    pub fn is_taken_by(&self, target: &str) -> bool {
        self.targets.split(' ').any(|listed| listed == target)
    }
}
