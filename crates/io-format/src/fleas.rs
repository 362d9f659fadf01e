//! The judge's format for Curious Fleas: the number of cases, then each board after a blank line.
//!
//! ```
//! use io_format::fleas::{Reader, write_input, write_optimum};
//! use rules::fleas::Floor;
//!
//! let typed = "1  ...x xxxx d..x ....";
//! let boards: Vec<_> = Reader::new(typed.as_bytes(), Floor::JUDGE).collect::<Result<_, _>>()?;
//!
//! let mut out = Vec::new();
//! write_input(&mut out, &boards)?;
//! write_optimum(&mut out, 8)?;
//! assert_eq!(out, b"1\n\n...X\nXXXX\nD..X\n....\n8\n");
//! # Ok::<(), io_format::ReadError>(())
//! ```

mod fast_path;
mod grammar;
mod height;
mod layout;
mod read;
mod size;
mod validate;
mod write;

pub(crate) use grammar::is_board;
pub use read::Reader;
pub(crate) use size::is_times;
pub use size::{SizeError, parse_size};
pub use validate::{Constraints, validate};
pub use write::{write_answer, write_case, write_count, write_input, write_optima, write_optimum};
