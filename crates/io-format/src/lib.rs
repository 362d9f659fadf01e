//! Every text format of the puzzles, in and out, with located errors.
//!
//! [`fleas`](mod@crate::fleas) and [`roses`](mod@crate::roses) have the same shape: a streaming
//! `Reader` of the judge's input, a strict `validate`, and functions that write inputs and answers.
//! [`Format`] stands for either. [`game`] has the IDs, links and saves of the game Cube, and [`Kind`]
//! tells which of them a text is. [`link`] has the links of the web page.
//!
//! ```
//! use io_format::{ReadError, roses};
//!
//! let mut gardens = roses::Reader::new("3 r.r .p. r.r\r\n3\r\n.?.".as_bytes());
//! assert_eq!(gardens.next().unwrap()?.side(), 3);
//!
//! let Some(Err(ReadError::Invalid(error))) = gardens.next() else { panic!("`?` is no plot") };
//! assert_eq!((error.case, error.location.line, error.location.column), (Some(2), 3, 2));
//! println!("{error}");
//! # Ok::<(), ReadError>(())
//! ```

mod answer;
mod cases;
mod cause;
mod diagnostic;
pub mod fleas;
pub mod game;
mod judge;
mod kind;
mod line;
pub mod link;
pub mod moves;
pub mod proof;
mod puzzle;
pub mod roses;
mod row;
mod scanner;
mod strict;
mod surroundings;
#[cfg(test)]
mod testing;
mod text;
mod token;

pub use answer::AnswerFormat;
pub use cases::Cases;
pub use cause::Cause;
pub use diagnostic::{Diagnostic, Location, ReadError};
pub use judge::{Boards, Format, Gardens};
pub use kind::{Ambiguous, Kind};
pub use puzzle::Puzzle;
pub use text::{escape, look_alike, written};
