//! The formats of Cube, from Simon Tatham's Portable Puzzle Collection: IDs, seeds, links and saves.
//!
//! They are the same for all four of its solids.
//!
//! ```
//! use grid_core::Direction::{Down, Up};
//! use io_format::game::{Reader, parse_id, write_save};
//!
//! let mut game = parse_id("t1x2#12345")?;
//! assert_eq!(game.id(), "t1x2:9108,8");
//!
//! game.play(&[Up])?;
//! let mut save = Vec::new();
//! write_save(&mut save, &game, &[Down])?;
//! assert_eq!(Reader::new(save.as_slice()).next().unwrap()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod id;
mod link;
mod params;
mod read;
mod record;
mod save;
mod seed;
mod stray_text;
mod write;

pub use error::CubeError;
pub use id::{parse_id, resembles_an_id};
pub use params::parse_board;
pub use read::Reader;
pub(crate) use read::is_in;
pub use rules::game::{Board, Deal, Game, IllegalMove, Position};
pub use stray_text::AmbiguousSeed;
pub use write::{write_answer, write_save};
