//! What must hold for any text at all. The tests and the fuzz target share this.

#![allow(unreachable_pub)]

use io_format::proof::{Reader, write_record};

/// Each record that is accepted from `text` is read back whole from the line written for it.
pub fn records_round_trip(text: &[u8]) {
    for record in Reader::new(text).flatten() {
        let mut line = Vec::new();
        write_record(&mut line, &record).unwrap();
        let read: Result<Vec<_>, _> = Reader::new(line.as_slice()).collect();
        assert_eq!(read.unwrap(), [record]);
    }
}
