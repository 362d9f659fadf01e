//! Every text format of the puzzles, in and out, with located errors.
//!
//! [`fleas`](mod@crate::fleas) and [`roses`](mod@crate::roses) have the same shape: a streaming
//! `Reader` of the judge's input, a strict `validate`, and functions that write inputs and answers.
//! [`game`] has the IDs, links and saves of the game Cube.
//!
//! ```
//! use io_format::{ReadError, roses};
//!
//! let mut gardens = roses::Reader::new("3 r.r .p. r.r\r\n3\r\n.?.".as_bytes());
//! assert_eq!(gardens.next().unwrap()?.side(), 3);
//! assert_eq!(
//!     gardens.next().unwrap().unwrap_err().to_string(),
//!     "line 3, column 2: case 2: expected `.`, `R` or `P`, found `?`",
//! );
//! # Ok::<(), ReadError>(())
//! ```

mod answer;
mod cause;
pub mod cube;
mod diagnostic;
pub mod fleas;
pub mod game;
pub mod moves;
pub mod proof;
pub mod roses;
mod row;
mod scanner;
mod strict;
#[cfg(test)]
mod testing;
mod token;

pub use answer::AnswerFormat;
pub use cause::Cause;
pub use diagnostic::{Diagnostic, Location, ReadError};
