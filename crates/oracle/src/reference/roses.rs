//! Be Wary of Roses, by extending the most promising path until one leaves the garden.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::Step;

/// Rows south and columns east of the plinth.
pub(crate) type Plot = (i16, i16);

/// The roses trampled under each of the four facings.
pub(crate) type Counts = [u32; 4];

pub(crate) const PLINTH: Plot = (0, 0);

pub(crate) struct Garden {
    /// Whether each plot holds a rose.
    pub(crate) rows: Vec<Vec<bool>>,
}

impl Garden {
    /// The number of plots between the plinth and the outside.
    pub(crate) fn radius(&self) -> i16 {
        (self.rows.len() / 2) as i16
    }

    pub(crate) fn contains(&self, (row, col): Plot) -> bool {
        row.abs() <= self.radius() && col.abs() <= self.radius()
    }

    fn has_rose(&self, (row, col): Plot) -> bool {
        self.contains((row, col))
            && self.rows[(row + self.radius()) as usize][(col + self.radius()) as usize]
    }

    /// The counts after a step onto a plot, which each facing turns a further quarter.
    pub(crate) fn trample(&self, counts: Counts, (row, col): Plot) -> Counts {
        let turned = [(row, col), (col, -row), (-row, -col), (-col, row)];
        [0, 1, 2, 3].map(|facing| counts[facing] + u32::from(self.has_rose(turned[facing])))
    }
}

pub(crate) fn worst(counts: Counts) -> u32 {
    counts.into_iter().fold(0, u32::max)
}

/// The least possible worst count, a path that achieves it, and the number of paths tried.
///
/// Paths leave the queue in order of their worst count, so the first one outside is the best.
/// A path is dropped only if an earlier one reached its plot with no more roses under any facing.
pub(crate) fn solve(garden: &Garden) -> (u32, Vec<Step>, u64) {
    let mut extended: HashMap<Plot, Vec<Counts>> = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, [0; 4], 0, PLINTH, Vec::new()))]);
    let mut tried = 0;
    loop {
        tried += 1;
        let Reverse((cost, counts, length, plot, path)) = queue.pop().expect("there is a way out");
        if !garden.contains(plot) {
            return (cost, path, tried);
        }
        let earlier = extended.entry(plot).or_default();
        if earlier.iter().any(|other| (0..4).all(|facing| other[facing] <= counts[facing])) {
            continue;
        }
        earlier.push(counts);
        for step in Step::ALL {
            let plot = step.from(plot);
            let counts = garden.trample(counts, plot);
            let path = [&path[..], &[step]].concat();
            queue.push(Reverse((worst(counts), counts, length + 1, plot, path)));
        }
    }
}

/// The worst count of `steps`, provided that the last of them, and no other, leaves the garden.
pub(crate) fn replay(garden: &Garden, steps: &[Step]) -> Option<u32> {
    let (mut plot, mut counts) = (PLINTH, [0; 4]);
    for step in steps {
        if !garden.contains(plot) {
            return None;
        }
        plot = step.from(plot);
        counts = garden.trample(counts, plot);
    }
    (!garden.contains(plot)).then(|| worst(counts))
}
