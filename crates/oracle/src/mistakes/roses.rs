//! Mistakes in solving Be Wary of Roses.

use grid_core::{Cell, Direction, Symmetry};
use itertools::{Itertools, iproduct};
use rules::roses::Garden;

use super::walking::{Search, TIES, roses_in, sum};
use super::{Mistake, off_by_one};
use crate::reference::roses::worst;

impl Mistake<Garden> {
    /// Keeps too little of the counts in its visited set. Which part it keeps cannot be told from the
    /// answers, as the order of the search changes those as much.
    pub const VISITED_BY_PLOT: Self = Self {
        depends_on_ties: true,
        gives_up: true,
        ..Self::new(
            "Your program behaves as if it kept too few paths to a plot. The visited set needs\n\
            the plot and all four counts, each in its place: check every index.",
            380,
            |garden, variant, _| Search::forgetful().nth(variant as usize)?.answer(garden),
        )
    };

    /// Orders its queue by the sum of the counts. In the first variant, ties fall as well as they can.
    pub const ORDERED_BY_SUM: Self = Self {
        depends_on_ties: true,
        ..Self::new(
            "Your program behaves as if it ordered its queue by the sum of the four counts.\n\
            The first path out is the best only if the order is by the largest count.",
            1 + TIES.len() as u64,
            |garden, variant, _| match (variant as usize).checked_sub(1) {
                None => {
                    Search { rank: |it| sum(it) << 16 | worst(it), ..Search::RIGHT }.answer(garden)
                }
                Some(ties) => {
                    Search { rank: sum, ties: TIES[ties], ..Search::RIGHT }.answer(garden)
                }
            },
        )
    };

    /// Takes the first path out of a plain queue, which is a straight one.
    pub const PLAIN_QUEUE: Self = Self::new(
        "Your program behaves as if it took the shortest way out. With a plain queue the\n\
        first path out is not the best: order the queue by the largest count.",
        1,
        |garden, _, _| Search { steps: &[Direction::Up], ..Search::RIGHT }.answer(garden),
    );

    /// Counts the roses under one facing only.
    pub const NO_ROTATIONS: Self = Self::new(
        "Your program behaves as if it counted the roses for one facing only. Score the\n\
        same steps in all four rotations of the garden, and take the worst.",
        1,
        |garden, _, _| Search::RIGHT.answer_seeing(garden, |plot| [garden.has_rose(plot); 4]),
    );

    /// Stops on reaching the border, without counting the plot there.
    pub const LAST_PLOT_MISSED: Self = Self::new(
        "Your program behaves as if it left out the last plot. A rose on the border is\n\
        trampled on the way out.",
        1,
        |garden, _, solver| {
            let is_inner = |plot: Cell| {
                [plot.row, plot.col].iter().all(|it| (1..garden.side() - 1).contains(it))
            };
            solver(
                &Garden::from_fn(garden.side(), |plot| garden.has_rose(plot) && is_inner(plot))
                    .ok()?,
            )
            .optimum()
        },
    );

    /// Scores a path in a mirror image of the garden, in place of one or more of its rotations.
    pub const MIRRORS_FOR_TURNS: Self = Self::new(
        "Your program behaves as if it scored a mirror image in place of a rotation. A\n\
        quarter turn takes plot (r, c) to (c, n-1-r); make it once, twice and three times.",
        34,
        |garden, variant, _| {
            let views = views_with_a_mirror().nth(variant as usize)?;
            Search::RIGHT.answer_seeing(garden, |plot| roses_in(garden, views, plot))
        },
    );

    /// Has a wrong formula for one of the three rotations.
    pub const ROTATION_MISTYPED: Self = Self::new(
        "Your program behaves as if a rotation were mistyped, or left out of the maximum.\n\
        The facings of (r, c) are (r, c), (c, n-1-r), (n-1-r, n-1-c) and (n-1-c, r).",
        66,
        |garden, variant, _| {
            let typo = typos().nth(variant as usize)?;
            Search::RIGHT.answer_seeing(garden, |plot| typo.roses_at(garden, plot))
        },
    );

    /// Never steps in one direction, or in the other variant only towards one corner. Turning a
    /// path does not change its cost, so it does not matter which.
    pub const NEVER_TURNS_BACK: Self = Self::new(
        "Your program behaves as if it never stepped in some direction. The best way out\n\
        can wind back towards the plinth, so try all four steps from every plot.",
        2,
        |garden, variant, solver| {
            // Nearly always, some turn of the best path will do, which spares the slow search.
            let (steps, best) = (&Direction::ALL[..3 - variant as usize], solver(garden));
            let moves = &best.solution()?.moves;
            let fits = |turn: Symmetry| moves.iter().all(|&it| steps.contains(&turn.direction(it)));
            let is_spared = Symmetry::ROTATIONS.into_iter().any(fits);
            if is_spared {
                best.optimum()
            } else {
                Search { steps, ..Search::RIGHT }.answer(garden)
            }
        },
    );

    /// Finds no way out once a count reaches 10, or in other variants a lower number down to 3.
    pub const COUNTS_CAPPED: Self = Self::new(
        "Your program behaves as if its counts were capped too low. The answer can be 10,\n\
        so each count takes 11 values, and one more step makes it 11.",
        8,
        |garden, variant, solver| {
            solver(garden).optimum().filter(|&it| u64::from(it) + variant < 10)
        },
    );

    /// Answers one too many, or one too few.
    pub const ROSES_OFF_BY_ONE: Self = Self::new(
        "Your program behaves as if it counted one rose too many, or one too few. The counts\n\
        start at 0, and neither the plinth nor the ground outside holds a rose.",
        2,
        off_by_one,
    );

    /// Every known mistake in solving Be Wary of Roses. Those that fit the most programs are last.
    pub const ROSES: &[Self] = &[
        Self::NO_ROTATIONS,
        Self::LAST_PLOT_MISSED,
        Self::MIRRORS_FOR_TURNS,
        Self::ROTATION_MISTYPED,
        Self::COUNTS_CAPPED,
        Self::ROSES_OFF_BY_ONE,
        Self::NEVER_TURNS_BACK,
        Self::PLAIN_QUEUE,
        Self::ORDERED_BY_SUM,
        Self::VISITED_BY_PLOT,
    ];
}

/// Each choice of the garden itself and three of its other seven images, but for the right one.
fn views_with_a_mirror() -> impl Iterator<Item = [Symmetry; 4]> {
    let [identity, others @ ..] = Symmetry::ALL;
    let choices = others.into_iter().array_combinations().map(move |[a, b, c]| [identity, a, b, c]);
    choices.filter(|views| *views != Symmetry::ROTATIONS)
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
