//! A link of the web page is refused, or is drawn and written back as the same game.
//!
//! Aims at: web/src/link.rs web/src/scene.rs

#![no_main]

use gridsolve_fuzz::inputs::formats::LINKS;
use gridsolve_fuzz::{OnTexts, target};
use io_format::moves;
use web::{link, scene};

target!(OnTexts(&LINKS, links_are_drawn_and_written_back));

fn links_are_drawn_and_written_back(text: &[u8]) {
    let Ok(attempt) = link::read(&String::from_utf8_lossy(text)) else { return };
    let (opening, letters) = (link::write(attempt.opening()), moves::to_string(attempt.moves()));
    let written = link::with_moves(&opening, &letters);
    assert_eq!(link::read(&written).unwrap(), attempt, "{written}");

    for exit in scene::scene(&attempt).exits.iter().filter(|exit| exit.is_open) {
        let further = link::with_moves(&opening, &format!("{letters}{}", exit.letter));
        assert!(link::read(&further).is_ok(), "the page offers an illegal move: {further}");
    }
}
