//! The moves of a cheapest way out, from the distances to the exits alone.
//!
//! A step is on such a way if it lowers the distance by just its own cost. Across free plots the
//! distance stays the same, so a breadth-first search looks there for the nearest step down.

use std::mem;

use grid_core::{Allocate, Direction, Stop};

use super::Distances;
use crate::search::quota::Quota;
use crate::search::region::Id;

/// How the search entered a plot: by the direction of this number, or as below.
type Entry = u8;
const FROM_TWIN: Entry = 4;
const UNSEEN: Entry = 5;

/// Each move, with the plot that it enters, from `top` down to an exit. `top` must have been reached.
pub(super) fn steps(
    distances: &Distances,
    top: Id,
    mut quota: Quota,
) -> Result<Vec<(Direction, Id)>, Stop> {
    let (region, mut steps) = (distances.region, Vec::new());
    let mut entries = quota.filled(distances.plots_held(), UNSEEN)?;
    let mut id = find_exit(distances, top, &mut entries, quota)?;
    while id != top {
        if let Some(&way) = Direction::ALL.get(usize::from(entries[distances.place_of(id)])) {
            quota.push(&mut steps, (way, id))?;
            id = region.neighbours(id)[way.opposite() as usize];
        } else {
            id = region.twin(id).expect("it was entered from there");
        }
    }
    steps.reverse();
    Ok(steps)
}

/// Goes down from `top` to an exit, and notes the `entries` on the way.
fn find_exit(
    distances: &Distances,
    top: Id,
    entries: &mut [Entry],
    mut quota: Quota,
) -> Result<Id, Stop> {
    let Distances { region, weights, .. } = *distances;
    let (mut layer, mut next_layer) = (Vec::new(), quota.filled(1, top)?);
    'layers: while !next_layer.is_empty() {
        mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
        for &id in &layer {
            let distance = distances.get(id);
            if distance == 0 && region.is_exit(id) {
                return Ok(id);
            }
            for (entry, to) in (0..).zip(region.neighbours(id).into_iter().chain(region.twin(id))) {
                let cost =
                    if entry == FROM_TWIN { 0 } else { weights.cost(region.orbit(to).roses()) };
                let place = distances.place_of(to);
                if entries[place] != UNSEEN || distances.get(to) + cost != distance {
                    continue;
                }
                entries[place] = entry;
                quota.push(&mut next_layer, to)?;
                if cost > 0 {
                    next_layer.drain(..next_layer.len() - 1);
                    continue 'layers;
                }
            }
        }
    }
    unreachable!("every distance comes from a start")
}
