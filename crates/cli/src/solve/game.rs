//! The solver for games of Cube.

use std::sync::atomic::AtomicBool;

use grid_core::{Limits, Outcome, Progress, Report, Solve};
use io_format::game::{Game, Position};

/// Solves a game from where it stands, with the solver for its kind of board.
pub(crate) struct GameSolver {
    cube: fleas::Solver,
    triangular: solids::Solver,
}

impl Solve for GameSolver {
    type Puzzle = Game;

    fn with_limits(limits: Limits) -> Self {
        Self {
            cube: fleas::Solver::with_limits(limits),
            triangular: solids::Solver::with_limits(limits),
        }
    }

    fn instant_optimum(&mut self, game: &Game) -> Option<u32> {
        match game.position()? {
            Position::Cube(position) => self.cube.instant_optimum(&position),
            Position::Triangular(position) => self.triangular.instant_optimum(&position),
        }
    }

    fn watch(
        &mut self,
        game: &Game,
        cancel: &AtomicBool,
        progress: &mut dyn FnMut(&Progress),
    ) -> Report {
        match game.position() {
            Some(Position::Cube(position)) => self.cube.watch(&position, cancel, progress),
            Some(Position::Triangular(position)) => {
                self.triangular.watch(&position, cancel, progress)
            }
            None => Outcome::Impossible.into(),
        }
    }
}
