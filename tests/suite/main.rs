//! All the tests but those of the cases, which are in `tests/cases.rs`.
//! `make test P=clocks` runs `every_problem`, narrowed, and the module of that name.

#[path = "../practice/judge/mod.rs"]
pub mod judge;
#[path = "../problems/mod.rs"]
pub mod problems;
#[path = "../practice/settings/mod.rs"]
pub mod settings;
#[path = "../practice/commands/receive"]
pub mod receive {
    pub mod http;
    pub mod json;
    pub mod name;
    pub mod problem;
}

mod added_problems;
pub mod clocks;
mod every_problem;
mod install;
mod lint;
pub(crate) mod reader;
pub mod slide_unlock;
pub(crate) mod support;
mod tables;
pub(crate) mod targets;
mod titles;
