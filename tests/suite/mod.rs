//! `make test P=name` runs `every_problem`, narrowed, and the module of that name.

pub mod clocks;
mod every_problem;
mod install;
mod reader;
pub mod slide_unlock;
mod support;
mod targets;
mod titles;
