//! Pictures of puzzles and the moves played on them, for terminals and as SVG.
//!
//! Each picture has a `text` and an `svg`. Text holds ANSI colours, and reads as well once they are
//! stripped. Fleas and the game Cube share [`rolling::Picture`].
//!
//! ```
//! use grid_core::Direction::Up;
//! use rules::roses::Garden;
//!
//! let garden = Garden::from_fn(3, |plot| plot.row == 0)?;
//! assert!(draw::roses::text(&garden, &[Up, Up], 80).is_some());
//! assert_eq!(draw::roses::text(&garden, &[Up, Up], 10), None);
//! assert!(draw::roses::svg(&garden, &[Up, Up]).starts_with("<svg"));
//! # Ok::<(), rules::roses::GardenError>(())
//! ```

mod joins;
mod panels;
pub mod rolling;
pub mod roses;
mod stamp;
mod svg_parts;

pub use stamp::is_unedited_svg;
