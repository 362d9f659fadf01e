//! Compares an attempt with the best that could have been done, move by move.

use std::collections::BTreeMap;

use grid_core::{Direction, Outcome, Solution, Symmetry};
use roses::{Garden, Walk};

use crate::{Attempt, Excess, Puzzle, reach};

/// Advises on one attempt. It solves each position at most once, and only when that is needed.
pub struct Coach<'a> {
    pub(crate) attempt: &'a Attempt,
    solve: &'a mut dyn FnMut(&Puzzle) -> Outcome,
    optimum: Option<Outcome>,
    /// By the number of moves played.
    ways_on: BTreeMap<usize, Outcome>,
}

/// A move after which the best total within reach is worse than before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its place in the moves, counted from zero.
    pub index: usize,
    /// A move that would have lost nothing.
    pub better: Direction,
}

/// The moves that lost ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slips {
    /// In the order in which they were played.
    pub found: Vec<Slip>,
    /// No other of this many first moves is one. If a search was cut short, that is not all of them.
    pub checked: usize,
}

impl<'a> Coach<'a> {
    /// A coach that asks `solve` about the opening of `attempt`, and about later positions.
    pub fn new(attempt: &'a Attempt, solve: &'a mut dyn FnMut(&Puzzle) -> Outcome) -> Self {
        Self { attempt, solve, optimum: None, ways_on: BTreeMap::new() }
    }

    /// The solver's outcome for the opening.
    pub fn optimum(&mut self) -> Outcome {
        self.optimum.get_or_insert_with(|| (self.solve)(self.attempt.opening())).clone()
    }

    /// The best way to finish after the first `played` moves.
    ///
    /// On a board its cost is its own moves. In a garden it is what the whole path then tramples.
    pub fn way_on(&mut self, played: usize) -> Outcome {
        if let Some(known) = self.ways_on.get(&played) {
            return known.clone();
        }
        let attempt = self.attempt;
        let outcome = match (attempt.opening(), attempt.game_after(played)) {
            (Puzzle::Roses(garden), _) => self.way_out(garden, played),
            (opening, Some(game)) if played > 0 => (self.solve)(&opening.with_game(game)),
            _ => self.optimum(),
        };
        self.ways_on.insert(played, outcome.clone());
        outcome
    }

    fn way_out(&mut self, garden: &Garden, played: usize) -> Outcome {
        let walk = self.attempt.walk_after(played).expect("the puzzle is a garden");
        let optimum = self.optimum();
        let lower = lower_bound(&optimum).unwrap_or(0).max(walk.trampled().worst());
        if walk.plot().is_none() {
            return Outcome::Optimal(Solution { cost: lower, moves: Vec::new() });
        }
        if garden.side() <= reach::MAX_SIDE {
            return Outcome::Optimal(reach::best_way_out(garden, &walk, lower));
        }
        let path = &self.attempt.moves()[..played];
        let best = known_ways_out(garden, path, &optimum).min_by_key(|way| way.cost);
        match best {
            Some(best) if best.cost == lower => Outcome::Optimal(best),
            best => Outcome::Bounded { lower, best },
        }
    }

    /// The first `most` moves that lost ground.
    ///
    /// Lost ground is never made up, so bisection finds each. For the first of `n` moves, that takes
    /// at most `1 + log2(n + 1)` searches, rounded up.
    pub fn slips(&mut self, most: usize) -> Slips {
        let end = self.attempt.finished_after().unwrap_or(self.attempt.moves().len());
        let mut slips = Slips { found: Vec::new(), checked: 0 };
        while slips.checked < end && slips.found.len() < most {
            let total = match self.way_on(slips.checked) {
                Outcome::Optimal(rest) => self.spent(slips.checked) + rest.cost,
                Outcome::Impossible => return Slips { checked: end, ..slips },
                Outcome::Bounded { .. } => break,
            };
            // `total` is within reach after `checked` moves, and not after `lost`.
            let mut lost = end + 1;
            while slips.checked + 1 < lost {
                let middle = slips.checked.midpoint(lost);
                match self.is_within_reach(total, middle) {
                    Some(true) => slips.checked = middle,
                    Some(false) => lost = middle,
                    None => return slips,
                }
            }
            if lost <= end {
                let way_on = self.way_on(slips.checked);
                let better = way_on.solution().expect("it reaches the total").moves[0];
                slips.found.push(Slip { index: slips.checked, better });
                slips.checked = lost;
            }
        }
        slips
    }

    /// By how much `slip` made the best total within reach worse, if that is proven.
    ///
    /// No other move changes that total, so the costs of all the slips add up to the excess.
    pub fn cost_of(&mut self, slip: &Slip) -> Option<u32> {
        Some(self.best_total(slip.index + 1)? - self.best_total(slip.index)?)
    }

    /// The least that the whole attempt can cost after its first `played` moves, if that is proven.
    pub(crate) fn best_total(&mut self, played: usize) -> Option<u32> {
        Some(self.spent(played) + self.way_on(played).optimum()?)
    }

    /// What the attempt cost and how that compares with the optimum, if it is finished.
    pub fn score(&mut self) -> Option<(u32, Excess)> {
        let cost = self.attempt.cost()?;
        Some((cost, Excess::of(cost, &self.optimum())))
    }

    /// Whether the puzzle can be finished for `total` after `played` moves, if that can be proven.
    fn is_within_reach(&mut self, total: u32, played: usize) -> Option<bool> {
        let Some(allowed) = total.checked_sub(self.spent(played)) else { return Some(false) };
        let rest = self.way_on(played);
        if rest.solution().is_some_and(|rest| rest.cost <= allowed) {
            return Some(true);
        }
        lower_bound(&rest).is_none_or(|lower| lower > allowed).then_some(false)
    }

    /// What `played` moves add to the cost of the [way on](Self::way_on) from there.
    fn spent(&self, played: usize) -> u32 {
        self.attempt.opening().game().map_or(0, |_| played as u32)
    }
}

/// The ways to finish `path` that need no search: along any turn of the solver's path, which
/// tramples as many, or straight on to a side.
fn known_ways_out(
    garden: &Garden,
    path: &[Direction],
    optimum: &Outcome,
) -> impl Iterator<Item = Solution> {
    let turns = optimum.solution().into_iter().flat_map(|best| {
        Symmetry::ROTATIONS
            .map(|turn| Vec::from_iter(best.moves.iter().map(|&it| turn.direction(it))))
    });
    let straight = Direction::ALL.map(|direction| [path, &vec![direction; garden.side()]].concat());
    turns.chain(straight).filter(move |whole| whole.starts_with(path)).map(move |whole| {
        let mut walk = Walk::new(garden);
        let inside = whole.iter().take_while(|&&step| walk.step(step).is_ok()).count();
        Solution { cost: walk.trampled().worst(), moves: whole[path.len()..inside].to_vec() }
    })
}

/// No solution costs less. It is `None` if there is no solution at all.
fn lower_bound(outcome: &Outcome) -> Option<u32> {
    match outcome {
        Outcome::Bounded { lower, .. } => Some(*lower),
        _ => outcome.optimum(),
    }
}
