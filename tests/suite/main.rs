//! The tests of the judge: the program behind make. `make test-all` runs them.

#[path = "../practice/judge/mod.rs"]
pub mod judge;
#[path = "../problems/mod.rs"]
pub mod problems;
#[path = "../practice/settings/mod.rs"]
pub mod settings;
#[path = "../support/mod.rs"]
pub mod support;
#[path = "../practice/commands"]
pub mod commands {
    pub mod receive {
        pub mod http;
        pub mod json;
        pub mod name;
        pub mod problem;
    }
}

pub(crate) mod added_problems;
mod install;
mod lint;
pub(crate) mod repo;
mod tables;
pub(crate) mod targets;
