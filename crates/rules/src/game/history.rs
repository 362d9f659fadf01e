//! A game in progress: its board and its history.

use std::fmt;

use grid_core::Direction;
use thiserror::Error;

use super::{Deal, Position};

/// One entry of a game's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A roll.
    Move(Direction),
    /// A fresh start from this deal, which is boxed to keep the far more common moves small.
    Restart(Box<Deal>),
}

/// A game with any solid, and the history that leads to its present state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    history: Vec<Event>,
    /// The cell under the solid, which is known even where there is no position.
    cell: usize,
    position: Option<Position>,
}

impl Game {
    /// A game in which no move has been made.
    pub fn new(deal: Deal) -> Self {
        Self { deal, history: Vec::new(), cell: deal.start(), position: deal.opening() }
    }

    /// The board that the game opened with.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// The game ID of the opening position, as in `c4x4:08DA,0`.
    pub fn id(&self) -> String {
        format!("{}:{}", self.deal.board().params(), self.deal.description())
    }

    /// Whether the game itself [has this board](super::Board::is_playable).
    pub fn is_playable(&self) -> bool {
        self.deal.board().is_playable()
    }

    /// All that has happened since the opening.
    pub fn history(&self) -> &[Event] {
        &self.history
    }

    /// The present state, or `None` for a cube with too few blue squares ever to win.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The board at the last restart, or else at the opening, and the moves made since.
    pub fn since_restart(&self) -> (Deal, Vec<Direction>) {
        let (mut deal, mut moves) = (self.deal, Vec::new());
        for event in &self.history {
            match event {
                Event::Move(direction) => moves.push(*direction),
                Event::Restart(restart) => (deal, moves) = (**restart, Vec::new()),
            }
        }
        (deal, moves)
    }

    /// Adds `moves` to the history, up to the first that is illegal.
    ///
    /// As in the game, a solid that has won still rolls but swaps nothing.
    pub fn play(&mut self, moves: &[Direction]) -> Result<(), IllegalMove> {
        let board = self.deal.board();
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

    /// Goes on from `deal`, and keeps the history.
    pub fn restart(&mut self, deal: Deal) {
        let Self { cell, position, .. } = Self::new(deal);
        (self.cell, self.position) = (cell, position);
        self.history.push(Event::Restart(Box::new(deal)));
    }
}

/// A move that leads to no cell of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub struct IllegalMove {
    /// The move's place in the list, counted from zero.
    pub index: usize,
    solid: &'static str,
    /// The move itself, if it goes towards the tip of a triangle and not over the board's edge.
    pub missing_move: Option<Direction>,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, solid) = (self.index + 1, self.solid);
        match self.missing_move {
            None => write!(formatter, "move {number} rolls the {solid} off the board"),
            Some(missing) => write!(
                formatter,
                "move {number} is {missing}, but the {solid} is on a triangle whose moves are L, R and {}",
                missing.opposite(),
            ),
        }
    }
}
