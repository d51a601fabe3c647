//! Every setting: its name, the make targets that take it, and how its value is stored.

use super::target::Target::{self, *};
use super::values::{self, Value};
use super::Settings;
use crate::judge::files::Result;

type Store = fn(&mut Settings, &Value) -> Result<()>;

#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    targets: &'static [Target],
    pub store: Store,
}

const ANY: &[Target] = &[
    Run, Test, TestAll, Practice, Stress, Answers, New, Receive, Portable, Bench,
];
const FEEDS: &[Target] = &[Run, Test, TestAll, Practice, Stress, Answers, New];
const BUILDS: &[Target] = &[Run, Test, TestAll, Practice, Stress, Answers];
const SOURCES: &[Target] = &[Run, Practice, Stress, Answers, New];
const SUBMITS: &[Target] = &[Run, Practice, Stress, Answers];
const DEBUGS: &[Target] = &[Run, Practice, Stress];
const LIMITS: &[Target] = &[Test, TestAll, Practice, Stress, Answers, New];
const RULINGS: &[Target] = &[Run, Test, TestAll, Practice, Stress, New];
const GRADES: &[Target] = &[Test, TestAll, Practice, Stress, New];

/// These choose a problem or have nothing to do with one, so no `settings.txt` holds them.
#[rustfmt::skip]
pub const ONLY_TYPED: &[Setting] = &[
    row("P",          ANY,         |to, value| value.name().map(|name| to.problem = name)),
    row("RUSTC_OLD",  &[Portable], |to, value| put(&mut to.old_rustc, value.program())),
    row("PORT",       &[Receive],  |to, value| put(&mut to.port, value.parse(values::port))),
];

#[rustfmt::skip]
pub const STORABLE: &[Setting] = &[
    row("IN",         &[Run],      |to, value| put(&mut to.input, value.file_or_dash())),
    row("SRC",        SOURCES,     |to, value| put(&mut to.source, value.file())),
    row("SET",        SUBMITS,     |to, value| put(&mut to.set, value.parse(values::set))),
    row("CASE",       &[Practice], |to, value| put(&mut to.case, value.case())),
    row("STOP",       &[Practice], |to, value| put(&mut to.stop, value.parse(values::switch))),
    row("DEBUG",      DEBUGS,      |to, value| put(&mut to.debug, value.parse(values::switch))),
    row("IO",         FEEDS,       |to, value| put(&mut to.io, value.parse(values::io))),
    row("INFILE",     FEEDS,       |to, value| put(&mut to.input_file, value.parse(values::file_name))),
    row("OUTFILE",    FEEDS,       |to, value| put(&mut to.output_file, value.parse(values::file_name))),
    row("TL",         FEEDS,       |to, value| put(&mut to.time, value.parse(values::seconds))),
    row("ML",         FEEDS,       |to, value| put(&mut to.memory, value.parse(values::megabytes))),
    row("OL",         LIMITS,      |to, value| put(&mut to.output, value.parse(values::megabytes))),
    row("STRICT",     GRADES,      |to, value| put(&mut to.strict, value.parse(values::switch))),
    row("COMPARE",    GRADES,      |to, value| put(&mut to.compare, value.parse(values::compare))),
    row("EPS",        GRADES,      |to, value| put(&mut to.eps, value.parse(values::error_bound))),
    row("CHECKER",    GRADES,      |to, value| put(&mut to.checker, value.file())),
    row("INTERACTOR", FEEDS,       |to, value| put(&mut to.interactor, value.file())),
    row("PROTOCOL",   RULINGS,     |to, value| put(&mut to.protocol, value.parse(values::protocol))),
    row("FLAGS",      SUBMITS,     |to, value| put(&mut to.flags, value.flags())),
    row("CFLAGS",     BUILDS,      |to, value| put(&mut to.c_flags, value.flags())),
    row("CXXFLAGS",   BUILDS,      |to, value| put(&mut to.cpp_flags, value.flags())),
    row("RUSTC",      BUILDS,      |to, value| put(&mut to.rustc, value.program())),
    row("CC",         BUILDS,      |to, value| put(&mut to.cc, value.program())),
    row("CXX",        BUILDS,      |to, value| put(&mut to.cxx, value.program())),
    row("PYTHON",     BUILDS,      |to, value| put(&mut to.python, value.program())),
    row("COUNT",      &[Stress],   |to, value| put(&mut to.count, value.parse(values::count))),
    row("SEED",       &[Stress],   |to, value| put(&mut to.seed, value.parse(values::seed))),
    row("BRUTE",      &[Stress],   |to, value| put(&mut to.brute, value.file())),
    row("GEN",        &[Stress],   |to, value| put(&mut to.generator, value.file())),
];

const fn row(name: &'static str, targets: &'static [Target], store: Store) -> Setting {
    Setting {
        name,
        targets,
        store,
    }
}

fn put<T>(field: &mut Option<T>, parsed: Result<T>) -> Result<()> {
    *field = Some(parsed?);
    Ok(())
}

pub fn all() -> impl Iterator<Item = &'static Setting> {
    ONLY_TYPED.iter().chain(STORABLE)
}

impl Setting {
    pub fn is_taken_by(&self, target: Target) -> bool {
        self.targets.contains(&target)
    }
}
