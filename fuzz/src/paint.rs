//! What the targets of the solids ask about a position before they choose a stage for it.

use solids::Position;

use crate::Choices;

/// Each further blue cell doubles the tables of walks.
const MOST_BLUE_FOR_WALKS: usize = 12;

pub fn is_winnable(position: &Position) -> bool {
    position.shortages().next().is_none()
}

pub fn spare_paint(position: &Position) -> usize {
    let paint = position.blue_cells().count() + position.blue_faces().count();
    paint.saturating_sub(position.board().solid().faces())
}

pub fn has_small_walks(position: &Position) -> bool {
    spare_paint(position) == 0 && position.blue_cells().count() <= MOST_BLUE_FOR_WALKS
}

pub fn may_take_one_word(position: &Position, choices: &mut Choices) -> bool {
    !choices.one_in(4) && position.board().cells() <= 64
}
