//! Runs a program within limits, in a folder of its own.

mod child;
pub mod job;
pub mod limits;
pub mod process;
pub mod procfs;
mod relay;
pub mod scratch;
pub mod supervisor;
pub mod sys;
pub mod transcript;
pub mod watch;
pub mod workplace;
