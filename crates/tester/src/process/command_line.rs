//! A program and its arguments.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::process::Command;

use serde::{Deserialize, Serialize};

/// A program and its arguments, which run without a shell. It prints quoted for a POSIX shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CommandLine {
    program: OsString,
    args: Vec<OsString>,
    /// Environment variables to set besides those inherited.
    variables: Vec<(String, String)>,
    /// Where it runs, if not in the current folder.
    folder: Option<OsString>,
}

impl CommandLine {
    /// `program` with no arguments.
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new(), folder: None }
    }

    /// Adds an argument.
    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    /// Adds several arguments.
    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub(crate) fn program(&self) -> &OsStr {
        &self.program
    }

    /// Adds an argument before all the others.
    pub(crate) fn first_arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.insert(0, arg.into());
        self
    }

    pub(crate) fn variable(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    pub(crate) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    pub(crate) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = [&self.program].into_iter().chain(&self.args);
        let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
        let quoted = shlex::Quoter::new().allow_nul(true).join(words.iter().map(|word| &**word));
        formatter.write_str(&quoted.expect("only a zero byte can be refused"))
    }
}
