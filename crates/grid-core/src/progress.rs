//! What a search knows so far, and how it tells whoever watches.

use crate::{Bounds, Budget, Direction, Outcome, Report, Solution, Stop};

/// What a running search has proven and found. It stays true however the search ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// No solution costs less.
    pub lower: u32,
    /// The best solution found.
    pub best: Option<Solution>,
}

impl Progress {
    /// The range in which the optimum lies.
    pub fn bounds(&self) -> Bounds {
        Bounds { lower: self.lower, upper: self.best.as_ref().map(|best| best.cost) }
    }
}

/// Keeps the [`Progress`] of one search, tells a listener of each gain, and makes the [`Report`].
pub struct Reporter<'listener> {
    known: Progress,
    listener: &'listener mut dyn FnMut(&Progress),
}

impl<'listener> Reporter<'listener> {
    /// The reporter of a search that knows nothing yet.
    pub fn new(listener: &'listener mut dyn FnMut(&Progress)) -> Self {
        Self { known: Progress::default(), listener }
    }

    /// The best solution found.
    pub fn best(&self) -> Option<&Solution> {
        self.known.best.as_ref()
    }

    /// The cost of the best solution, or more than any if there is none.
    #[inline]
    pub fn to_beat(&self) -> u32 {
        self.known.best.as_ref().map_or(u32::MAX, |best| best.cost)
    }

    /// Whether the best solution is proven optimal.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.known.lower >= self.to_beat()
    }

    /// Notes that no solution costs less than `lower`.
    pub fn prove(&mut self, lower: u32) {
        if lower > self.known.lower {
            self.known.lower = lower;
            self.tell();
        }
    }

    /// Notes a solution of this `cost`. It asks for the `moves` only if it is the best so far.
    pub fn offer(&mut self, cost: u32, moves: impl FnOnce() -> Vec<Direction>) {
        if cost < self.to_beat() {
            self.known.best = Some(Solution { cost, moves: moves() });
            self.tell();
        }
    }

    /// A solver that contradicts itself is wrong, and none of its claims may get out.
    fn tell(&mut self) {
        assert!(self.known.lower <= self.to_beat(), "a solution costs less than the lower bound");
        (self.listener)(&self.known);
    }

    /// The report of a search within `budget`, which either was stopped or ran to its end.
    ///
    /// # Panics
    ///
    /// If the search ran to its end with a solution that it has not proven.
    pub fn finish(self, ending: Result<(), Stop>, budget: &Budget) -> Report {
        if let Err(stop) = budget.check_may_go_on() {
            return Report::stopped(stop, 0, None);
        }
        let Progress { lower, best } = self.known;
        match (ending, best) {
            (Err(stop), best) => Report::stopped(stop, lower, best),
            (Ok(()), None) => Outcome::Impossible.into(),
            (Ok(()), Some(best)) => {
                assert_eq!(best.cost, lower, "an optimal solution must cost the lower bound");
                Outcome::Optimal(best).into()
            }
        }
    }
}
