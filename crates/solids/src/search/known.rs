//! The best solution so far and the best lower bound, which the searches share.

use grid_core::Bounds;

use crate::triangle::Edge;

pub(super) struct Known<'a> {
    best: Vec<Edge>,
    lower: usize,
    progress: &'a mut dyn FnMut(Bounds),
    /// Whether the search has gone on for long enough to report its progress.
    is_long: bool,
}

impl<'a> Known<'a> {
    pub(super) fn new(best: Vec<Edge>, lower: usize, progress: &'a mut dyn FnMut(Bounds)) -> Self {
        Self { best, lower, progress, is_long: false }
    }

    /// The edges that the shortest known solution crosses.
    pub(super) fn best(&self) -> &[Edge] {
        &self.best
    }

    /// No solution is shorter than this.
    pub(super) fn lower(&self) -> usize {
        self.lower
    }

    /// The length of the [best](Self::best).
    #[inline]
    pub(super) fn upper(&self) -> usize {
        self.best.len()
    }

    pub(super) fn is_settled(&self) -> bool {
        self.lower == self.upper()
    }

    /// Notes that any solution shorter than the best has at least `moves`.
    pub(super) fn prove(&mut self, moves: usize) {
        if moves.min(self.upper()) > self.lower {
            self.lower = moves.min(self.upper());
            self.report();
        }
    }

    /// Keeps `solution` if it is the shortest so far.
    pub(super) fn offer(&mut self, solution: Vec<Edge>) {
        if solution.len() < self.upper() {
            self.best = solution;
            self.report();
        }
    }

    /// Reports the bounds now, unless it has already, and from now on whenever they narrow.
    pub(super) fn start_reporting(&mut self) {
        if !std::mem::replace(&mut self.is_long, true) {
            self.report();
        }
    }

    fn report(&mut self) {
        if self.is_long {
            (self.progress)(Bounds {
                lower: self.lower as u32,
                upper: Some(self.best.len() as u32),
            });
        }
    }
}
