//! `tests/suite/` as an example, which cargo tests without building all of `src/bin/`.

#![cfg(test)]

#[path = "../suite/main.rs"]
pub mod suite;

use suite::*;
