//! The file that `--proof` asks for.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use super::output_file;
use super::overwrite::{self, Contents, Overwrite};
use crate::status::{CommandError, Status};
use crate::terminal::message::Message;

/// Gathers the records in a file without a name, which vanishes however the program ends.
pub(crate) struct ProofFile {
    path: PathBuf,
    draft: File,
    overwrite: Overwrite,
}

impl ProofFile {
    /// Fails now, and not after a long search, if `path` cannot or may not be written.
    pub(crate) fn new(path: &Path, overwrite: Overwrite) -> Result<Self, CommandError> {
        overwrite.check(path, Contents::Proof)?;
        Ok(Self { path: path.to_owned(), draft: output_file::draft(path)?, overwrite })
    }

    pub(crate) fn add(&mut self, records: &[u8]) -> Result<(), CommandError> {
        self.draft.write_all(records).map_err(|error| output_file::error(&self.path, &error))
    }

    /// Puts every record at the path, or else leaves that as it was. `status` is the searches'.
    pub(crate) fn finish(mut self, status: Status) -> Result<(), CommandError> {
        // Another file may have come there during the search.
        self.overwrite.check(&self.path, Contents::Proof)?;
        let is_empty = self.draft.metadata().is_ok_and(|draft| draft.len() == 0);
        let is_lacking = is_empty || status == Status::Unproven;
        if is_lacking && !self.overwrite.force && self.would_lose_a_proof()? {
            let (name, lack) = (self.path.display(), if is_empty { "empty" } else { "unfinished" });
            Message::new(format_args!("{name} was kept, because the new proof is {lack}"))
                .with_help("write to a file of another name, or pass --force to replace it")
                .print_warning();
            return Ok(());
        }
        self.rewind()?;
        output_file::write(&self.path, &self.draft)
    }

    /// Whether the file at the path is a finished proof, or proves a case that the draft does not.
    fn would_lose_a_proof(&mut self) -> Result<bool, CommandError> {
        let old =
            overwrite::proven_cases(&self.path).filter(|_| !output_file::is_stdout(&self.path));
        let Some(old) = old else { return Ok(false) };
        self.rewind()?;
        let new = overwrite::proven_in(&self.draft).unwrap_or_default();
        let is_lost = |case: usize| old[case] && new.get(case) != Some(&true);
        Ok(!old.contains(&false) || (0..old.len()).any(is_lost))
    }

    fn rewind(&mut self) -> Result<(), CommandError> {
        self.draft.rewind().map_err(|error| output_file::error(&self.path, &error))
    }
}
