//! Running a program that was built from a source file.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::language::Language;
use super::{Source, java};
use crate::process::command_line::CommandLine;
use crate::process::error::Error;
use crate::process::runner::Runner;
use crate::program::{Ending, Limits, Run, Usage};

/// The program that a [`Build`](super::Build) made.
pub struct Built<'a> {
    pub(super) source: &'a Source,
    pub(super) is_for_verdict: bool,
    pub(super) command: CommandLine,
}

impl Built<'_> {
    /// Runs it in a new, empty folder, so that a forgotten `freopen` can neither overwrite the
    /// user's files nor read them.
    pub fn run(&self, runner: &Runner, input: &str, limits: Limits) -> Result<(Run, Usage), Error> {
        let scratch = TempDir::new_in(&self.source.folder).map_err(Error::TemporaryFolder)?;
        let (command, enforced) = self.with_garbage_collected(limits);
        let (mut run, usage) = runner.run(&command.in_folder(scratch.path()), input, enforced)?;
        if self.source.language == Language::Java && java::has_filled_its_heap(&run) {
            run.ending = Ending::MemoryLimit;
        }
        if self.is_for_verdict && matches!(run.ending, Ending::Crash(_)) {
            self.source.check_tools(runner, Some(limits))?;
        }
        run.file_written = first_file_with_contents(scratch.path());
        Ok((run, usage))
    }

    /// A garbage collector that does not know of the memory limit lets garbage pile up past it.
    fn with_garbage_collected(&self, limits: Limits) -> (CommandLine, Limits) {
        let command = self.command.clone();
        match (self.source.language, limits.memory) {
            (Language::Java, Some(bytes)) => java::with_heap(command, bytes, limits),
            // Go aims for this size but may pass it, and does not count the program's code.
            (Language::Go, Some(bytes)) => {
                (command.variable("GOMEMLIMIT", &(bytes / 4 * 3).to_string()), limits)
            }
            _ => (command, limits),
        }
    }
}

fn first_file_with_contents(folder: &Path) -> Option<String> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let files = entries.filter(|it| it.metadata().is_ok_and(|it| it.is_file() && it.len() > 0));
    files.map(|file| file.file_name().to_string_lossy().into_owned()).min()
}
