//! Mistakes in solving Curious Fleas.

use std::sync::LazyLock;

use fleas::Position;

use super::{Mistake, roll_table};
use crate::puzzle::fleas::plain;
use crate::reference::fleas::{Distances, distances};

impl Mistake<Position> {
    /// Forbids a face that holds a flea to land on a flea. It searches the judge's floor only.
    pub const NO_LANDING_ON_A_FLEA: Self = Self {
        description: "A face with a flea is not allowed to land on a tile with a flea.\n\
            That move is legal, and both keep their flea.",
        solve: |position, _| WITHOUT_LANDING.get(&plain(position)).copied(),
        variants: 1,
        depends_on_ties: false,
    };

    /// Moves the faces wrongly in one direction, or in two opposite ones. It searches the judge's
    /// floor only, and gives up on long solutions.
    pub const WRONG_ROLL_TABLE: Self = Self {
        description: "The roll table is wrong for some direction. A roll moves four faces round one\n\
            place and keeps the other two, and the opposite roll moves them back.",
        solve: roll_table::solve,
        variants: roll_table::VARIANTS,
        depends_on_ties: false,
    };

    /// Every known mistake in solving Curious Fleas.
    pub const FLEAS: &[Self] = &[Self::NO_LANDING_ON_A_FLEA, Self::WRONG_ROLL_TABLE];
}

static WITHOUT_LANDING: LazyLock<Distances> = LazyLock::new(|| {
    distances(4, 4, |state, step| {
        let landed_on_a_flea = state.die.bottom && state.tiles[state.tile_under_die()];
        if landed_on_a_flea { None } else { state.unplay(step) }
    })
});
