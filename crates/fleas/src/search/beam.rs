//! A good solution in little time, with no proof that it is the best.
//!
//! This is a breadth-first search that keeps, at each depth, only the states that look nearest to a
//! win. It never returns to a state, so it cannot go round in circles.

use grid_core::exact::{Arrival, Depths, moves_through};
use grid_core::{Allocate, Budget, Direction, Side, Stop};

use super::Space;
use super::state::State;

/// The depth at which to give up, which caps time and memory. It allows four moves for each tile of
/// the longest floor: one to walk to an end, two to carry any load back, and one to spare.
const MAX_DEPTH: u16 = 1024;

/// A solution, if a beam of `width` states comes upon one.
pub(super) fn solve(
    space: &Space,
    width: usize,
    budget: &Budget,
) -> Result<Option<Vec<Direction>>, Stop> {
    let mut depths = Depths::new(space.neighbours.tiles(), budget);
    let mut memory = budget.account();
    let (mut beam, mut reached) = (memory.with_capacity(width)?, memory.with_capacity(4 * width)?);
    reached.push((Default::default(), space.start));
    for depth in 0..=MAX_DEPTH {
        budget.check()?;
        reached.sort_unstable();
        for (_, state) in reached.drain(..) {
            if beam.len() < width
                && depths.arrive(state, Side::Forwards, depth)? != Arrival::NoBetter
            {
                beam.push(state);
            }
        }
        if let Some(&won) = beam.iter().find(|state| state.is_won()) {
            let depth = |state, side| depths.get(state, side);
            return Ok(Some(moves_through(space, won, depth)));
        }
        for state in beam.drain(..) {
            space.for_each_move(state, Side::Forwards, |next, walks, sweep| {
                reached.push((estimate(next, walks.ahead, sweep), next));
            });
        }
    }
    Ok(None)
}

/// How far from a win `state` looks: by its bounds, and then by the fleas on the floor.
///
/// The walk counts a second time because a sweep ignores the moves across its direction.
fn estimate(state: State, walk: u16, sweep: u16) -> u32 {
    u32::from(walk.max(sweep) + walk) << 8 | state.fleas_on_floor()
}
