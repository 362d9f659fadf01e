//! The file that `--proof` asks for.

use std::fs::File;
use std::io::{BufWriter, Seek};
use std::path::Path;

use io_format::proof::{Record, write_record};

use super::output_file;
use crate::status::CommandError;

const BUFFER_BYTES: usize = 64 << 10;

/// Gathers the records in a file without a name, which vanishes however the program ends.
pub(crate) struct ProofFile<'a> {
    path: &'a Path,
    draft: BufWriter<File>,
}

impl<'a> ProofFile<'a> {
    /// Fails now, and not after a long search, if the folder of `path` cannot be written to.
    pub(crate) fn new(path: &'a Path) -> Result<Self, CommandError> {
        let draft = output_file::draft(path)?;
        Ok(Self { path, draft: BufWriter::with_capacity(BUFFER_BYTES, draft) })
    }

    pub(crate) fn add(&mut self, record: &Record) -> Result<(), CommandError> {
        write_record(&mut self.draft, record).map_err(|error| output_file::error(self.path, &error))
    }

    /// Puts every record at the path, or else leaves that as it was.
    pub(crate) fn finish(mut self) -> Result<(), CommandError> {
        self.draft.rewind().map_err(|error| output_file::error(self.path, &error))?;
        output_file::copy(self.path, self.draft.get_ref())
    }
}
