//! Runs a program within limits, in a folder of its own.
//!
//! ```text
//! make ── the runner ── the supervisor ── the submission, and its children
//!                                      └─ an interactor, in an exchange
//! ```
//!
//! The runner is the program behind make. It sends jobs to the supervisor, which starts each
//! program in a process group of its own, looks at it every 20 ms, and kills that group at a
//! limit or when the program ends. Compilers and checkers are such jobs too.
//!
//! A runner that gets a signal passes it on, waits for the supervisor to kill the groups, and
//! removes its folders. If the runner is killed outright, the supervisor notices and does the
//! killing. If both are, the kernel's limit on CPU time still ends a loop.

mod child;
mod environment;
pub mod job;
pub mod limits;
mod pipes;
pub mod process;
pub mod procfs;
mod relay;
pub mod scratch;
pub mod supervisor;
pub mod sys;
pub mod transcript;
pub mod watch;
pub mod words;
pub mod workplace;
