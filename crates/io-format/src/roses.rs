//! The judge's format for Be Wary of Roses: each garden's side and rows, then `0`.
//!
//! ```
//! use io_format::roses::{Reader, write_input, write_optimum};
//!
//! let typed = "3  .r. .p. ...";
//! let gardens: Vec<_> = Reader::new(typed.as_bytes()).collect::<Result<_, _>>()?;
//!
//! let mut out = Vec::new();
//! write_input(&mut out, &gardens)?;
//! write_optimum(&mut out, 1)?;
//! assert_eq!(out, b"3\n.R.\n.P.\n...\n0\nAt most 1 rose(s) trampled.\n");
//! # Ok::<(), io_format::ReadError>(())
//! ```

mod fast_path;
mod grammar;
mod read;
mod validate;
mod write;

pub use read::Reader;
pub use validate::{Constraints, validate};
pub use write::{write_answer, write_case, write_end, write_input, write_optimum};
