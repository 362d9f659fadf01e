//! The languages that can be built.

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

    /// The variables that name the user's own compiler and flags, as with `make`. Only C and C++ have any.
    pub fn variables(self) -> &'static [&'static str] {
        match self {
            Self::C => &["CC", "CFLAGS"],
            Self::Cpp => &["CXX", "CXXFLAGS"],
            Self::Java | Self::Python | Self::Rust | Self::Go => &[],
        }
    }

    /// The name and the text of a source file that does nothing, and that any working tools take.
    pub(super) fn empty_program(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("empty.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
            Self::Cpp => ("empty.cpp", "#include <iostream>\nint main() { return 0; }\n"),
            Self::Java => ("Main.java", "class Main { public static void main(String[] a) {} }"),
            Self::Python => ("empty.py", "pass\n"),
            Self::Rust => ("empty.rs", "fn main() {}\n"),
            Self::Go => ("empty.go", "package main\nfunc main() {}\n"),
        }
    }
}
