//! What is in `testdata/`: problems, their cases, and the sets that those are in.

pub mod cases;
pub mod channels;
pub mod listing;
mod litter;
mod notes;
pub mod package;
mod pairing;
pub mod problems;
pub mod sets;
mod sides;
