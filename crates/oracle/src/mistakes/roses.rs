//! Mistakes in solving Be Wary of Roses.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use grid_core::{Cell, Direction, Solution, Symmetry};
use itertools::{Itertools, iproduct};
use rules::roses::Garden;

use super::Mistake;
use crate::generate::Generator;
use crate::puzzle::roses::plain;
use crate::reference::Step;
use crate::reference::roses::{self as reference, Counts, PLINTH, worst};

impl Mistake<Garden> {
    /// Keeps only the first path to reach each plot. A search that keeps a few gives much the same
    /// answers, so the description does not say how many.
    pub const VISITED_BY_PLOT: Self = Self {
        description: "The search keeps too few paths to a plot. Two paths with the same worst count\n\
            are not interchangeable: drop one only if the other is no worse under all\n\
            four facings.",
        solve: |garden, variant, _| visit_each_plot_once(&plain(garden), worst, variant),
        variants: 200,
        depends_on_ties: true,
    };

    /// Counts the roses under one facing only.
    pub const NO_ROTATIONS: Self = Self {
        description: "Roses are counted for one facing only. The same steps must be scored in all\n\
            four rotations of the garden, and the worst of them counts.",
        solve: |garden, _, _| visit_each_plot_once(&plain(garden), |counts| counts[0], 0),
        variants: 1,
        depends_on_ties: false,
    };

    /// Stops on reaching the border, without counting the plot there.
    pub const LAST_PLOT_MISSED: Self = Self {
        description: "The last plot is missed. A rose on the border is trampled on the way out.",
        solve: |garden, _, _| Some(reference::solve(&without_border(garden)).0),
        variants: 1,
        depends_on_ties: false,
    };

    /// Scores a path in a mirror image of the garden, in place of one or more of its rotations.
    pub const MIRRORS_FOR_TURNS: Self = Self {
        description: "A mirror image is scored in place of a rotation. A quarter turn takes plot\n\
            (r, c) to (c, n-1-r); the other two facings are that turn made twice and three times.",
        solve: |garden, variant, _| {
            let views = views_with_a_mirror().nth(variant as usize)?;
            solve_with(garden, &Direction::ALL, |plot| roses_in(garden, views, plot))
        },
        variants: 34,
        depends_on_ties: false,
    };

    /// Has a wrong formula for one of the three rotations.
    pub const ROTATION_MISTYPED: Self = Self {
        description: "One of the rotations is mistyped. The four facings of plot (r, c) are (r, c),\n\
            (c, n-1-r), (n-1-r, n-1-c) and (n-1-c, r).",
        solve: |garden, variant, _| {
            let typo = typos().nth(variant as usize)?;
            solve_with(garden, &Direction::ALL, |plot| typo.roses_at(garden, plot))
        },
        variants: 66,
        depends_on_ties: false,
    };

    /// Never steps in one direction, or in the other variant only towards one corner. Turning a
    /// path does not change its cost, so it does not matter which.
    pub const NEVER_TURNS_BACK: Self = Self {
        description: "The search never steps in some direction. The best way out can wind back\n\
            towards the plinth, so try all four steps from every plot.",
        solve: |garden, variant, solver| {
            solve_with_steps(
                garden,
                &Direction::ALL[..3 - variant as usize],
                solver(garden).solution()?,
            )
        },
        variants: 2,
        depends_on_ties: false,
    };

    /// Finds no way out once a count reaches 10, or in other variants a lower number down to 3.
    pub const COUNTS_CAPPED: Self = Self {
        description: "The counts are capped too low. In a garden of side 21 the answer can be 10, so\n\
            each count takes 11 values, and one more step makes it 11.",
        solve: |garden, variant, solver| {
            let answer = solver(garden).optimum()?;
            (u64::from(answer) + variant < 10).then_some(answer)
        },
        variants: 8,
        depends_on_ties: false,
    };

