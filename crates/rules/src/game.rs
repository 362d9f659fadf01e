//! A game of Cube, from Simon Tatham's Portable Puzzle Collection, with any of its four solids.
//!
//! A [`Deal`] is a [`Board`] with its paint and its start. A [`Game`] adds the moves and restarts that
//! lead from a deal to the present [`Position`].

mod board;
mod deal;
mod history;
mod position;

pub use board::Board;
pub use deal::{Deal, DealError};
pub use history::{Event, Game, IllegalMove};
pub use position::Position;
