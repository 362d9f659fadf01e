//! What the fast solvers are held against.
//!
//! Start with the references, in `src/reference/`. Each states a puzzle's rules and searches in the
//! dullest way, in a screen or two that can be checked by eye, and shares no code with a solver.
//! This crate does not even depend on one. The rest of it puts the references to use:
//!
//! | For | See |
//! |---|---|
//! | A reference's answer | [`Puzzle::reference`] |
//! | Gardens too large for it | [`check_proof`], and [`verify`] for a whole file |
//! | Holding a solver to either, and shrinking a mismatch | [`assert_exact`], [`assert_sound`], [`assert_proven`] |
//! | Puzzles to do that on | [`generate`] |
//! | Solvers that are wrong on purpose, which any good set of tests must catch | [`Mistake`] |
//!
//! `examples/own_solver.rs` writes a solver and holds it to the reference. Any function of a puzzle
//! will do. Walking straight out is not always the best, but it is a true upper bound:
//!
//! ```
//! use grid_core::{Bounds, Direction::Up};
//! use oracle::generate::{GardenFamily, Generator};
//!
//! let mut generator = Generator::new(7);
//! let mazes = (0..20).map(|_| generator.garden(GardenFamily::Maze, 9).unwrap());
//!
//! oracle::assert_sound(mazes, |garden| {
//!     let straight = garden.replay(&[Up; 5]).unwrap();
//!     Bounds { lower: 0, upper: Some(straight.worst()) }
//! });
//! ```

mod reference;

mod claim;
mod compare;
mod effort;
pub mod generate;
mod mistakes;
mod panics;
mod proof;
mod puzzle;
#[cfg(not(target_family = "wasm"))]
mod sample;
mod shrink;

pub use claim::Claim;
pub use compare::{
    Mismatch, assert_exact, assert_proven, assert_same_moves, assert_same_triangular_moves,
    assert_sound, compare,
};
pub use effort::assert_work_bounded;
pub use mistakes::Mistake;
pub use proof::{CHECKER_MEMORY, Rejection, Verdict, check_proof, verify};
pub use puzzle::{Puzzle, TooLarge};
#[cfg(not(target_family = "wasm"))]
pub use sample::{Sample, check_property};
