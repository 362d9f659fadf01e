//! What differs between the two puzzles in a stress test.

use fleas::Position;
use grid_core::{Direction, Outcome};
use oracle::stress::{self, Error, Options, Program, Report};
use roses::Garden;

pub(super) trait Subject: Sized {
    /// The puzzle's name on the command line.
    const NAME: &str;

    /// What one case is called.
    const NOUN: &str;

    fn test(program: &mut dyn Program, options: Options) -> Result<Report<Self>, Error>;

    /// How far the tested cases went, if this is the largest of them.
    fn reach(&self) -> String;

    /// An optimal solution, drawn for the terminal.
    fn picture(&self) -> String;
}

impl Subject for Position {
    const NAME: &str = "fleas";
    const NOUN: &str = "board";

    fn test(program: &mut dyn Program, options: Options) -> Result<Report<Self>, Error> {
        stress::fleas(program, options)
    }

    fn reach(&self) -> String {
        let moves = fleas::Solver::new().instant_optimum(self).unwrap_or_default();
        format!("with answers up to {moves}")
    }

    fn picture(&self) -> String {
        drawn(self, &fleas::Solver::new().solve(self), draw::fleas::text)
    }
}

impl Subject for Garden {
    const NAME: &str = "roses";
    const NOUN: &str = "garden";

    fn test(program: &mut dyn Program, options: Options) -> Result<Report<Self>, Error> {
        stress::roses(program, options)
    }

    fn reach(&self) -> String {
        format!("with sides up to {}", self.side())
    }

    fn picture(&self) -> String {
        drawn(self, &roses::Solver::new().solve(self), draw::roses::text)
    }
}

/// The moves, and their picture if it fits the terminal.
fn drawn<P>(
    puzzle: &P,
    outcome: &Outcome,
    text: fn(&P, &[Direction], usize) -> Option<String>,
) -> String {
    let moves = outcome.solution().map_or(&[][..], |best| &best.moves);
    let picture = text(puzzle, moves, crate::terminal::width()).map(|text| format!("\n{text}"));
    format!("{}\n{}", io_format::moves::to_string(moves), picture.unwrap_or_default())
}
