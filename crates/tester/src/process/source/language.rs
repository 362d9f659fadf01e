//! The languages that can be built.

use std::env;
use std::path::Path;

/// A language that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
    Go,
}

impl Language {
    /// The language that the extension of `path` stands for.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" | "C" | "CPP" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "rs" => Self::Rust,
            "go" => Self::Go,
            _ => return None,
        })
    }

    /// As with `make`, `CFLAGS` or `CXXFLAGS` holds the user's own flags. This gives the variable
    /// and its value, if it is set.
    pub fn own_flags(self) -> Option<(&'static str, String)> {
        let variable = match self {
            Self::C => "CFLAGS",
            Self::Cpp => "CXXFLAGS",
            Self::Java | Self::Python | Self::Rust | Self::Go => return None,
        };
        Some((variable, env::var(variable).ok()?))
    }
}
