//! An exact solver for Be Wary of Roses (UVa 10798).
//!
//! You stand at the centre of a square garden without knowing which way you face. One sequence of
//! steps therefore traces four paths, each a quarter turn from the last. The puzzle is to leave
//! the garden so that the worst of the four tramples as few roses as possible.
//!
//! ```
//! use roses::{Garden, Solver};
//!
//! let rows = [".RRR.", "R.R.R", "R.P.R", "R.R.R", ".RRR."];
//! let garden = Garden::from_fn(5, |plot| rows[plot.row].as_bytes()[plot.col] == b'R')?;
//!
//! let outcome = Solver::new().solve(&garden);
//! assert_eq!(outcome.optimum(), Some(2));
//! assert_eq!(garden.replay(&outcome.solution().unwrap().moves)?.worst(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge_sized;
mod search;
mod solver;
#[cfg(any(test, feature = "stages"))]
#[doc(hidden)]
pub mod stages;
#[cfg(test)]
mod testing;

pub use grid_core::{
    Bounds, Cell, Direction, Grid, Limits, Outcome, Progress, Report, Size, Solution, Solve, Stop,
    Symmetry,
};
pub use rules::roses::{Garden, GardenError, PathError, Trampled, Walk, proof};
pub use solver::Solver;
