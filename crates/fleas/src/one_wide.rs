//! Why most positions on a floor one tile wide cannot be won.
//!
//! On such a floor the die turns about one axis only. The two faces on that axis never land, and
//! each of the other four lands on every fourth tile, always the same ones. A flea can therefore
//! only ever get onto one face, and if two fleas share a face, another face is left without.

use grid_core::Direction;
use rules::fleas::{Face, Load};

use crate::Position;

/// Whether the floor is one tile wide, and there is a face that no flea can get onto.
pub(crate) fn has_unfillable_face(position: &Position) -> bool {
    let size = position.floor().size();
    let onwards = match (size.width, size.height) {
        (_, 1) => Direction::Right,
        (1, _) => Direction::Down,
        _ => return false,
    };
    let landing_order =
        [Face::Bottom, Face::towards(onwards), Face::Top, Face::towards(onwards.opposite())];
    let face_for = |tile: usize| landing_order[tile.wrapping_sub(position.die_tile().into()) % 4];
    let faces = position.tiles().iter().map(face_for);
    faces.fold(position.load(), |fillable, face| fillable.with(face, true)) != Load::FULL
}
