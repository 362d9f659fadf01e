//! The program's standard input: a file without a name, which shows whether it was read.

use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek};
use std::process::Stdio;
use std::time::SystemTime;

/// The file's access time until it is read.
const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

pub(super) struct InputFile(File);

impl InputFile {
    pub(super) fn new(mut contents: impl Read) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        io::copy(&mut contents, &mut file)?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(NEVER))?;
        Ok(Self(file))
    }

    pub(super) fn stdin(&self) -> io::Result<Stdio> {
        Ok(self.0.try_clone()?.into())
    }

    /// The program shares this file's position. If it maps the file or opens `/dev/stdin` instead,
    /// only the access time moves.
    pub(super) fn is_untouched(&self) -> io::Result<bool> {
        Ok((&self.0).stream_position()? == 0 && self.0.metadata()?.accessed()? == NEVER)
    }
}
