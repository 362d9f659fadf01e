//! A good route at little cost, from a smaller garden that looks the same.
//!
//! A quarter of the rows and the same quarter of the columns make a garden with the same lopsided
//! parts. Its best route shows roughly where to go, and a search of a narrow tube around that, in
//! the full garden, finds the details. The smaller garden is solved in the same way. Nothing here
//! proves anything: it only gives the exact search a limit to prune by, and a cut-short one a path.

mod spokes;

use grid_core::{Allocate, Stop};

use super::incumbent::Incumbent;
use super::quota::Quota;
use super::region::{Offset, Orbit, Region, Route, Tile};
use super::split::Tree;
use crate::Garden;

/// Each garden keeps one ring in this many of the next larger one.
const SCALE: usize = 4;

/// A garden of at most this radius is searched whole.
const SMALL_RADIUS: u16 = 64;

/// The pieces of work that go into the smallest garden, and into each tube.
const STEPS: usize = 16;

/// The work that a flood may do.
const EFFORT: u64 = 100_000;

/// A tube reaches two tiles to each side, and one more for every so many rings, as a longer route
/// strays further from its guide. If memory is short, it reaches one.
const RINGS_PER_REACH: u16 = 700;

/// The rings on which the route along the [`spokes`] may change sides.
const TURNING_RINGS: usize = 32;

/// The plots of a ring that are looked at to judge how many roses it has.
const SAMPLES: i32 = 16;

/// Whether [`improve`] would search the garden itself.
pub(crate) fn is_small(garden: &Garden) -> bool {
    garden.side() / 2 <= SMALL_RADIUS.into()
}

/// Improves on `best` if it can.
pub(crate) fn improve(garden: &Garden, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
    let rings: Vec<i16> = (0..=garden.side() as i16 / 2).collect();
    let whole = Sample { garden, rings };
    let mut turning =
        whole.emptiest_rings(usize::from(whole.radius()).div_ceil(TURNING_RINGS).max(1));
    turning.retain(|&ring| ring < whole.radius() as i16);
    let by_spokes = spokes::route(garden, &turning, quota);
    quota.budget.if_it_fits(by_spokes.map(|route| best.consider(&route.into())))?;
    whole.improve(best, quota)
}

/// Some rows and columns of a garden, chosen alike on all four sides of the plinth.
struct Sample<'garden> {
    garden: &'garden Garden,
    /// The garden's ring that each of the sample's stands for.
    rings: Vec<i16>,
}

impl Sample<'_> {
    fn radius(&self) -> u16 {
        self.rings.len() as u16 - 1
    }

    fn orbit(&self, plot: Offset) -> Orbit {
        Orbit::at(self.garden, enlarged(plot, &self.rings))
    }

    fn improve(&self, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
        let (radius, orbit_at) = (self.radius(), |plot| self.orbit(plot));
        if radius <= SMALL_RADIUS {
            let whole = Region::of_tiles(radius, Tile::all(radius), orbit_at, quota)?;
            return search(whole, best, quota);
        }
        let kept = self.emptiest_rings(SCALE);
        let rings = kept.iter().map(|&ring| self.rings[ring as usize]).collect();
        let smaller = Self { rings, ..*self };
        let mut guide =
            Incumbent::new(Route::straight(smaller.radius(), |plot| smaller.orbit(plot)));
        // However far this gets, the guide is a route, and the tube around it needs some grace too.
        _ = smaller.improve(&mut guide, quota.with_grace(quota.grace() / 3));

        for reach in [2 + radius / RINGS_PER_REACH, 1] {
            let plots = guide.route().plots().map(|plot| enlarged(plot, &kept));
            let searched = tube(plots, reach, radius, quota)
                .and_then(|tiles| Region::of_tiles(radius, tiles.into_iter(), orbit_at, quota))
                .and_then(|region| search(region, best, quota));
            if quota.budget.if_it_fits(searched)?.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// The plinth, and one ring of every `group`. Taking the emptiest keeps the rose-free rings,
    /// on which a path changes sector.
    fn emptiest_rings(&self, group: usize) -> Vec<i16> {
        let roses = |&ring: &i16| -> u32 {
            let along = |sample| (i32::from(ring) * (2 * sample - SAMPLES) / SAMPLES) as i16;
            (0..SAMPLES)
                .map(|sample| self.orbit(Offset { down: -ring, right: along(sample) }).total())
                .sum()
        };
        let radius = self.radius() as i16;
        let groups =
            (1..=radius).step_by(group).map(|first| first..=radius.min(first + group as i16 - 1));
        [0].into_iter().chain(groups.filter_map(|group| group.min_by_key(roses))).collect()
    }
}

fn enlarged(plot: Offset, rings: &[i16]) -> Offset {
    let along = |distance: i16| distance.signum() * rings[usize::from(distance.unsigned_abs())];
    Offset { down: along(plot.down), right: along(plot.right) }
}

/// The tiles within `reach` of the plinth or one of `plots`, in order.
fn tube(
    plots: impl Iterator<Item = Offset>,
    reach: u16,
    radius: u16,
    mut quota: Quota,
) -> Result<Vec<Tile>, Stop> {
    let around = |middle: u16| {
        middle.saturating_sub(reach).max(1)..=Tile::across(radius).min(middle + reach)
    };
    let (mut tiles, mut last) = (Vec::new(), None);
    for plot in [Offset::PLINTH].into_iter().chain(plots) {
        let middle = Tile::holding(plot, radius).0;
        if last.replace(middle) != Some(middle) {
            for row in around(middle.row) {
                around(middle.col)
                    .try_for_each(|col| quota.push(&mut tiles, Tile { row, col, ..middle }))?;
            }
        }
    }
    tiles.sort_unstable();
    tiles.dedup();
    Ok(tiles)
}

fn search(region: Region, best: &mut Incumbent, quota: Quota) -> Result<(), Stop> {
    let mut tree = Tree::new(region, best.clone(), EFFORT);
    let result =
        (0..STEPS).try_for_each(|_| if tree.is_closed() { Ok(()) } else { tree.advance(quota) });
    *best = tree.best;
    result
}
