//! Building a source file as a judge would, in a temporary folder.

mod built;
mod java;
mod language;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::process::runner::Runner;
use crate::program::{Ending, Limits};
pub use built::Built;
pub use language::Language;

const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(120), 1 << 20);

const BYTE_ORDER_MARK: char = '\u{feff}';

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A source file, and the folder for its builds. Dropping it deletes the folder.
pub struct Source {
    path: PathBuf,
    text: String,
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
    /// Reads the file and makes the folder. Nothing is compiled yet.
    pub fn new(path: &Path, language: Language) -> Result<Self, Error> {
        let unreadable = |cause| Error::Unreadable { path: path.to_owned(), cause };
        let text = String::from_utf8_lossy(&fs::read(path).map_err(unreadable)?).into_owned();
        let folder = TempDir::with_prefix("gridsolve-").map_err(Error::TemporaryFolder)?;
        // A compiler would take such a name for an option, or for a file of options.
        let is_option = path.to_string_lossy().starts_with(['-', '@']);
        let path = if is_option { Path::new(".").join(path) } else { path.to_owned() };
        Ok(Self { path, text, language, folder })
    }

    /// The build with a judge's usual flags. For Python it only checks the syntax.
    ///
    /// The tools of Go, Java and Python take up the files beside a source, so they get a copy of it
    /// in the temporary folder.
    pub fn build(&self) -> Result<Build<'_>, Error> {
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
            Language::Go => {
                // Go passes over names such as `_a.go` and `a_test.go`. Without the build mode, it
                // makes a library of any package but `main`.
                let compiler = command("go", "build -buildmode=exe -o").arg(&executable);
                self.on_a_copy(compiler, "main.go")?
            }
            Language::Java => {
                program = None;
                self.on_a_copy(java::compiler(), &java::file_name(&self.text))?
            }
            Language::Python => {
                // Its bytes stay as they are, since a script may declare another encoding.
                let copy = folder.join("solution.py");
                fs::copy(path, &copy).map_err(Error::TemporaryFolder)?;
                program = Some(command(PYTHON, "-B").arg(&copy));
                let compiler = command(PYTHON, "-m py_compile solution.py").in_folder(folder);
                compiler.variable("PYTHONPYCACHEPREFIX", &folder.to_string_lossy())
            }
        };
        Ok(Build { source: self, compiler, program })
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

    /// Has `compiler` build a copy called `name`: a judge sees the text, and not the file's name.
    fn on_a_copy(&self, compiler: CommandLine, name: &str) -> Result<CommandLine, Error> {
        let (folder, text) = (self.folder.path(), self.text.trim_start_matches(BYTE_ORDER_MARK));
        fs::write(folder.join(name), text).map_err(Error::TemporaryFolder)?;
        Ok(compiler.arg(name).in_folder(folder))
    }

    fn executable(&self, name: &str) -> PathBuf {
        self.folder.path().join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    fn gcc(&self, flags: &[&str], executable: &Path) -> CommandLine {
        let compiler = if self.language == Language::C { "gcc" } else { "g++" };
        let (_, own_flags) = self.language.own_flags().unwrap_or_default();
        let command = CommandLine::new(compiler).args(flags).arg("-DONLINE_JUDGE");
        let command = command.args(shlex::Shlex::new(&own_flags));
        command.arg("-o").args([executable, &self.path]).arg("-lm")
    }
}

impl<'a> Build<'a> {
    /// The command that [`run`](Self::run) runs.
    pub fn compiler(&self) -> &CommandLine {
        &self.compiler
    }

    /// Gives the program, or else the compile error.
    pub fn run(self, runner: &Runner) -> Result<Result<Built<'a>, String>, Error> {
        let Source { path, language, folder, .. } = self.source;
        let (run, _) = runner.run(&self.compiler, "", COMPILER_LIMITS)?;
        if *language == Language::Java {
            java::check_started(&run)?;
        }
        let messages = run.text() + &String::from_utf8_lossy(&run.stderr);
        let command = match (run.ending, self.program) {
            (Ending::Success, Some(program)) => Ok(program),
            (Ending::Success, None) => java::program(folder.path(), path)?,
            (Ending::TimeLimit, _) => Err(messages + "The compiler did not finish in time.\n"),
            _ if messages.contains("requires exactly one main package") => {
                Err(messages + "A judge runs only a program that says `package main`.\n")
            }
            _ => Err(messages),
        };
        Ok(command.map(|command| Built::new(command, *language, folder.path())))
    }
}
