//! What the tests of both fast paths need.

use std::io::{self, Read};

/// `text` with one byte replaced, for each place and each byte that could be mistaken for another.
pub(crate) fn with_each_byte_changed(text: &str) -> impl Iterator<Item = Vec<u8>> {
    (0..text.len()).flat_map(move |place| {
        b".XDRPxr0 \r\n\0\xAE\xD2".map(|byte| {
            let mut changed = text.as_bytes().to_vec();
            changed[place] = byte;
            changed
        })
    })
}

/// Gives a byte at a time, so that no fast path ever has a whole case to take.
pub(crate) struct Trickle<'text>(pub(crate) &'text [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}
