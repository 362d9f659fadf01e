//! The text formats, against the puzzles and the generators.

mod cube;
mod judge;
mod proof;
