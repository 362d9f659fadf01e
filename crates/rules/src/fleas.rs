//! Curious Fleas (UVa 11329).
//!
//! A die rolls over a floor that holds six fleas. After each roll, its bottom face and the tile
//! beneath swap contents. The puzzle is to get a flea onto every face.

mod die;
mod floor;
mod position;

pub use die::{Face, Load};
pub use floor::{Floor, FloorError};
pub use position::{Position, PositionError, RolledOff};
