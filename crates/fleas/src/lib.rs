//! An exact solver for Curious Fleas (UVa 11329), which is also the puzzle of the game Cube.
//!
//! A die rolls over a floor that holds six fleas. After each roll, its bottom face and the tile
//! beneath swap contents. The puzzle is to get a flea onto every face in the fewest rolls.
//!
//! ```
//! use fleas::{Cell, Floor, Position, Solver};
//!
//! // . . . X
//! // X X X X
//! // D . . X
//! // . . . .
//! let fleas = [(0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 3)].map(|(r, c)| Cell::new(r, c));
//! let position = Position::new(Floor::JUDGE, Cell::new(2, 0), fleas, [])?;
//!
//! let outcome = Solver::new().solve(&position);
//! assert_eq!(outcome.optimum(), Some(8));
//! assert!(position.replay(&outcome.solution().unwrap().moves)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod one_wide;
mod search;
mod solver;
mod table;

pub use grid_core::{
    Bounds, Cell, CellSet, Direction, Limits, Outcome, Progress, Report, Size, Solution, Solve,
    Stop, Symmetry,
};
pub use rules::fleas::{Face, Floor, FloorError, Position, PositionError, RolledOff};
#[cfg(any(test, feature = "stages"))]
#[doc(hidden)]
pub use search::stages;
pub use solver::Solver;
