//! A game in progress: its board and its history.

use fleas::{Face, Floor, Position};
use grid_core::{Cell, CellSet, Direction};

use super::OffBoard;

/// A board as it is dealt, with at most six blue squares. The start may be one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub(super) floor: Floor,
    pub(super) blue: CellSet,
    pub(super) start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Move(Direction),
    Restart(Deal),
}

/// A game of Cube, with the history that leads to its present state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) deal: Deal,
    pub(super) history: Vec<Event>,
    cube: Cell,
    position: Option<Position>,
}

impl Game {
    pub(super) fn new(deal: Deal) -> Self {
        let position = Position::from_tiles(deal.floor, deal.start, deal.blue).ok();
        Self { deal, history: Vec::new(), cube: deal.floor.size().cell(deal.start), position }
    }

    /// The present state, or `None` if there are too few blue squares ever to win.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// Adds `moves` to the history, up to the first that is illegal.
    ///
    /// As in the game, a cube that has won still rolls but swaps nothing.
    pub fn play(&mut self, moves: &[Direction]) -> Result<(), OffBoard> {
        let floor = self.deal.floor;
        for (index, &direction) in moves.iter().enumerate() {
            self.cube = floor.size().step(self.cube, direction).ok_or(OffBoard { index })?;
            self.position = self.position.and_then(|position| match position.is_won() {
                true => Position::new(floor, self.cube, [], Face::ALL).ok(),
                false => position.roll(direction),
            });
            self.history.push(Event::Move(direction));
        }
        Ok(())
    }

    pub(super) fn restart(&mut self, deal: Deal) {
        let Self { cube, position, .. } = Self::new(deal);
        (self.cube, self.position) = (cube, position);
        self.history.push(Event::Restart(deal));
    }

    /// Whether the game itself has boards of this size: both sides 2 or more, and 7 squares or more.
    pub fn is_playable(&self) -> bool {
        let size = self.deal.floor.size();
        size.width.min(size.height) >= 2 && size.area() > Position::FLEAS
    }
}
