//! The search, and what it reports when it ends without a proof.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits a few words, and a move can be played or taken back. |
//! | [`greedy`] | Some solution is always at hand, so there is one however soon the search stops. |
//! | [`walk`] | The solid must visit every cell whose colour has to change. |
//! | [`exact`] | Searching from both ends, rule out one length after another. |

mod buckets;
mod budget;
mod depths;
mod exact;
mod greedy;
mod state;
mod walk;

use grid_core::{Bounds, Interrupt, Limits, Report, Solution, Stop};

use crate::Position;
use crate::triangle::Edge;
use budget::Budget;
use exact::{Estimate, Exact};
use state::Game;
use walk::{Distances, Walks};

/// The states that a search expands before it gives up.
const EFFORT: usize = 1 << 21;

/// The best solution so far, and the best lower bound.
struct Known<'a> {
    best: Vec<Edge>,
    lower: usize,
    progress: &'a mut dyn FnMut(Bounds),
}

impl Known<'_> {
    fn upper(&self) -> usize {
        self.best.len()
    }

    fn is_settled(&self) -> bool {
        self.lower == self.upper()
    }

    /// Notes that no solution shorter than the best has fewer than `moves`.
    fn prove(&mut self, moves: usize) {
        if moves.min(self.upper()) > self.lower {
            self.lower = moves.min(self.upper());
            self.report();
        }
    }

    fn offer(&mut self, solution: Vec<Edge>) {
        if solution.len() < self.upper() {
            self.best = solution;
            self.report();
        }
    }

    fn report(&mut self) {
        (self.progress)(Bounds { lower: self.lower as u32, upper: Some(self.best.len() as u32) });
    }
}

/// The edges that cross `edges` back again, from the last to the first.
fn reversed(edges: &[Edge]) -> impl Iterator<Item = Edge> {
    edges.iter().rev().map(|edge| edge.back())
}

/// Solves a position in which no class is short of paint.
pub(crate) fn solve(
    position: &Position,
    limits: Limits,
    interrupt: Interrupt,
    progress: &mut dyn FnMut(Bounds),
) -> Report {
    let budget = Budget::new(interrupt, limits.memory());
    match position.board().cells() {
        ..=64 => solve_in_words::<1>(position, &budget, progress),
        _ => solve_in_words::<4>(position, &budget, progress),
    }
}

fn solve_in_words<const WORDS: usize>(
    position: &Position,
    budget: &Budget,
    progress: &mut dyn FnMut(Bounds),
) -> Report {
    let game = Game::<WORDS>::new(position);
    let blank_faces = (game.full ^ game.start.load).count_ones() as usize;
    let mut known = Known { best: greedy::solve(&game), lower: blank_faces, progress };
    let stop = improve(&game, budget, &mut known).err().unwrap_or(Stop::Effort);
    let best = Solution { cost: known.upper() as u32, moves: game.directions(&known.best) };
    Report::stopped(stop, known.lower as u32, Some(best))
}

fn improve<const WORDS: usize>(
    game: &Game<WORDS>,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    if game.has_spare_paint() {
        return Exact::new(game, Estimate::BlankFaces, budget, known)?.run(EFFORT, known);
    }
    let distances = Distances::new(game);
    let behind = Walks::new(&distances, game.homes, Some(game.start.cell), budget)?;
    let ahead = Walks::new(&distances, game.homes, None, budget)?;
    let estimate = Estimate::Walks { ahead: &ahead, behind: &behind };
    Exact::new(game, estimate, budget, known)?.run(EFFORT, known)
}
