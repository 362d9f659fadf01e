//! Why a program could not be built or run.

use std::path::PathBuf;
use std::{env, io};

use itertools::Itertools;

use crate::process::command_line::CommandLine;

/// Why a program could not be built or run. None of these is a verdict.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system would not start this program.
    #[error("cannot run `{}`: {cause}", program.display())]
    Start {
        /// The first word of the command.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Nothing can be written in the folder for temporary files.
    #[error("cannot write in the temporary folder {}: {}", env::temp_dir().display(), cause(.0))]
    TemporaryFolder(io::Error),
    /// The source file cannot be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A Java source has these classes with a `main`, and nothing tells which is the solution.
    #[error("several classes have a main method: {}", .0.join(", "))]
    SeveralMains(Vec<String>),
    /// A tool fails even where the solution has no part in it, so its failure is no verdict.
    #[error("`{}` does not work, even for a program that does nothing: {said}", tool.display())]
    BrokenTool {
        /// The compiler, or what runs its output.
        tool: PathBuf,
        /// The start of what it printed, or else how it ended.
        said: String,
    },
    /// Ctrl-C or a similar signal has arrived.
    #[error("interrupted")]
    Interrupted,
    /// Anything else, such as a supervisor that was killed.
    #[error("cannot supervise the program: {0}")]
    Supervision(#[from] io::Error),
}

impl Error {
    pub(crate) fn broken_tool(command: &CommandLine, said: String) -> Self {
        let said = said.lines().map(str::trim).filter(|line| !line.is_empty()).take(3).join(" ");
        Self::BrokenTool { tool: command.program().into(), said }
    }
}

/// The error's own text would name a temporary file, which means nothing to the user.
fn cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".to_owned(),
        kind => kind.to_string(),
    }
}
