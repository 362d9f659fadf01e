//! What the fast solvers are held against: naive searches, generated puzzles and a comparison.
//!
//! ```
//! use oracle::Puzzle;
//! use oracle::generate::{GardenFamily, Generator};
//!
//! let garden = Generator::new(7).garden(GardenFamily::Maze, 9)?;
//! assert_eq!(roses::Solver::new().solve(&garden).optimum(), garden.reference()?.optimum());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod generate;
mod puzzle;
mod reference;

pub use puzzle::{Puzzle, TooLarge};
