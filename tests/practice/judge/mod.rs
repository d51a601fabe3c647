//! What any online judge does. Nothing here names a problem, and paths are relative to the
//! repository's root. Each module imports only those above it.

pub mod files;

pub mod report;

pub mod shell;

pub mod data;

pub mod run;

pub mod build;

pub mod grade;

pub mod explain;

pub use files::Result;
