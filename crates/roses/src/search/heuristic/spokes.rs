//! A good route through a garden of many bands, in no time.
//!
//! It goes straight out, but on some of the emptiest rings it may walk round to another side of the
//! plinth, whichever leaves its counts most even. The [coarse](super) copy of such a garden
//! is no guide, as it keeps the empty rings and loses the bands.

use std::iter::repeat_n;

use grid_core::{Allocate, Direction, Stop, Symmetry};

use crate::search::quota::Quota;
use crate::search::region::{Offset, Orbit, Route};
use crate::{Garden, Trampled};

/// Where a walk has got to. It stands on an axis, facing away from the plinth.
#[derive(Clone, Copy)]
struct Walker {
    plot: Offset,
    heading: Direction,
    trampled: Trampled,
}

/// The route that may change sides on each of `rings`, which are in order and within the border.
pub(crate) fn route(garden: &Garden, rings: &[i16], mut quota: Quota) -> Result<Route, Stop> {
    let mut walker =
        Walker { plot: Offset::PLINTH, heading: Direction::Up, trampled: Trampled::default() };
    let mut moves = Vec::new();
    for &next_ring in rings.iter().chain(&[garden.side() as i16 / 2]) {
        let unevenness = |&turns: &usize| {
            let Trampled(counts) = walker.after(turns, next_ring, garden).trampled;
            counts.map(|count| u64::from(count).pow(2)).iter().sum::<u64>()
        };
        let turns = (0..4).min_by_key(unevenness).expect("there are four");
        walker.moves(turns, next_ring).try_for_each(|step| quota.push(&mut moves, step))?;
        walker = walker.after(turns, next_ring, garden);
    }
    // The whole path is turned so that it leaves by the top.
    let upright = moves.iter().map(|&step| turned(step, 4 - walker.heading as usize));
    let steps = upright.scan(Offset::PLINTH, |plot, step| {
        *plot = plot.step(step);
        Some((step, Orbit::at(garden, *plot)))
    });
    Route::new(steps, quota)
}

impl Walker {
    /// The moves of some clockwise quarter `turns` round this ring, and then out to `next_ring`.
    fn moves(self, turns: usize, next_ring: i16) -> impl Iterator<Item = Direction> {
        let (ring, heading) = (usize::from(self.plot.ring()), self.heading);
        // Three quarters are walked as one the other way.
        let (quarters, sideways) = if turns == 3 { (1, 3) } else { (turns, 1) };
        let sides = (0..quarters).flat_map(move |done| [done + sideways, done + 2]);
        let round = sides.flat_map(move |side| repeat_n(turned(heading, side), ring));
        round.chain(repeat_n(turned(heading, turns), next_ring as usize - ring))
    }

    fn after(self, turns: usize, next_ring: i16, garden: &Garden) -> Self {
        let Self { mut plot, mut trampled, .. } = self;
        for step in self.moves(turns, next_ring) {
            plot = plot.step(step);
            trampled.add(Orbit::at(garden, plot).roses());
        }
        Self { plot, heading: turned(self.heading, turns), trampled }
    }
}

fn turned(direction: Direction, turns: usize) -> Direction {
    Symmetry::ROTATIONS[turns % 4].direction(direction)
}
