//! A best-first search over count vectors, with dominance. Exact, and quick to a side of about 50.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Direction, Grid, Outcome, Solution};

use crate::Garden;

pub(crate) fn solve(garden: &Garden) -> Outcome {
    let mut settled = Grid::from_fn(garden.size(), |_| Vec::<[u32; 4]>::new());
    let mut queue = BinaryHeap::from([Reverse((0, [0; 4], garden.centre(), Vec::new()))]);
    loop {
        let Reverse((cost, counts, plot, moves)) = queue.pop().expect("every garden has a way out");
        if settled[plot].iter().any(|old| (0..4).all(|facing| old[facing] <= counts[facing])) {
            continue;
        }
        settled[plot].push(counts);
        for direction in Direction::ALL {
            let moves = [moves.as_slice(), &[direction]].concat();
            let Some(next) = garden.size().step(plot, direction) else {
                return Outcome::Optimal(Solution { cost, moves });
            };
            let orbit = garden.orbit(next);
            let counts: [u32; 4] =
                std::array::from_fn(|k| counts[k] + u32::from(garden.has_rose(orbit[k])));
            queue.push(Reverse((counts.into_iter().fold(0, u32::max), counts, next, moves)));
        }
    }
}
