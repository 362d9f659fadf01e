//! A puzzle with titles, notes, empty cells or lost line ends is read as itself, or refused.
//!
//! Aims at: io-format/src/line.rs io-format/src/surroundings.rs io-format/src/kind.rs io-format/src/kind

#![no_main]

use fleas::Position;
use gridsolve_fuzz::claims::decorated::{decorated, is_read_truly_or_refused};
use gridsolve_fuzz::inputs::positions::{ANY_FLOOR, Positions};
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use io_format::{Boards, Format, Puzzle, written};
use oracle::generate::BoardFamily;

target!(OnPuzzles(OPENINGS, decorations_change_nothing));

/// On one row or one column, running the rows together would make another legal board.
const OPENINGS: Positions<Position> = Positions {
    admits: |board| {
        let size = board.floor().size();
        size.width.min(size.height) > 1
            && board.fleas().count() == Position::FLEAS
            && !board.has_flea(board.die())
    },
    ..ANY_FLOOR
};

fn decorations_change_nothing(first: &Position, choices: &mut Choices) {
    let mut generator = choices.generator();
    let others = (0..choices.mostly_small(4))
        .flat_map(|_| generator.board(BoardFamily::Random, first.floor()));
    let boards = Vec::from_iter([*first].into_iter().chain(others));
    let text = decorated(&written(|out| Boards::write_input(out, &boards)), &mut |count| {
        choices.below(count)
    });
    is_read_truly_or_refused(&text, &Vec::from_iter(boards.into_iter().map(Puzzle::from)));
}
