//! Building a source file as a judge would, in a temporary folder.

mod java;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use oracle::stress::{Ending, Limits};
use tempfile::TempDir;

use crate::{CommandLine, Error, Runner};

const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(120), 1 << 20);

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A language that can be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

/// A source file, and the folder for its builds. Dropping it deletes the folder.
pub struct Source {
    path: PathBuf,
    language: Language,
    folder: TempDir,
}

/// One way to build a [`Source`].
pub struct Build<'a> {
    source: &'a Source,
    compiler: CommandLine,
    /// `None` for Java, where it depends on the classes that the compiler writes.
    program: Option<CommandLine>,
}

impl Source {
    /// Makes the folder. Nothing is compiled yet.
    pub fn new(path: &Path, language: Language) -> Result<Self, Error> {
        let folder = TempDir::with_prefix("gridsolve-").map_err(Error::TemporaryFolder)?;
        // A compiler would take such a name for an option, or for a file of options.
        let is_ambiguous = path.to_string_lossy().starts_with(['-', '@']);
        let mut path = if is_ambiguous { Path::new(".").join(path) } else { path.to_owned() };
        if language == Language::Java
            && let Ok(text) = fs::read(&path)
            && let Some(name) = java::required_file_name(&String::from_utf8_lossy(&text))
            && !path.ends_with(&name)
        {
            path = folder.path().join(name);
            fs::write(&path, text).map_err(Error::TemporaryFolder)?;
        }
        Ok(Self { path, language, folder })
    }

    /// The build with a judge's usual flags. For Python it only checks the syntax.
    pub fn build(&self) -> Build<'_> {
        let (path, folder) = (&self.path, self.folder.path());
        let executable = self.executable("solution");
        let command = |program, flags: &str| CommandLine::new(program).args(flags.split(' '));
        let mut program = Some(CommandLine::new(&executable));
        let compiler = match self.language {
            Language::C | Language::Cpp => self.gcc(&["-O2"], &executable),
            Language::Rust => {
                let flags = "-O --edition 2021 --cfg ONLINE_JUDGE --crate-name solution -o";
                command("rustc", flags).args([&executable, path])
            }
            Language::Go => command("go", "build -o").args([&executable, path]),
            Language::Java => {
                program = None;
                command("javac", "-encoding UTF-8 -d").args([folder, path])
            }
            Language::Python => {
                program = Some(command(PYTHON, "-B").arg(path));
                let cache = folder.to_string_lossy();
                command(PYTHON, "-m py_compile").arg(path).variable("PYTHONPYCACHEPREFIX", &cache)
            }
        };
        Build { source: self, compiler, program }
    }

    /// For C and C++, a build that reports bad addresses and undefined behaviour.
    pub fn build_with_sanitizers(&self) -> Option<Build<'_>> {
        let executable = self.executable("sanitized");
        matches!(self.language, Language::C | Language::Cpp).then(|| Build {
            source: self,
            compiler: self.gcc(&["-O1", "-g", "-fsanitize=address,undefined"], &executable),
            // A solution need not free its memory.
            program: Some(CommandLine::new(&executable).variable("ASAN_OPTIONS", "detect_leaks=0")),
        })
    }

    fn executable(&self, name: &str) -> PathBuf {
        self.folder.path().join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    /// As with `make`, `CFLAGS` or `CXXFLAGS` holds the user's own flags.
    fn gcc(&self, flags: &[&str], executable: &Path) -> CommandLine {
        let (compiler, variable) =
            if self.language == Language::C { ("gcc", "CFLAGS") } else { ("g++", "CXXFLAGS") };
        let own_flags = env::var(variable).unwrap_or_default();
        let command = CommandLine::new(compiler).args(flags).arg("-DONLINE_JUDGE");
        let command = command.args(shlex::Shlex::new(&own_flags));
        command.arg("-o").args([executable, &self.path]).arg("-lm")
    }
}

impl Build<'_> {
    /// The command that [`run`](Self::run) runs.
    pub fn compiler(&self) -> &CommandLine {
        &self.compiler
    }

    /// Gives the command that runs the program, or else the compile error.
    pub fn run(self, runner: &Runner) -> Result<Result<CommandLine, String>, Error> {
        let (run, _) = runner.run(&self.compiler, "", COMPILER_LIMITS)?;
        let messages = run.text() + &String::from_utf8_lossy(&run.stderr);
        Ok(match run.ending {
            Ending::Success => self.program.map_or_else(|| java::program(self.source), Ok),
            Ending::TimeLimit => Err(messages + "The compiler did not finish in time.\n"),
            _ => Err(messages),
        })
    }
}
