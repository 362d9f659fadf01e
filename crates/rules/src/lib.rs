//! The puzzles themselves: types that cannot be invalid, and what a move does to them.
//!
//! There is no solver here, and no I/O. So the crates that read, draw and check puzzles can stand on
//! this one without depending on a solver. Each solver crate exports the puzzle that it solves:
//! `fleas::Position` is [`fleas::Position`] of this crate.
//!
//! | Module | Puzzle |
//! |---|---|
//! | [`fleas`] | Curious Fleas: a die on a floor of squares |
//! | [`solids`] | The same puzzle for the tetrahedron, octahedron and icosahedron, on triangles |
//! | [`game`] | A game of Cube with any of those four solids, and its history |
//! | [`roses`] | Be Wary of Roses: a garden, a walk through it, and the steps of a proof |

pub mod fleas;
pub mod game;
pub mod roses;
pub mod solids;
