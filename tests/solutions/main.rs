//! The checks of our two solutions that go beyond their cases: every input, the readers,
//! and the judges' compilers. `make test-all` runs them.

#[path = "../practice/judge/mod.rs"]
pub mod judge;
#[path = "../problems/mod.rs"]
pub mod problems;
#[path = "../support/mod.rs"]
pub mod support;

pub mod bare;
pub mod binaries;
pub mod clocks;
mod old_compiler;
pub mod reader;
pub mod slide_unlock;
pub mod titles;
