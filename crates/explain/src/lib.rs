//! The front door: all that a front end needs, for any of the puzzles, with no files or terminal.
//!
//! | To | Use |
//! |---|---|
//! | Tell what a text is, and read its puzzles | [`Kind`], [`Puzzles`] |
//! | Solve one | [`Solver`] |
//! | Play moves on it | [`Attempt`] |
//! | Get a hint, the moves that lost ground, or an [`Explanation`] | [`Coach`] |
//! | Draw it | [`Picture`] |
//! | Say what to do about bad input, or why a search stopped | [`advice`] |
//!
//! ```
//! use explain::{Attempt, Coach, Direction::*, Kind, Puzzles, Solve, Solver};
//!
//! let text = "...X\nXXXX\nD..X\n....".as_bytes();
//! let kind = Kind::of(text)?.expect("it is a bare board");
//! let puzzle = Puzzles::new(kind, text).expect("it is no proof").next().unwrap()?;
//!
//! let (attempt, mut solver) = (Attempt::new(&puzzle, &[Up, Right, Left]), Solver::default());
//! let hint = Coach::new(&attempt, &mut |puzzle| solver.solve(puzzle)).hint();
//! assert_eq!(hint.undo, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The coach takes the solver as a function, so the caller sets its limits. A search that a limit cuts
//! short makes the advice less exact, but never false. [`roses::review`] needs only a garden:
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

pub mod advice;
mod attempt;
mod coach;
mod excess;
mod explanation;
mod hint;
mod lesson;
mod picture;
mod puzzles;
mod reach;
pub mod roses;
mod solver;

pub use attempt::Attempt;
pub use coach::{Coach, Slip, Slips};
pub use excess::Excess;
pub use explanation::{Explanation, Mistakes};
pub use grid_core::{Cell, Direction, Outcome, Solution, Solve};
pub use hint::Hint;
pub use io_format::{Kind, Puzzle};
pub use picture::Picture;
pub use puzzles::Puzzles;
pub use solver::Solver;

/// A number and its noun, as in `1 case` and `2 cases`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct TheReadmesExamples;
