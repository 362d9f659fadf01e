//! The solver for any puzzle.

use std::sync::atomic::AtomicBool;

use grid_core::{Limits, Outcome, Progress, Report, Solve};
use rules::game::{Game, Position};

use crate::Puzzle;

/// Hands each puzzle to the solver for its kind. A game is solved from where it stands.
#[derive(Debug, Default)]
pub struct Solver {
    cube: fleas::Solver,
    triangular: solids::Solver,
    roses: roses::Solver,
}

impl Solver {
    /// The steps that prove the optimum of the last garden, if that was proven.
    pub fn last_proof(&self) -> Option<Vec<roses::proof::Step>> {
        self.roses.last_proof()
    }
}

impl Solve for Solver {
    type Puzzle = Puzzle;

    fn with_limits(limits: Limits) -> Self {
        Self {
            cube: Solve::with_limits(limits),
            triangular: Solve::with_limits(limits),
            roses: Solve::with_limits(limits),
        }
    }

    fn instant_optimum(&mut self, puzzle: &Puzzle) -> Option<u32> {
        match (puzzle, puzzle.game().and_then(Game::position)) {
            (Puzzle::Roses(garden), _) => self.roses.instant_optimum(garden),
            (_, Some(Position::Cube(position))) => self.cube.instant_optimum(&position),
            (_, Some(Position::Triangular(position))) => self.triangular.instant_optimum(&position),
            (_, None) => None,
        }
    }

    fn watch(
        &mut self,
        puzzle: &Puzzle,
        cancel: &AtomicBool,
        listener: &mut dyn FnMut(&Progress),
    ) -> Report {
        match (puzzle, puzzle.game().and_then(Game::position)) {
            (Puzzle::Roses(garden), _) => self.roses.watch(garden, cancel, listener),
            (_, Some(Position::Cube(position))) => self.cube.watch(&position, cancel, listener),
            (_, Some(Position::Triangular(position))) => {
                self.triangular.watch(&position, cancel, listener)
            }
            (_, None) => Outcome::Impossible.into(),
        }
    }
}
