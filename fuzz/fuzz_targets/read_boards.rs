//! A fleas input is read as a plain reader would, however it arrives.
//!
//! Aims at: io-format/src

#![no_main]

use gridsolve_fuzz::inputs::formats::{BOARDS, FLOORS};
use gridsolve_fuzz::inputs::positions::floor;
use gridsolve_fuzz::twins::judge::{assert_boards_match_plain, assert_shared_claims, plain_tokens};
use gridsolve_fuzz::{OnTexts, target};
use io_format::{Boards, Kind};

target!(OnTexts(&BOARDS, boards_are_read_as_written));

fn boards_are_read_as_written(text: &[u8]) {
    let tokens = plain_tokens(text);
    for format in FLOORS.into_iter().filter_map(floor).map(Boards::on) {
        assert_boards_match_plain(format, text, tokens.as_deref());
    }
    assert_shared_claims(Boards::JUDGE, Kind::Boards(Boards::JUDGE), text);
}
