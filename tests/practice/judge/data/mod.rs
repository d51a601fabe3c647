//! What is in `testdata/`: problems, their cases, and the sets that those are in.

pub mod cases;
pub mod channels;
pub mod listing;
pub mod package;
mod pairing;
pub mod problems;
pub mod sets;
