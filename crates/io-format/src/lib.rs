//! Every text format of the two puzzles, in and out, with located errors.

pub mod cube;
pub mod moves;
