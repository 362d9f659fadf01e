//! Pictures of puzzles and the moves played on them, for terminals and as SVG.
//!
//! Both puzzles have a `text` and an `svg`, which draw the moves up to the first illegal one. Text
//! holds ANSI colours, and reads as well once they are stripped.
//!
//! ```
//! use roses::{Direction::Up, Garden};
//!
//! let garden = Garden::from_fn(3, |plot| plot.row == 0)?;
//! assert!(draw::roses::text(&garden, &[Up, Up], 80).unwrap().contains("facing up"));
//! assert_eq!(draw::roses::text(&garden, &[Up, Up], 10), None);
//! assert!(draw::roses::svg(&garden, &[Up, Up]).starts_with("<svg"));
//! # Ok::<(), roses::GardenError>(())
//! ```

pub mod fleas;
mod panels;
pub mod roses;
mod svg_parts;
