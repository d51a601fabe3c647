//! All the tests but those of the cases, which are in `tests/cases.rs`.
//! `make test P=clocks` runs `every_problem`, narrowed, and the module of that name.

#[clippy::msrv = "1.85"]
#[path = "../practice/judge/mod.rs"]
pub mod judge;
#[clippy::msrv = "1.85"]
#[path = "../problems/mod.rs"]
pub mod problems;

#[clippy::msrv = "1.85"]
mod added_problems;
#[clippy::msrv = "1.85"]
pub mod clocks;
#[clippy::msrv = "1.85"]
mod every_problem;
#[clippy::msrv = "1.85"]
mod install;
#[clippy::msrv = "1.85"]
mod lint;
#[clippy::msrv = "1.85"]
mod reader;
#[clippy::msrv = "1.85"]
pub mod slide_unlock;
#[clippy::msrv = "1.85"]
mod support;
#[clippy::msrv = "1.85"]
mod targets;
#[clippy::msrv = "1.85"]
mod titles;
