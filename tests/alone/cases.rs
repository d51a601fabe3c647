//! `tests/cases.rs` as an example, which cargo tests without building all of `src/bin/`.

#![cfg(test)]

#[path = "../cases.rs"]
pub mod cases;

use cases::harness::judge;
