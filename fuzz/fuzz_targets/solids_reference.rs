//! The solver gives the reference's answer.
//!
//! Aims at: solids/src

#![no_main]

use gridsolve_fuzz::inputs::positions::{Params, Positions, Rolling};
use gridsolve_fuzz::paint::{is_winnable, spare_paint};
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use solids::{Position, Solver};

target!(OnPuzzles(SMALL, solver_matches_reference));

/// The reference takes too long on larger boards.
const SMALL_BOARDS: &[Params] =
    &[(b't', 0, 3), (b't', 3, 0), (b't', 1, 2), (b't', 2, 1), (b't', 4, 0), (b'o', 2, 1)];

const SMALL: Positions<Position> = Positions {
    boards: |choices| choices.pick(SMALL_BOARDS),
    admits: |position| {
        // To show that an octahedron is short of paint, it would search a million states.
        let is_quick = position.board().solid().faces() == 4 || is_winnable(position);
        SMALL_BOARDS.contains(&position.layout().params) && spare_paint(position) <= 1 && is_quick
    },
};

fn solver_matches_reference(position: &Position, _: &mut Choices) {
    oracle::assert_exact([*position], |position| Solver::new().solve(position));
}
