//! The languages that a submission may be in.

use crate::judge::files::{cannot, extension_of, Result};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Java,
    Python,
    Executable,
}

impl Language {
    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    pub fn of(source: &Path) -> Result<Language> {
        let metadata = source.metadata().map_err(cannot("read", source))?;
        if !metadata.is_file() {
            return Err(format!("{} is not a file", source.display()));
        }
        match &*extension_of(source) {
            "rs" => Ok(Language::Rust),
            "c" => Ok(Language::C),
            "cpp" | "cc" | "cxx" => Ok(Language::Cpp),
            "java" => Ok(Language::Java),
            "py" => Ok(Language::Python),
            _ if metadata.permissions().mode() & 0o111 != 0 => Ok(Language::Executable),
            _ => Err(format!(
                "{} is neither executable nor .rs, .c, .cpp, .java or .py",
                source.display()
            )),
        }
    }
}
