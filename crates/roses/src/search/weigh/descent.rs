//! The moves of a cheapest way out, from the distances alone.
//!
//! A step is on such a way if it lowers the distance by just its own cost. Across free plots the
//! distance stays the same, so a breadth-first search looks there for the nearest step down.

use std::mem;

use grid_core::{Allocate, Direction, Stop};

use super::Distances;
use crate::search::quota::Quota;
use crate::search::region::{Id, Route};

/// How the search entered a plot: by the direction of this number, or as below.
type Entry = u8;
const FROM_TWIN: Entry = 4;
const UNSEEN: Entry = 5;

/// The `plinth` must have been reached.
pub(super) fn route(distances: &Distances, plinth: Id, mut quota: Quota) -> Result<Route, Stop> {
    let region = distances.region;
    let mut entries = quota.filled(region.states().len(), UNSEEN)?;
    let (mut id, mut steps) = (find_exit(distances, plinth, &mut entries, quota)?, Vec::new());
    while id != plinth {
        if let Some(&way) = Direction::ALL.get(usize::from(entries[id as usize])) {
            quota.push(&mut steps, (way, region.states()[id as usize].orbit()))?;
            id = region.neighbours(id)[way.opposite() as usize];
        } else {
            id = region.twin(id).expect("it was entered from there");
        }
    }
    Route::new(steps.into_iter().rev(), quota)
}

/// Goes down from the `plinth` to an exit, and notes the `entries` on the way.
fn find_exit(
    distances: &Distances,
    plinth: Id,
    entries: &mut [Entry],
    mut quota: Quota,
) -> Result<Id, Stop> {
    let Distances { region, weights, .. } = *distances;
    let (mut layer, mut next_layer) = (Vec::new(), quota.filled(1, plinth)?);
    'layers: while !next_layer.is_empty() {
        mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
        for &id in &layer {
            let distance = distances.get(id);
            if distance == 0 && region.is_exit(id) {
                return Ok(id);
            }
            for (entry, to) in (0..).zip(region.neighbours(id).into_iter().chain(region.twin(id))) {
                let roses = region.states()[to as usize].orbit().roses();
                let cost = if entry == FROM_TWIN { 0 } else { weights.cost(roses) };
                if entries[to as usize] != UNSEEN || distances.get(to) + cost != distance {
                    continue;
                }
                entries[to as usize] = entry;
                quota.push(&mut next_layer, to)?;
                if cost > 0 {
                    next_layer.drain(..next_layer.len() - 1);
                    continue 'layers;
                }
            }
        }
    }
    unreachable!("every distance comes from a way out")
}
