//! Short cuts to the [`Picture`] of a board of fleas.

use fleas::{Direction, Position};

use crate::rolling::Picture;

/// See [`Picture::text`].
pub fn text(start: &Position, moves: &[Direction], width: usize) -> Option<String> {
    Picture::fleas(start, moves).text(width)
}

/// See [`Picture::svg`].
pub fn svg(start: &Position, moves: &[Direction]) -> String {
    Picture::fleas(start, moves).svg()
}
