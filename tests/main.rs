//! The test suite. It is one program, so that the harness is compiled once.

#[clippy::msrv = "1.85"]
pub mod judge;
#[clippy::msrv = "1.85"]
pub mod problems;
#[clippy::msrv = "1.85"]
pub mod suite;
