//! A game in progress: its board and its history.

use grid_core::{CellSet, Direction};

use super::{Board, CubeError, IllegalMove, Position};

/// A board as it is dealt. The start may be one of the blue cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) board: Board,
    pub(super) blue: CellSet,
    pub(super) start: usize,
}

impl Deal {
    /// `board` with a clear solid on the cell `start`. Any of `blue` that it lacks are left out.
    pub fn new(board: Board, blue: CellSet, start: usize) -> Result<Self, CubeError> {
        if start >= board.cells() {
            return Err(CubeError::StartPastLastCell(board.cells()));
        }
        let blue = blue.iter().filter(|&cell| cell < board.cells()).collect();
        board.check_blue(blue).map(|()| Self { board, blue, start })
    }

    /// The solid, and what it rolls on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The blue cells.
    pub fn blue(&self) -> CellSet {
        self.blue
    }

    /// The cell under the solid.
    pub fn start(&self) -> usize {
        self.start
    }
}

/// The board of a judge's input. Any fleas on the die are left out.
impl From<fleas::Position> for Deal {
    fn from(position: fleas::Position) -> Self {
        let size = position.floor().size();
        let blue = position.fleas().map(|tile| size.index(tile)).collect();
        Self { board: Board::Squares(position.floor()), blue, start: size.index(position.die()) }
    }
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
    /// A game in which no move has been made.
    pub fn new(deal: Deal) -> Self {
        let position = deal.board.opening(deal.blue, deal.start);
        Self { deal, history: Vec::new(), cell: deal.start, position }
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
