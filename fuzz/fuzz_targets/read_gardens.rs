//! A roses input is read as a plain reader would, however it arrives.
//!
//! Aims at: io-format/src

#![no_main]

use gridsolve_fuzz::inputs::formats::GARDENS;
use gridsolve_fuzz::twins::judge::{
    assert_gardens_match_plain, assert_shared_claims, plain_tokens,
};
use gridsolve_fuzz::{OnTexts, target};
use io_format::{Gardens, Kind};

target!(OnTexts(&GARDENS, gardens_are_read_as_written));

fn gardens_are_read_as_written(text: &[u8]) {
    assert_gardens_match_plain(Gardens::JUDGE, text, plain_tokens(text).as_deref());
    assert_shared_claims(Gardens::JUDGE, Kind::Gardens(Gardens::JUDGE), text);
}
