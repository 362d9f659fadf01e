//! The `explain` crate: the front door, and its coach.

mod coach;
mod gardens;
mod roses;

use explain::{Direction, Kind, Puzzle, Puzzles};

fn moves(letters: &str) -> Vec<Direction> {
    io_format::moves::parse(letters).unwrap()
}

/// The first puzzle of `text`, whatever its kind.
fn puzzle(text: &str) -> Puzzle {
    let kind = Kind::of(text.as_bytes()).unwrap().unwrap();
    Puzzles::new(kind, text.as_bytes()).unwrap().next().unwrap().unwrap()
}
