//! What a user adds to the repository: problems under `make test`, and modules.

mod cargo_tests;
mod dropped_tests;
mod failures;
mod make_test;
mod module;
mod omissions;
mod one_problem;
mod runaways;
mod stored;
pub mod workbook;
