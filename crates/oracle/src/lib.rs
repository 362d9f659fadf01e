//! What the fast solvers are held against.
//!
//! Start with the references, in `src/reference/`. Each states a puzzle's rules and searches in the
//! dullest way, in a screen or two that can be checked by eye, and shares no code with a solver.
//! The rest of the crate puts them to use:
//!
//! | For | See |
//! |---|---|
//! | A reference's answer | [`Puzzle::reference`] |
//! | Gardens too large for it | [`check_proof`] |
//! | Holding a solver to either, and shrinking a mismatch | [`assert_exact`], [`assert_sound`], [`assert_proven`] |
//! | Puzzles to do that on | [`generate`] |
//! | Solvers that are wrong on purpose, which any good set of tests must catch | [`Mistake`] |
//!
//! ```
//! use oracle::generate::{GardenFamily, Generator};
//!
//! let mut generator = Generator::new(7);
//! let mazes = (0..20).map(|_| generator.garden(GardenFamily::Maze, 9).unwrap());
//!
//! let mut solver = roses::Solver::new();
//! oracle::assert_exact(mazes, |garden| solver.solve(garden));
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
pub use proof::{CHECKER_MEMORY, Rejection, check_proof, check_record};
pub use puzzle::{Puzzle, TooLarge};
#[cfg(not(target_family = "wasm"))]
pub use sample::{Sample, check_property};
