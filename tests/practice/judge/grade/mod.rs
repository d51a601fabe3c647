//! Decides the verdict of a run.

pub mod acceptance;
pub mod checker;
pub mod compare;
pub mod crash;
pub mod helper;
pub mod interaction;
pub mod message;
pub mod ruling;
pub mod stderr;
pub mod tokens;
pub mod verdict;
