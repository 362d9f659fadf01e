//! The board move by move, with the die unfolded beside it.

mod svg;
mod text;

use fleas::{Direction, Face, Position};
use io_format::moves::letter;

pub use self::svg::svg;
pub use self::text::text;

/// Where each face lies when the die is unfolded, as seen from above: `(row, column)`.
const NET: [(Face, (usize, usize)); 6] = [
    (Face::North, (0, 1)),
    (Face::West, (1, 0)),
    (Face::Top, (1, 1)),
    (Face::East, (1, 2)),
    (Face::Bottom, (1, 3)),
    (Face::South, (2, 1)),
];
const NET_ROWS: usize = 3;
const NET_COLUMNS: usize = 4;

/// What the swap after a roll did.
#[derive(Clone, Copy, PartialEq)]
enum Swap {
    Nothing,
    PickUp,
    Drop,
}

struct Frame {
    position: Position,
    /// The move's number and letter.
    title: String,
    swap: Swap,
}

impl Swap {
    fn name(self) -> &'static str {
        match self {
            Self::Nothing => "",
            Self::PickUp => "pick up",
            Self::Drop => "drop",
        }
    }
}

/// The start, and the position after each move up to the first that is illegal.
fn frames(start: &Position, moves: &[Direction]) -> Vec<Frame> {
    let first = Frame { position: *start, title: "start".to_owned(), swap: Swap::Nothing };
    let later = (1..).zip(moves).scan(*start, |position, (number, &direction)| {
        *position = position.roll(direction)?;
        // After the swap, the face shows what the tile held, and the tile what the face held.
        let swap = match (position.carries(Face::Bottom), position.has_flea(position.die())) {
            (true, false) => Swap::PickUp,
            (false, true) => Swap::Drop,
            _ => Swap::Nothing,
        };
        Some(Frame { position: *position, title: format!("{number}. {}", letter(direction)), swap })
    });
    std::iter::once(first).chain(later).collect()
}
