//! Misreadings of Be Wary of Roses.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use roses::Garden;

use super::Mistake;
use crate::generate::Generator;
use crate::puzzle::roses::plain;
use crate::reference::Step;
use crate::reference::roses::{self as reference, Counts, PLINTH, worst};

impl Mistake<Garden> {
    /// Keeps only the first path to reach each plot.
    pub const VISITED_BY_PLOT: Self = Self {
        description: "The search keeps one path to each plot. Two paths with the same worst count\n\
            are not interchangeable: drop one only if the other is no worse under all\n\
            four facings.",
        solve: |garden, variant| visit_each_plot_once(&plain(garden), worst, variant),
        // The answer depends on how ties fall, so many orders are tried.
        variants: 200,
    };

    /// Counts the roses under one facing only.
    pub const NO_ROTATIONS: Self = Self {
        description: "Roses are counted for one facing only. The same steps must be scored in all\n\
            four rotations of the garden, and the worst of them counts.",
        solve: |garden, _| visit_each_plot_once(&plain(garden), |counts| counts[0], 0),
        variants: 1,
    };

    /// Stops on reaching the border, without counting the plot there.
    pub const LAST_PLOT_MISSED: Self = Self {
        description: "The last plot is missed. A rose on the border is trampled on the way out.",
        solve: |garden, _| Some(reference::solve(&without_border(garden)).0),
        variants: 1,
    };

    /// Every misreading of Be Wary of Roses.
    pub const ROSES: &[Self] = &[Self::NO_ROTATIONS, Self::LAST_PLOT_MISSED, Self::VISITED_BY_PLOT];
}

/// Dijkstra's search over plots, which is right for one count but not for the worst of four.
///
/// The variant decides how ties fall, and whether a plot is marked on entering or leaving the queue.
fn visit_each_plot_once(
    garden: &reference::Garden,
    cost: fn(Counts) -> u32,
    variant: u64,
) -> Option<u32> {
    let mut ties = Generator::new(variant);
    let mark_on_entering = variant.is_multiple_of(2);
    let mut visited = HashSet::new();
    let mut queue = BinaryHeap::from([Reverse((0, 0, PLINTH, [0; 4]))]);
    loop {
        let Reverse((so_far, _, plot, counts)) = queue.pop()?;
        if !garden.contains(plot) {
            return Some(so_far);
        }
        if mark_on_entering || visited.insert(plot) {
            for next in Step::ALL.map(|step| step.from(plot)) {
                if !mark_on_entering || visited.insert(next) {
                    let counts = garden.trample(counts, next);
                    queue.push(Reverse((cost(counts), ties.below(1 << 16), next, counts)));
                }
            }
        }
    }
}

fn without_border(garden: &Garden) -> reference::Garden {
    let mut garden = plain(garden);
    let last = garden.rows.len() - 1;
    for line in 0..=last {
        for (row, col) in [(0, line), (last, line), (line, 0), (line, last)] {
            garden.rows[row][col] = false;
        }
    }
    garden
}
