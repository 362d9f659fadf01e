//! Sends generated gardens through one private stage, and its claims to the oracle.
//!
//! The oracle is built against a separate copy of this crate, so its gardens are converted.

use grid_core::{Cell, Direction, Grid};
use oracle::Claim;
use oracle::generate::{GardenFamily, Generator};

use crate::Garden;

/// Sides from the smallest up to one on which the reference is still quick.
const SIDES: [usize; 7] = [1, 3, 5, 7, 9, 11, 15];

/// How often each family is drawn at each side.
const ROUNDS: usize = 6;

/// Everything that `stage` claims must be true.
#[track_caller]
pub(crate) fn assert_sound<C: Into<Claim>>(mut stage: impl FnMut(&Garden) -> C) {
    let mut generator = Generator::new(10798);
    let families = GardenFamily::ALL.repeat(ROUNDS);
    let kinds = families.iter().flat_map(|&family| SIDES.map(|side| (family, side)));
    let gardens = kinds.map(|(family, side)| generator.garden(family, side).unwrap());
    oracle::assert_sound(gardens, |foreign| {
        stage(&Garden::from_fn(foreign.side(), |plot| foreign.has_rose(plot)).unwrap())
    });
}

pub(crate) fn generated(family: GardenFamily, side: usize, seed: u64) -> Garden {
    let foreign = Generator::new(seed).garden(family, side).unwrap();
    Garden::from_fn(side, |plot| foreign.has_rose(plot)).unwrap()
}

/// The least sum of the four counts on a way out through each plot, by plain repeated relaxation.
pub(crate) fn least_sums(garden: &Garden) -> Grid<u32> {
    let cost = |plot| garden.orbit(plot).iter().filter(|&&p| garden.has_rose(p)).count() as u32;
    let size = garden.size();
    let neighbours = |plot| Direction::ALL.map(|direction| size.step(plot, direction));
    let from = |is_start: &dyn Fn(Cell) -> bool| {
        let far = u32::MAX / 4;
        let mut costs = Grid::from_fn(size, |p| if is_start(p) { cost(p) } else { far });
        loop {
            let relaxed = Grid::from_fn(size, |plot| {
                let offers = neighbours(plot).into_iter().flatten().map(|n| costs[n] + cost(plot));
                offers.fold(costs[plot], u32::min)
            });
            if std::mem::replace(&mut costs, relaxed) == costs {
                return costs;
            }
        }
    };
    let inner = from(&|plot| plot == garden.centre());
    let outer = from(&|plot| neighbours(plot).contains(&None));
    Grid::from_fn(size, |plot| inner[plot] + outer[plot] - cost(plot))
}
