//! A game in progress: its board and its history.

use grid_core::{CellSet, Direction};

use super::rules::Board;
use super::{IllegalMove, Position};

/// A board as it is dealt. The start may be one of the blue cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub(super) board: Board,
    pub(super) blue: CellSet,
    pub(super) start: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(Direction),
    /// The deal is boxed to keep the far more common moves small.
    Restart(Box<Deal>),
}

/// A game with any solid, and the history that leads to its present state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) deal: Deal,
    pub(super) history: Vec<Event>,
    /// The cell under the solid, which is known even where there is no position.
    cell: usize,
    position: Option<Position>,
}

impl Game {
    pub(super) fn new(deal: Deal) -> Self {
        let position = deal.board.opening(deal.blue, deal.start);
        Self { deal, history: Vec::new(), cell: deal.start, position }
    }

    /// The present state, or `None` for a cube with too few blue squares ever to win.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// Adds `moves` to the history, up to the first that is illegal.
    ///
    /// As in the game, a solid that has won still rolls but swaps nothing.
    pub fn play(&mut self, moves: &[Direction]) -> Result<(), IllegalMove> {
        let board = self.deal.board;
        for (index, &direction) in moves.iter().enumerate() {
            self.cell = board.step(self.cell, direction).ok_or_else(|| IllegalMove {
                index,
                solid: board.solid_name(),
                missing_move: board.missing_move(self.cell).filter(|&missing| missing == direction),
            })?;
            self.position = self.position.and_then(|position| position.after(direction));
            self.history.push(Event::Move(direction));
        }
        Ok(())
    }

    pub(super) fn restart(&mut self, deal: Deal) {
        let Self { cell, position, .. } = Self::new(deal);
        (self.cell, self.position) = (cell, position);
        self.history.push(Event::Restart(Box::new(deal)));
    }

    /// Whether the game itself has boards of this size.
    ///
    /// Only the cube is read on others: the game wants both sides 2 or more, and 7 squares or more.
    pub fn is_playable(&self) -> bool {
        self.deal.board.is_playable()
    }
}
