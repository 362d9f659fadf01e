//! The page's [links](io_format::link), held to the rules and to the page's limits.

use explain::{Attempt, Puzzle};
pub use io_format::link::{in_address, with_moves, write};
use roses::{Garden, GardenError};
use thiserror::Error;

use crate::{MAX_MOVES, MAX_SIDE};

/// Why a link cannot be opened.
#[derive(Debug, Error)]
pub enum LinkError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] io_format::link::LinkError),
    /// Its garden is past [`MAX_SIDE`].
    #[error("a side of {0} is past this page's limit of {MAX_SIDE}; `gridsolve solve` takes it")]
    TooLarge(usize),
    /// It has more than [`MAX_MOVES`].
    #[error(
        "it has more than this page's limit of {MAX_MOVES} moves; `gridsolve explain` takes it"
    )]
    TooLong,
    /// One of its moves cannot be made.
    #[error("{0}")]
    Illegal(String),
    /// No garden has the side that is asked for.
    #[error(transparent)]
    Garden(#[from] GardenError),
}

/// The link to `attempt`.
pub fn of(attempt: &Attempt) -> String {
    with_moves(&write(attempt.opening()), &io_format::moves::to_string(attempt.moves()))
}

/// Reads a link, and plays its moves.
pub fn read(link: &str) -> Result<Attempt, LinkError> {
    let (puzzle, moves) = io_format::link::read(link)?;
    if let Puzzle::Roses(garden) = &puzzle {
        checked_side(garden.side())?;
    }
    let attempt = Attempt::new(&puzzle, &moves);
    match attempt.illegal() {
        Some(why) => Err(LinkError::Illegal(why.to_owned())),
        None => Ok(attempt),
    }
}

/// Reads a link from outside the page, which is held to [`MAX_MOVES`].
pub fn open(link: &str) -> Result<Attempt, LinkError> {
    Some(read(link)?).filter(|it| it.moves().len() <= MAX_MOVES).ok_or(LinkError::TooLong)
}

/// `side`, if the page takes such gardens.
pub(crate) fn checked_side(side: usize) -> Result<usize, LinkError> {
    Garden::check_side(side)?;
    if side > MAX_SIDE { Err(LinkError::TooLarge(side)) } else { Ok(side) }
}
