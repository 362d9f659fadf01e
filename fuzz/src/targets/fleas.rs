//! The claims about the fleas solver.

use fleas::{Floor, Position, Solver, stages};
use grid_core::{Bounds, Direction, Outcome, Solution, Solve, Symmetry};

use super::agreement::{Agreement, one_thread};
use crate::choices::Choices;
use crate::inputs::positions::{Positions, any_floor, wander};

/// The reference first searches each floor whole, which takes too long on larger ones.
const REFERENCE_TILES: usize = 10;

/// A search that needs more is cut short, so that the fuzzer gets on to other positions.
const MEMORY: usize = 1 << 20;

pub const JUDGE_SIZED: Positions<Position> =
    Positions { boards: |_| (b'c', 4, 4), admits: |position| position.floor() == Floor::JUDGE };

pub const SMALL: Positions<Position> = Positions {
    boards: |choices| any_floor(REFERENCE_TILES, choices),
    admits: |position| position.floor().size().area() <= REFERENCE_TILES,
};

pub const ANY: Positions<Position> = Positions {
    boards: |choices| any_floor(choices.pick(&[16, 25, 36, 64, Floor::MAX_TILES]), choices),
    admits: |_| true,
};

/// A table that is 0 just at the wins, and elsewhere one more than the best after a move, is exact.
pub fn table_is_exact(start: &Position, choices: &mut Choices) {
    let distance = |position: &Position| Solver::new().instant_optimum(position).unwrap();
    let mut agreement = Agreement::on(start);
    let optimum = agreement.add_search::<Solver>(one_thread()).optimum();
    assert_eq!(optimum, Some(distance(start)), "the optimum with moves and without");

    let moves = if choices.one_in(2) {
        agreement.moves()
    } else {
        wander(start, 30, Position::roll, choices).0
    };
    for played in (0..=moves.len()).map(|count| &moves[..count]) {
        let position = start.replay(played).unwrap();
        oracle::assert_same_moves(&position);
        let after = Direction::ALL.into_iter().filter_map(|way| position.roll(way));
        let expected =
            if position.is_won() { Some(0) } else { after.map(|it| 1 + distance(&it)).min() };
        assert_eq!(Some(distance(&position)), expected, "the distance after {played:?}");
    }
}

pub fn solver_matches_reference(position: &Position, _: &mut Choices) {
    oracle::assert_exact([*position], |position| Solver::with_limits(one_thread()).solve(position));
}

pub fn stages_match_plain(start: &Position, choices: &mut Choices) {
    let (moves, end) = wander(start, 40, Position::roll, choices);
    oracle::assert_same_moves(start);
    oracle::assert_same_moves(&end);
    stages::assert_moves_match_plain(start, &moves);
    stages::assert_bounds_match_plain(start, &moves);
}

pub fn searches_agree(position: &Position, choices: &mut Choices) {
    let (limits, mut agreement) = (one_thread().with_memory(MEMORY), Agreement::on(position));
    let optimum = agreement.add_search::<Solver>(limits).optimum();
    let best = agreement.moves();
    match (choices.below(8), optimum) {
        (0..3, Some(optimum)) => {
            // A long search prunes by the beam's solution, and most when that is almost the best.
            let to_beat =
                choices.pick(&[None, Some(1), Some(2)]).map(|excess| optimum as usize + excess);
            let moves = stages::rounds(position, to_beat);
            let moves = moves.unwrap_or_else(|| panic!("the rounds do not beat {to_beat:?}"));
            let found = Outcome::Optimal(Solution { cost: moves.len() as u32, moves });
            agreement.add_outcome(format_args!("the rounds, with {to_beat:?} to beat"), &found);
        }
        (3, Some(_)) => {
            for (played, bound) in stages::bounds(position, &best).into_iter().enumerate() {
                let bounds = Bounds { lower: played as u32 + bound, upper: None };
                agreement.add_bounds(format_args!("the bound after {:?}", &best[..played]), bounds);
            }
        }
        (4, _) => agreement.add_search_cut_short::<Solver>(limits, choices),
        (5, _) => {
            let played = match choices.below(2) {
                0 => best[..choices.within(0..=best.len())].to_vec(),
                _ => wander(position, 2, Position::roll, choices).0,
            };
            agreement.add_search_after::<Solver>(
                &played,
                &position.replay(&played).unwrap(),
                limits,
            );
        }
        _ => {
            let symmetry = choices.pick(&Symmetry::ALL[1..]);
            let image = position.transformed(symmetry);
            let mut of_image = Agreement::on(&image);
            of_image.add_search::<Solver>(limits);
            agreement.add_bounds(format_args!("a search under {symmetry:?}"), of_image.bounds());
        }
    }
}
