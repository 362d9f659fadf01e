//! The formats of the [game] Cube for programs that solve the cube alone.
//!
//! The other solids are refused as they are read, so a [`Game`] always has a [`fleas::Position`]
//! unless it cannot be won. Seeds are refused too. [`game`] takes them all.
//!
//! ```
//! use fleas::{Direction, Solver};
//! use io_format::cube::{Reader, parse_id, write_save};
//!
//! let mut game = parse_id("c4x4:08DA,0")?;
//! game.play(&[Direction::Down])?;
//! assert_eq!(Solver::new().solve(&game.position().unwrap()).optimum(), Some(10));
//!
//! let mut save = Vec::new();
//! write_save(&mut save, &game, &[])?;
//! assert_eq!(Reader::new(save.as_slice()).next().unwrap()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{self, Read, Write};
use std::iter::FusedIterator;

use grid_core::{Direction, Outcome};
use thiserror::Error;

pub use crate::game::CubeError;
use crate::game::{self, Position, Scope};
use crate::{AnswerFormat, ReadError};

/// A game with the cube, and the history that leads to its present state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(game::Game);

/// A move that would roll the cube off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {} rolls the cube off the board", .index + 1)]
#[non_exhaustive]
pub struct OffBoard {
    /// The move's place in the list, counted from zero.
    pub index: usize,
}

impl Game {
    /// The present state, or `None` if there are too few blue squares ever to win.
    pub fn position(&self) -> Option<fleas::Position> {
        match self.0.position()? {
            Position::Cube(position) => Some(position),
            Position::Triangular(_) => unreachable!("the other solids were refused"),
        }
    }

    /// See [`game::Game::play`].
    pub fn play(&mut self, moves: &[Direction]) -> Result<(), OffBoard> {
        self.0.play(moves).map_err(|illegal| OffBoard { index: illegal.index })
    }

    /// See [`game::Game::is_playable`].
    pub fn is_playable(&self) -> bool {
        self.0.is_playable()
    }

    /// See [`game::Game::id`].
    pub fn id(&self) -> String {
        self.0.id()
    }
}

/// Like [`game::parse_id`], but gives [`CubeError::OtherSolid`] and [`CubeError::Seed`].
pub fn parse_id(text: &str) -> Result<Game, CubeError> {
    game::parse_id_in(Scope::CubeOnly, text).map(Game)
}

/// Like [`game::Reader`], but gives [`CubeError::OtherSolid`] and [`CubeError::Seed`].
pub struct Reader<R>(game::Reader<R>);

impl<R: Read> Reader<R> {
    /// Reads games on boards of up to [`Floor::MAX_TILES`](fleas::Floor::MAX_TILES) squares.
    pub fn new(input: R) -> Self {
        Self(game::Reader::with_scope(Scope::CubeOnly, input))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|game| game.map(Game))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

/// See [`game::write_save`].
pub fn write_save(out: &mut impl Write, game: &Game, redo: &[Direction]) -> io::Result<()> {
    game::write_save(out, &game.0, redo)
}

/// See [`game::write_answer`].
pub fn write_answer(
    out: &mut impl Write,
    format: AnswerFormat,
    case: u64,
    game: &Game,
    outcome: &Outcome,
) -> io::Result<()> {
    game::write_answer(out, format, case, &game.0, outcome)
}
