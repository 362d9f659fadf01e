//! A search from both ends.

mod state;
mod walk;

use grid_core::{Bounds, Direction, Limits, Outcome, Solution};
use rustc_hash::FxHashMap;

use crate::Position;
use state::{Moves, State, Time};
use walk::WalkBounds;

const UNSEEN: u16 = u16::MAX;

#[derive(Default)]
struct Queue {
    buckets: Vec<Vec<(State, u16)>>,
    least: usize,
    len: usize,
    popped: usize,
}

struct Search {
    moves: Moves,
    walks: WalkBounds,
    seen: Vec<FxHashMap<State, [u16; 2]>>,
    queues: [Queue; 2],
    best: Option<(u32, State)>,
}

impl Search {
    fn reach(&mut self, state: State, time: Time, depth: u16) {
        let depths = self.seen[usize::from(state.die())].entry(state).or_insert([UNSEEN; 2]);
        if depths[time as usize] <= depth {
            return;
        }
        depths[time as usize] = depth;
        if depths[time.reversed() as usize] != UNSEEN {
            let cost = u32::from(depths[0] + depths[1]);
            if self.best.is_none_or(|(best, _)| cost < best) {
                self.best = Some((cost, state));
            }
        }
        let (ahead, behind) = self.walks.of(state);
        let lean = if time == Time::Forwards { ahead - behind } else { behind - ahead };
        let key = (2 * depth as i16 + lean) as usize;
        let queue = &mut self.queues[time as usize];
        if queue.buckets.len() <= key {
            queue.buckets.resize(key + 1, Vec::new());
        }
        queue.buckets[key].push((state, depth));
        queue.len += 1;
    }

    fn depth(&self, state: State, time: Time) -> u16 {
        self.seen[usize::from(state.die())].get(&state).map_or(UNSEEN, |d| d[time as usize])
    }

    fn trace(&self, mut state: State, time: Time) -> Vec<Direction> {
        let mut path = Vec::new();
        while self.depth(state, time) > 0 {
            let depth = self.depth(state, time);
            let mut nearer = self.moves.from(state, time.reversed());
            let (direction, next) = nearer.find(|&(_, s)| self.depth(s, time) < depth).unwrap();
            path.push(direction);
            state = next;
        }
        path
    }
}

pub(crate) fn solve(position: &Position, limits: Limits, _: &mut dyn FnMut(Bounds)) -> Outcome {
    let deadline = limits.start_clock();
    let area = position.floor.size().area();
    let mut search = Search {
        moves: Moves::on(position.floor),
        walks: WalkBounds::new(position),
        seen: vec![FxHashMap::default(); area],
        queues: Default::default(),
        best: None,
    };
    search.reach(State::of(position), Time::Forwards, 0);
    (0..area).for_each(|tile| search.reach(State::won(tile as u8), Time::Backwards, 0));
    'search: while search.queues.iter().all(|queue| queue.len > 0) {
        for queue in &mut search.queues {
            while queue.buckets[queue.least].is_empty() {
                queue.buckets[queue.least] = Vec::new();
                queue.least += 1;
            }
        }
        let [forwards, backwards] = &search.queues;
        let lower = (forwards.least + backwards.least).div_ceil(2) as u32;
        let time = if forwards.len <= backwards.len { Time::Forwards } else { Time::Backwards };
        if deadline.has_passed() || forwards.popped + backwards.popped > 20_000_000 {
            return Outcome::Bounded { lower, best: None };
        }
        loop {
            if search.best.is_some_and(|(best, _)| best <= lower) {
                break 'search;
            }
            let queue = &mut search.queues[time as usize];
            let Some((state, depth)) = queue.buckets[queue.least].pop() else { break };
            queue.len -= 1;
            queue.popped += 1;
            if search.depth(state, time) == depth {
                search.moves.from(state, time).for_each(|(_, s)| search.reach(s, time, depth + 1));
            }
        }
    }
    let Some((cost, middle)) = search.best else { return Outcome::Impossible };
    let first = search.trace(middle, Time::Forwards).into_iter().rev().map(Direction::opposite);
    let moves = first.chain(search.trace(middle, Time::Backwards)).collect();
    Outcome::Optimal(Solution { cost, moves })
}
