//! A way out of the garden.

use grid_core::{Allocate, Direction, Solution, Stop};

use super::offset::Offset;
use super::orbit::Orbit;
use crate::Trampled;
use crate::search::quota::{Quota, bytes};

/// A path from the plinth to the top row.
#[derive(Debug)]
pub(crate) struct Route {
    moves: Vec<Direction>,
    /// Where it first reaches each ring, from the first on, and its counts by then.
    crossings: Vec<(Offset, Trampled)>,
    pub(crate) trampled: Trampled,
}

impl Route {
    /// The route that makes each move, onto a plot with that orbit.
    pub(crate) fn new(
        steps: impl Iterator<Item = (Direction, Orbit)>,
        mut quota: Quota,
    ) -> Result<Self, Stop> {
        let (mut moves, mut crossings) = (Vec::new(), Vec::new());
        let (mut plot, mut trampled) = (Offset::PLINTH, Trampled::default());
        for (direction, orbit) in steps {
            plot = plot.step(direction);
            trampled.add(orbit.roses());
            quota.push(&mut moves, direction)?;
            if usize::from(plot.ring()) > crossings.len() {
                quota.push(&mut crossings, (plot, trampled))?;
            }
        }
        Ok(Self { moves, crossings, trampled })
    }

    /// Straight up from the plinth: a poor route, but one that is known before any search.
    pub(crate) fn straight(radius: u16, orbit_at: impl Fn(Offset) -> Orbit) -> Self {
        let mut trampled = Trampled::default();
        let cross = |up: i16| {
            let plot = Offset { down: -up, right: 0 };
            trampled.add(orbit_at(plot).roses());
            (plot, trampled)
        };
        let crossings = (1..=radius as i16).map(cross).collect();
        Self { moves: vec![Direction::Up; radius.into()], crossings, trampled }
    }

    pub(crate) fn bytes(&self) -> usize {
        bytes(&self.moves) + bytes(&self.crossings)
    }

    /// The first plot on `ring`, which is not the plinth's.
    pub(crate) fn crossing(&self, ring: u16) -> Offset {
        self.crossings[usize::from(ring) - 1].0
    }

    /// The counts on first reaching `ring`. Past the border, they are those of the whole route.
    pub(crate) fn counts_at(&self, ring: u16) -> [u32; 4] {
        let Some(index) = usize::from(ring).checked_sub(1) else { return [0; 4] };
        self.crossings.get(index).map_or(self.trampled, |&(_, trampled)| trampled).0
    }

    /// The plots that the route steps on.
    pub(crate) fn plots(&self) -> impl Iterator<Item = Offset> {
        self.moves.iter().scan(Offset::PLINTH, |plot, &direction| {
            *plot = plot.step(direction);
            Some(*plot)
        })
    }

    /// The route with one more move, which leaves the garden.
    pub(crate) fn solution(&self) -> Solution {
        Solution {
            cost: self.trampled.worst(),
            moves: [&self.moves[..], &[Direction::Up]].concat(),
        }
    }
}
