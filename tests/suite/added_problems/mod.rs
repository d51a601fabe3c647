//! What a user adds to the repository: problems under `make test`, and modules.

mod make_test;
mod module;
pub mod workbook;
