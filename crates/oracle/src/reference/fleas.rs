//! Curious Fleas, by breadth-first search back from the won states.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::Step;

/// Whether each face holds a flea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Die {
    pub(crate) top: bool,
    pub(crate) bottom: bool,
    pub(crate) north: bool,
    pub(crate) south: bool,
    pub(crate) west: bool,
    pub(crate) east: bool,
}

impl Die {
    const FULL: Self =
        Self { top: true, bottom: true, north: true, south: true, west: true, east: true };

    fn tipped(self, step: Step) -> Self {
        let Self { top, bottom, north, south, west, east } = self;
        match step {
            Step::North => Self { north: top, bottom: north, south: bottom, top: south, ..self },
            Step::South => Self { south: top, bottom: south, north: bottom, top: north, ..self },
            Step::West => Self { west: top, bottom: west, east: bottom, top: east, ..self },
            Step::East => Self { east: top, bottom: east, west: bottom, top: west, ..self },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) width: i16,
    pub(crate) height: i16,
    /// Whether each tile holds a flea, row after row.
    pub(crate) tiles: SmallVec<[bool; 16]>,
    /// The die's row and column.
    pub(crate) at: (i16, i16),
    pub(crate) die: Die,
}

impl State {
    /// One move: tip the die over, then swap. `None` if it would leave the floor.
    pub(crate) fn play(&self, step: Step) -> Option<Self> {
        Some(self.clone().tip(step)?.swap())
    }

    /// The state from which `step` leads here: swap again, then tip the die back.
    fn unplay(&self, step: Step) -> Option<Self> {
        self.clone().swap().tip(step.back())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.die == Die::FULL
    }

    fn tile_under_die(&self) -> usize {
        (self.at.0 * self.width + self.at.1) as usize
    }

    fn tip(self, step: Step) -> Option<Self> {
        let (row, col) = step.from(self.at);
        let on_floor = (0..self.height).contains(&row) && (0..self.width).contains(&col);
        on_floor.then(|| Self { at: (row, col), die: self.die.tipped(step), ..self })
    }

    fn swap(mut self) -> Self {
        let tile = self.tile_under_die();
        std::mem::swap(&mut self.die.bottom, &mut self.tiles[tile]);
        self
    }
}

/// The fewest moves that win, for every state that can be won.
pub(crate) type Distances = FxHashMap<State, u32>;

/// Searches a whole floor at once.
pub(crate) fn distances(width: i16, height: i16) -> Distances {
    let mut distances = Distances::default();
    let mut queue = VecDeque::new();
    for row in 0..height {
        for col in 0..width {
            let tiles = smallvec![false; (width * height) as usize];
            let won = State { width, height, tiles, at: (row, col), die: Die::FULL };
            distances.insert(won.clone(), 0);
            queue.push_back((won, 0));
        }
    }
    while let Some((state, distance)) = queue.pop_front() {
        for before in Step::ALL.into_iter().filter_map(|step| state.unplay(step)) {
            if !distances.contains_key(&before) {
                distances.insert(before.clone(), distance + 1);
                queue.push_back((before, distance + 1));
            }
        }
    }
    distances
}

/// A shortest way to win, found by always playing a move that leads one nearer.
pub(crate) fn solve(start: &State, distances: &Distances) -> Option<Vec<Step>> {
    let mut state = start.clone();
    let mut steps = Vec::new();
    for remaining in (0..*distances.get(start)?).rev() {
        let (step, next) = Step::ALL
            .into_iter()
            .filter_map(|step| Some((step, state.play(step)?)))
            .find(|(_, next)| distances.get(next) == Some(&remaining))
            .expect("`play` reverses the `unplay` that reached this state");
        steps.push(step);
        state = next;
    }
    Some(steps)
}

/// The state after `steps`, unless one of them leaves the floor.
pub(crate) fn replay(start: &State, steps: &[Step]) -> Option<State> {
    steps.iter().try_fold(start.clone(), |state, &step| state.play(step))
}
