//! A solver for the tetrahedron, octahedron and icosahedron of the game Cube.
//!
//! A solid rolls over a board of triangles, some of them blue. After each roll, its bottom face and
//! the cell beneath swap colours. The puzzle is to turn every face blue in the fewest rolls.
//!
//! ```
//! use solids::{Board, Position, Solid, Solver};
//!
//! // The game's t1x2:4430,4
//! let board = Board::new(Solid::Tetrahedron, 1, 2)?;
//! let position = Position::new(board, 4, [1, 5, 10, 11], [])?;
//!
//! let outcome = Solver::new().solve(&position);
//! assert_eq!(outcome.optimum(), Some(12));
//! assert!(position.replay(&outcome.solution().unwrap().moves)?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod search;
mod solver;

pub use grid_core::{Bounds, Direction, Limits, Outcome, Progress, Report, Solution, Solve, Stop};
pub use rules::solids::{
    Board, BoardError, IllegalMove, Pointing, Position, PositionError, Shortage, Solid, Triangle,
};
#[cfg(any(test, feature = "stages"))]
#[doc(hidden)]
pub use search::stages;
pub use solver::Solver;
