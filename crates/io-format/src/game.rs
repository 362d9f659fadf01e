//! The formats of Cube, from Simon Tatham's Portable Puzzle Collection: IDs, seeds, links and saves.
//!
//! They are the same for all four of its solids. A [`Game`] gives its [`Position`] in the terms of
//! the crate that solves it.
//!
//! ```
//! use io_format::game::{Position, Reader, parse_id, write_save};
//! use solids::{Direction, Solver};
//!
//! let mut game = parse_id("t1x2#12345")?;
//! assert_eq!(game.id(), "t1x2:9108,8");
//!
//! game.play(&[Direction::Up])?;
//! let Some(Position::Triangular(position)) = game.position() else { panic!("t is on triangles") };
//! let solution = Solver::new().solve(&position).solution().unwrap().clone();
//!
//! let mut save = Vec::new();
//! write_save(&mut save, &game, &solution.moves)?;
//! assert_eq!(Reader::new(save.as_slice()).next().unwrap()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod history;
mod id;
mod link;
mod read;
mod record;
mod rules;
mod save;
mod seed;
mod slip;
mod write;

pub use error::{CubeError, IllegalMove};
pub use history::{Deal, Game};
pub use id::{parse_board, parse_id, resembles_an_id};
pub use read::Reader;
pub(crate) use read::is_in;
pub use rules::{Board, Position};
pub use slip::SeedSlip;
pub use write::{write_answer, write_save};
