//! The formats of Cube, from Simon Tatham's Portable Puzzle Collection: IDs, links and saves.
//!
//! ```
//! use fleas::{Direction, Solver};
//! use io_format::cube::{Reader, parse_id, write_save};
//!
//! let mut game = parse_id("c4x4:08DA,0")?;
//! game.play(&[Direction::Down])?;
//! assert_eq!(Solver::new().solve(&game.position().unwrap()).optimum(), Some(10));
//!
//! let mut save = Vec::new();
//! write_save(&mut save, &game, &[])?;
//! assert_eq!(Reader::new(save.as_slice()).next().unwrap()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod game;
mod id;
mod link;
mod read;
mod save;
mod write;

pub use error::{CubeError, OffBoard};
pub use game::Game;
pub use id::parse_id;
pub use read::Reader;
pub use write::{write_answer, write_save};
