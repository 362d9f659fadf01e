//! Be Wary of Roses (UVa 10798).
//!
//! One sequence of steps from the centre of a garden traces four paths, each a quarter turn from the
//! last. The puzzle is to leave the garden so that the worst of the four tramples few roses.

mod bitmap;
mod garden;
pub mod proof;
mod walk;

pub use bitmap::{Bitmap, JudgeRows};
pub use garden::{Garden, GardenError};
pub use walk::{PathError, Trampled, Walk};