    /// Every known mistake in solving Be Wary of Roses.
    pub const ROSES: &[Self] = &[
        Self::NO_ROTATIONS,
        Self::LAST_PLOT_MISSED,
        Self::MIRRORS_FOR_TURNS,
        Self::ROTATION_MISTYPED,
        Self::COUNTS_CAPPED,
        Self::NEVER_TURNS_BACK,
        Self::VISITED_BY_PLOT,
    ];
}

/// Each choice of the garden itself and three of its other seven images, but for the right one.
fn views_with_a_mirror() -> impl Iterator<Item = [Symmetry; 4]> {
    let [identity, others @ ..] = Symmetry::ALL;
    let choices = others.into_iter().array_combinations().map(move |[a, b, c]| [identity, a, b, c]);
    choices.filter(|views| *views != Symmetry::ROTATIONS)
}

fn roses_in(garden: &Garden, views: [Symmetry; 4], plot: Cell) -> [bool; 4] {
    views.map(|view| garden.has_rose(view.cell(garden.size(), plot)))
}

/// A wrong formula for the plot under one facing.
#[derive(Clone, Copy)]
struct Typo {
    facing: usize,
    /// The row and the column, as places in `[r, c, n-1-r, n-1-c]`.
    terms: (usize, usize),
    /// A wrong formula can lead to the plinth, which a test for "not `.`" takes for a rose.
    counts_plinth: bool,
}

/// Each formula that is neither right nor a mirror image. The right terms for facing `k` are `k` and
/// the next, and those of a mirror image are a term and the one before.
fn typos() -> impl Iterator<Item = Typo> {
    iproduct!(1..4, 0..4, 0..4, [false, true])
        .filter(|&(facing, row, col, _)| {
            (row, col) != (facing, (facing + 1) % 4) && row != (col + 1) % 4
        })
        .map(|(facing, row, col, counts_plinth)| Typo { facing, terms: (row, col), counts_plinth })
}

impl Typo {
    fn roses_at(self, garden: &Garden, plot: Cell) -> [bool; 4] {
        let last = garden.side() - 1;
        let terms = [plot.row, plot.col, last - plot.row, last - plot.col];
        std::array::from_fn(|facing| {
            let (row, col) =
                if facing == self.facing { self.terms } else { (facing, (facing + 1) % 4) };
            let seen = Cell::new(terms[row], terms[col]);
            garden.has_rose(seen) || self.counts_plinth && seen == garden.centre()
        })
    }
}

/// The least worst count of a path that has only these `steps`.
fn solve_with_steps(garden: &Garden, steps: &[Direction], best: &Solution) -> Option<u32> {
    // Nearly always, some turn of the `best` path will do, which spares the slow search.
    let fits = |turns| {
        best.moves.iter().all(|&it| steps.contains(&Direction::ALL[(it as usize + turns) % 4]))
    };
    if (0..4).any(fits) {
        return Some(best.cost);
    }
    solve_with(garden, steps, |plot| roses_in(garden, Symmetry::ROTATIONS, plot))
}

/// The least worst count, if a path has only these `steps` and `roses` says what each tramples.
fn solve_with(
    garden: &Garden,
    steps: &[Direction],
    roses: impl Fn(Cell) -> [bool; 4],
) -> Option<u32> {
    let size = garden.size();
    let mut extended: HashMap<Cell, Vec<Counts>> = HashMap::new();
    let mut queue = BinaryHeap::from([Reverse((0, [0; 4], garden.centre()))]);
    loop {
        let Reverse((cost, counts, plot)) = queue.pop()?;
        let earlier = extended.entry(plot).or_default();
        if earlier.iter().any(|other| other.iter().zip(counts).all(|(&old, new)| old <= new)) {
            continue;
        }
        earlier.push(counts);
        for &direction in steps {
            let Some(next) = size.step(plot, direction) else { return Some(cost) };
            let roses = roses(next).map(u32::from);
            let counts = std::array::from_fn(|view| counts[view] + roses[view]);
            queue.push(Reverse((worst(counts), counts, next)));
        }
    }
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
