//! The tetrahedron, octahedron and icosahedron of the game Cube.
//!
//! A solid rolls over a board of triangles, some of them blue. After each roll, its bottom face and
//! the cell beneath swap colours. The puzzle is to turn every face blue.

mod board;
mod position;
mod solid;
mod triangle;

pub use board::{Board, BoardError};
pub use position::{IllegalMove, Position, PositionError, Shortage};
pub use solid::Solid;
pub use triangle::{Edge, Pointing, Triangle};
