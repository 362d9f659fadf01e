//! The text formats, against the puzzles and the generators.

mod cube;
mod judge;
mod proof;

use std::io::{self, Read};

/// Fails once, in the given way, and then is at its end.
struct Failing(Option<io::ErrorKind>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}
