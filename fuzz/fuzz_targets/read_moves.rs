//! Typed letters, words and arrows give the moves that they spell.
//!
//! Aims at: io-format/src/moves.rs

#![no_main]

use gridsolve_fuzz::inputs::formats::MOVES;
use gridsolve_fuzz::{OnTexts, target};
use io_format::moves;

target!(OnTexts(&MOVES, moves_are_read_as_typed));

/// The twin turns each word and arrow into its letter, and then takes only letters.
fn moves_are_read_as_typed(text: &[u8]) {
    let Ok(text) = str::from_utf8(text) else { return };
    let mut letters = text.to_ascii_lowercase();
    for (letter, word, arrow, emoji) in [
        ("U", "up", '↑', "⬆"),
        ("R", "right", '→', "➡"),
        ("D", "down", '↓', "⬇"),
        ("L", "left", '←', "⬅"),
    ] {
        letters = letters.replace(word, letter).replace(arrow, letter);
        letters = letters.replace(&format!("{emoji}\u{fe0f}"), letter).replace(emoji, letter);
    }
    letters = letters.replace(|it: char| it.is_whitespace() || it == ',', "").to_ascii_uppercase();
    let plain = letters.chars().all(|letter| "URDL".contains(letter)).then_some(letters);
    assert_eq!(moves::parse(text).ok().map(|read| moves::to_string(&read)), plain);
}
