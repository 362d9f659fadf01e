//! Dijkstra's search through a garden, with each choice that a program can make wrongly.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Cell, Direction, Grid, Symmetry};
use itertools::iproduct;
use rules::roses::Garden;
use rustc_hash::FxHashSet;

use crate::reference::roses::{Counts, worst};

/// What the visited set keeps of the counts at a plot, where that is too little.
#[derive(Clone, Copy)]
pub(super) enum Memory {
    /// Those whose facings have a bit here.
    Facings(u32),
    Sorted,
    Sum,
    Worst,
    WorstAndSum,
}

impl Memory {
    fn of(self, mut counts: Counts) -> Counts {
        match self {
            Self::Facings(kept) => [0, 1, 2, 3].map(|facing| counts[facing] * (kept >> facing & 1)),
            Self::Sorted => {
                counts.sort_unstable();
                counts
            }
            Self::Sum => [sum(counts); 4],
            Self::Worst => [worst(counts); 4],
            Self::WorstAndSum => [worst(counts), sum(counts), 0, 0],
        }
    }
}

pub(super) fn sum(counts: Counts) -> u32 {
    counts.iter().sum()
}

/// The rank of a state among its equals, from its plot's number and how many were queued before it.
type Ties = fn(usize, usize) -> usize;

/// By age, by place, and as if by chance.
pub(super) const TIES: [Ties; 5] = [
    |_, queued| queued,
    |_, queued| !queued,
    |plot, _| plot,
    |plot, _| !plot,
    |_, queued| (queued as u16).reverse_bits().into(),
];

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// With none, a path is dropped only if an earlier one is no worse under any facing.
    pub(super) memory: Option<Memory>,
    /// What the queue is ordered by.
    pub(super) rank: fn(Counts) -> u32,
    pub(super) ties: Ties,
    /// Whether a state is marked as it enters the queue, or as it leaves.
    pub(super) marks_on_entering: bool,
    pub(super) steps: &'static [Direction],
}

impl Search {
    pub(super) const RIGHT: Self = Self {
        memory: None,
        rank: worst,
        ties: TIES[0],
        marks_on_entering: false,
        steps: &Direction::ALL,
    };

    /// Each visited set that keeps too little, in each order of search. The first keeps only the plot.
    pub(super) fn forgetful() -> impl Iterator<Item = Self> {
        use Direction::{Down, Left, Right, Up};
        let others = [Memory::Sorted, Memory::Sum, Memory::Worst, Memory::WorstAndSum];
        let orders: [&[_]; 2] = [&Direction::ALL, &[Down, Up, Left, Right]];
        iproduct!((0..15).map(Memory::Facings).chain(others).map(Some), TIES, [true, false], orders)
            .map(|(memory, ties, marks_on_entering, steps)| Self {
                memory,
                ties,
                marks_on_entering,
                steps,
                ..Self::RIGHT
            })
    }

    /// The worst count of the first path out.
    pub(super) fn answer(self, garden: &Garden) -> Option<u32> {
        self.answer_seeing(garden, |plot| roses_in(garden, Symmetry::ROTATIONS, plot))
    }

    /// The same, where `roses` says what a step onto a plot tramples.
    pub(super) fn answer_seeing(
        self,
        garden: &Garden,
        roses: impl Fn(Cell) -> [bool; 4],
    ) -> Option<u32> {
        let (size, mut queued) = (garden.size(), 0);
        let (mut seen, mut fronts) =
            (FxHashSet::default(), Grid::from_fn(size, |_| Vec::<Counts>::new()));
        let mut visit = |plot: Cell, counts: Counts| {
            if let Some(memory) = self.memory {
                return seen.insert((plot, memory.of(counts)));
            }
            let is_new = !fronts[plot].iter().any(|old| (0..4).all(|it| old[it] <= counts[it]));
            fronts[plot].extend(is_new.then_some(counts));
            is_new
        };
        let mut queue = BinaryHeap::from([Reverse((0, 0, [0; 4], garden.centre()))]);
        loop {
            let Reverse((.., counts, plot)) = queue.pop()?;
            if !self.marks_on_entering && !visit(plot, counts) {
                continue;
            }
            for &direction in self.steps {
                let Some(next) = size.step(plot, direction) else { return Some(worst(counts)) };
                let roses = roses(next).map(u32::from);
                let counts = std::array::from_fn(|facing| counts[facing] + roses[facing]);
                if !self.marks_on_entering || visit(next, counts) {
                    queued += 1;
                    queue.push(Reverse((
                        (self.rank)(counts),
                        (self.ties)(size.index(next), queued),
                        counts,
                        next,
                    )));
                }
            }
        }
    }
}

pub(super) fn roses_in(garden: &Garden, views: [Symmetry; 4], plot: Cell) -> [bool; 4] {
    views.map(|view| garden.has_rose(view.cell(garden.size(), plot)))
}
