//! What the puzzles share: the geometry of a grid, and the shape of a solver, [`Solve`].
//!
//! A solver is built from the parts here: a [`Budget`] for what it spends, a [`Reporter`] for what it
//! knows, and for the games of rolling solids an [`exact`] search.
//!
//! Rows count down from the top and columns across from the left, both from zero.
//!
//! ```
//! use grid_core::{Cell, Direction, Size, Symmetry};
//!
//! let size = Size::new(3, 2);
//! let corner = Cell::new(0, 0);
//! assert_eq!(size.step(corner, Direction::Right), Some(Cell::new(0, 1)));
//! assert_eq!(size.step(corner, Direction::Up), None);
//!
//! let quarter_turn = Symmetry::ROTATIONS[1];
//! assert_eq!(quarter_turn.cell(size, corner), Cell::new(0, 1));
//! assert_eq!(quarter_turn.direction(Direction::Up), Direction::Right);
//! ```

mod buckets;
mod budget;
mod cell_set;
mod direction;
pub mod exact;
mod grid;
mod limits;
mod memory;
mod outcome;
mod progress;
mod report;
mod side;
mod size;
mod solve;
mod symmetry;
mod tricks;

pub use buckets::Buckets;
pub use budget::Budget;
pub use cell_set::CellSet;
pub use direction::Direction;
pub use grid::Grid;
pub use limits::Limits;
pub use memory::{Account, Allocate};
pub use outcome::{Bounds, Outcome, Solution};
pub use progress::{Progress, Reporter};
pub use report::{Report, Stop};
pub use side::Side;
pub use size::{Cell, Size};
pub use solve::Solve;
pub use symmetry::Symmetry;
pub use tricks::{ones, prefetch, push_if};
