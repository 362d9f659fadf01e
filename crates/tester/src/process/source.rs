//! Building a source file as a judge would, in a temporary folder.
//!
//! A verdict is about the program, never about the tools. So when a build or a run fails, the same is
//! tried with a program that does nothing. If that fails too, the tools are broken.

mod built;
mod java;
mod language;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;

use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::process::runner::Runner;
use crate::program::{Ending, Limits, Run};
pub use built::Built;
pub use language::Language;

const COMPILER_LIMITS: Limits = Limits::new(Duration::from_secs(120), 1 << 20);

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Judges have this header, but not every compiler does.
const WHOLE_CPP_LIBRARY: &str = "bits/stdc++.h";

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A source file, and the folder for its builds. Dropping it deletes the folder.
pub struct Source {
    path: PathBuf,
    text: String,
    language: Language,
    folder: TempDir,
    /// Whether the empty program is yet to be tried. It is tried once at most.
    are_tools_in_doubt: Cell<bool>,
}

/// One way to build a [`Source`].
pub struct Build<'a> {
    source: &'a Source,
    /// A build with sanitizers may fail for want of them, and gives no verdict.
    is_for_verdict: bool,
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
        Ok(Self { path, text, language, folder, are_tools_in_doubt: true.into() })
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
                self.on_a_copy(java::compiler(), java::USUAL_FILE)?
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
        Ok(Build { source: self, is_for_verdict: true, compiler, program })
    }

    /// For C and C++, a build that reports bad addresses and undefined behaviour.
    pub fn build_with_sanitizers(&self) -> Option<Build<'_>> {
        let executable = self.executable("sanitized");
        matches!(self.language, Language::C | Language::Cpp).then(|| Build {
            source: self,
            is_for_verdict: false,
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
        let usual = if self.language == Language::C { "gcc" } else { "g++" };
        let [compiler, own_flags] = [0, 1].map(|it| words_of(self.language.variables()[it]));
        let command = CommandLine::new(compiler.first().map_or(usual, String::as_str));
        let command =
            command.args(compiler.iter().skip(1)).args(flags).arg("-DONLINE_JUDGE").args(own_flags);
        command.arg("-o").args([executable, &self.path]).arg("-lm")
    }

    /// Fails unless a program that does nothing can be built, and run within any `limits`.
    fn check_tools(&self, runner: &Runner, limits: Option<Limits>) -> Result<(), Error> {
        if !self.are_tools_in_doubt.replace(false) {
            return Ok(());
        }
        let (name, text) = self.language.empty_program();
        let text = match self.language == Language::Cpp && self.text.contains(WHOLE_CPP_LIBRARY) {
            true => &text.replace("iostream", WHOLE_CPP_LIBRARY),
            false => text,
        };
        let folder = TempDir::new_in(&self.folder).map_err(Error::TemporaryFolder)?;
        fs::write(folder.path().join(name), text).map_err(Error::TemporaryFolder)?;
        let empty = Self::new(&folder.path().join(name), self.language)?;
        empty.are_tools_in_doubt.set(false);

        let build = empty.build()?;
        let compiler = build.compiler.clone();
        let built = build.run(runner)?.map_err(|said| Error::broken_tool(&compiler, said))?;
        let Some(limits) = limits else { return Ok(()) };
        let (run, _) = built.run(runner, "", limits)?;
        match run.ending {
            Ending::Crash(_) => Err(Error::broken_tool(&built.command, last_words(&run))),
            _ => Ok(()),
        }
    }
}

/// The words of an environment variable, as a shell would split them. A file's path is one word.
fn words_of(variable: &str) -> Vec<String> {
    let value = env::var(variable).unwrap_or_default();
    if Path::new(&value).is_file() { vec![value] } else { shlex::Shlex::new(&value).collect() }
}

/// What `tool` prints on standard output if it succeeds, and otherwise all that it says.
fn run_tool(runner: &Runner, tool: &CommandLine) -> Result<Result<String, String>, Error> {
    let (run, _) = runner.run(tool, "", COMPILER_LIMITS)?;
    Ok(if run.ending == Ending::Success { Ok(run.text()) } else { Err(last_words(&run)) })
}

fn last_words(run: &Run) -> String {
    let said = run.text() + &String::from_utf8_lossy(&run.stderr);
    match &run.ending {
        Ending::TimeLimit => said + "The compiler did not finish in time.\n",
        Ending::Crash(status) if said.is_empty() => format!("It ended with {status}.\n"),
        _ if said.contains("requires exactly one main package") => {
            said + "A judge runs only a program that says `package main`.\n"
        }
        _ => said,
    }
}

impl<'a> Build<'a> {
    /// The command that [`run`](Self::run) runs.
    pub fn compiler(&self) -> &CommandLine {
        &self.compiler
    }

    /// Gives the program, or else the compile error.
    pub fn run(self, runner: &Runner) -> Result<Result<Built<'a>, String>, Error> {
        let Self { source, is_for_verdict, compiler, program } = self;
        let mut compiled = run_tool(runner, &compiler)?;
        if let (Language::Java, Err(messages)) = (source.language, &compiled)
            && let Some(name) = java::file_asked_for(messages)
        {
            fs::remove_file(source.folder.path().join(java::USUAL_FILE))
                .map_err(Error::TemporaryFolder)?;
            compiled = run_tool(runner, &source.on_a_copy(java::compiler(), name)?)?;
        }
        let command = match (compiled, program) {
            (Ok(_), Some(program)) => Ok(program),
            (Ok(_), None) => java::program(runner, source.folder.path(), &source.path)?,
            (Err(messages), _) => Err(messages),
        };
        if command.is_err() && is_for_verdict {
            source.check_tools(runner, None)?;
        }
        Ok(command.map(|command| Built { source, is_for_verdict, command }))
    }
}
