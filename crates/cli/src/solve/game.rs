//! The solver for games of Cube.

use std::sync::atomic::AtomicBool;

use grid_core::{Bounds, Limits, Outcome, Report, Solve};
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

    fn search(
        &mut self,
        game: &Game,
        cancel: &AtomicBool,
        progress: &mut dyn FnMut(Bounds),
    ) -> Report {
        match game.position() {
            Some(Position::Cube(position)) => self.cube.search(&position, cancel, progress),
            Some(Position::Triangular(position)) => {
                self.triangular.search(&position, cancel, progress)
            }
            None => Outcome::Impossible.into(),
        }
    }
}
