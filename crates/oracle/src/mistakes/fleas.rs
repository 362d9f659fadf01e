//! Misreadings of Curious Fleas.

use std::sync::LazyLock;

use fleas::Position;

use super::Mistake;
use crate::puzzle::fleas::plain;
use crate::reference::fleas::{Distances, distances};

impl Mistake<Position> {
    /// Forbids a face that holds a flea to land on a flea. It searches the judge's floor only.
    pub const NO_LANDING_ON_A_FLEA: Self = Self {
        description: "A face with a flea is not allowed to land on a tile with a flea.\n\
            That move is legal, and both keep their flea.",
        solve: |position, _| WITHOUT_LANDING.get(&plain(position)).copied(),
        variants: 1,
    };

    /// Every misreading of Curious Fleas.
    pub const FLEAS: &[Self] = &[Self::NO_LANDING_ON_A_FLEA];
}

static WITHOUT_LANDING: LazyLock<Distances> = LazyLock::new(|| {
    distances(4, 4, |state, step| {
        let landed_on_a_flea = state.die.bottom && state.tiles[state.tile_under_die()];
        if landed_on_a_flea { None } else { state.unplay(step) }
    })
});
