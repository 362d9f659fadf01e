//! The file that `--proof` asks for.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};

use super::output_file;
use crate::status::CommandError;

/// Gathers the records in a file without a name, which vanishes however the program ends.
pub(crate) struct ProofFile {
    path: PathBuf,
    draft: File,
}

impl ProofFile {
    /// Fails now, and not after a long search, if the folder of `path` cannot be written to.
    pub(crate) fn new(path: &Path) -> Result<Self, CommandError> {
        Ok(Self { path: path.to_owned(), draft: output_file::draft(path)? })
    }

    pub(crate) fn add(&mut self, records: &[u8]) -> Result<(), CommandError> {
        self.draft.write_all(records).map_err(|error| output_file::error(&self.path, &error))
    }

    /// Puts every record at the path, or else leaves that as it was.
    pub(crate) fn finish(mut self) -> Result<(), CommandError> {
        self.draft.rewind().map_err(|error| output_file::error(&self.path, &error))?;
        output_file::copy(&self.path, &self.draft)
    }
}
