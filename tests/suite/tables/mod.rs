//! The parts of the program behind make that need no process: each is given a table of rows.

mod comparing;
mod limits;
mod listing;
mod quoting;
mod reading_programs;
mod receiving;
mod settings;
mod transcript;
