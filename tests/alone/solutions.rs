//! `tests/solutions/` as an example, which cargo tests without building all of `src/bin/`.

#![cfg(test)]

#[path = "../solutions/main.rs"]
pub mod solutions;

use solutions::*;
