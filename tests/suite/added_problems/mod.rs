//! What a user adds to the repository: problems under `make test`, and modules.

mod failures;
mod make_test;
mod module;
mod runaways;
mod stored;
pub mod workbook;
