//! Reviews someone's moves: whether they are legal, whether they finish, and how they compare with
//! the optimum. A review is data, and the caller chooses the words.
//!
//! [`rolling`] is for puzzles that are won in the fewest rolls, such as fleas, and
//! [`roses`](mod@crate::roses) is for paths out of a garden. Both take the solver as a function,
//! so the caller sets its limits. A search that a limit cuts short makes a review less exact, but
//! never false.
//!
//! ```
//! use explain::Excess;
//! use explain::roses::{Ending, review};
//! use roses::{Direction::*, Garden, Solver};
//!
//! let full = Garden::from_fn(3, |_| true)?;
//! let review = review(&full, &[Up, Right, Right], |garden| Solver::new().solve(garden));
//! assert_eq!(review.trampled.worst(), 2);
//! assert_eq!(review.ending, Ending::Outside(Excess::Exactly(1)));
//! # Ok::<(), roses::GardenError>(())
//! ```

mod excess;
pub mod rolling;
pub mod roses;

pub use excess::Excess;
pub use grid_core::{Cell, Direction, Outcome, Solution};
