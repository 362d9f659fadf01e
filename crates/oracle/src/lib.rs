//! What the fast solvers are held against: naive searches, generated puzzles and a comparison.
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

mod claim;
mod compare;
mod effort;
pub mod generate;
mod mistakes;
mod panics;
mod proof;
mod puzzle;
mod reference;
mod sample;
mod shrink;
pub mod stress;
pub mod suite;

pub use claim::Claim;
pub use compare::{
    Mismatch, assert_exact, assert_proven, assert_same_moves, assert_same_triangular_moves,
    assert_sound, compare,
};
pub use effort::assert_work_bounded;
pub use mistakes::Mistake;
pub use proof::{CHECKER_MEMORY, Rejection, check_proof, check_record};
pub use puzzle::{Puzzle, TooLarge};
pub use sample::{Sample, check_property};
