//! The claims about the solids solver.

use solids::stages::{self, Stage};
use solids::{Position, Solver};

use super::agreement::{Agreement, one_thread};
use crate::choices::Choices;
use crate::inputs::positions::{Params, Positions, Rolling, any_triangles, wander};

/// The reference takes too long on larger boards.
const SMALL_BOARDS: &[Params] =
    &[(b't', 0, 3), (b't', 3, 0), (b't', 1, 2), (b't', 2, 1), (b't', 4, 0), (b'o', 2, 1)];

/// Each further blue cell doubles the tables of walks.
const MOST_BLUE_FOR_WALKS: usize = 12;

/// A search that needs more is cut short, so that the fuzzer gets on to other positions.
const MEMORY: usize = 1 << 19;

pub const SMALL: Positions<Position> = Positions {
    boards: |choices| choices.pick(SMALL_BOARDS),
    admits: |position| {
        // To show that an octahedron is short of paint, it would search a million states.
        let is_quick = position.board().solid().faces() == 4 || is_winnable(position);
        SMALL_BOARDS.contains(&position.layout().params) && spare_paint(position) <= 1 && is_quick
    },
};

pub const ANY: Positions<Position> = Positions { boards: any_triangles, admits: |_| true };

fn is_winnable(position: &Position) -> bool {
    position.shortages().next().is_none()
}

fn spare_paint(position: &Position) -> usize {
    let paint = position.blue_cells().count() + position.blue_faces().count();
    paint.saturating_sub(position.board().solid().faces())
}

fn has_small_walks(position: &Position) -> bool {
    spare_paint(position) == 0 && position.blue_cells().count() <= MOST_BLUE_FOR_WALKS
}

fn may_take_one_word(position: &Position, choices: &mut Choices) -> bool {
    !choices.one_in(4) && position.board().cells() <= 64
}

pub fn solver_matches_reference(position: &Position, _: &mut Choices) {
    oracle::assert_exact([*position], |position| Solver::new().solve(position));
}

pub fn stages_match_plain(start: &Position, choices: &mut Choices) {
    let (moves, end) = wander(start, 40, Position::roll, choices);
    // The reference's rule takes longer than all the rest.
    if choices.one_in(8) {
        oracle::assert_same_triangular_moves(&end);
    }
    assert!(start.shortages().eq(end.shortages()), "{moves:?} change what paint is short");
    assert!(is_winnable(start) || !end.is_won(), "{moves:?} win, though paint is short");
    if !is_winnable(start) {
        return;
    }
    let one_word = may_take_one_word(start, choices);
    match one_word {
        true => stages::assert_moves_match_plain::<1>(start, &moves),
        false => stages::assert_moves_match_plain::<4>(start, &moves),
    }
    match one_word {
        _ if !has_small_walks(start) => {}
        true => stages::assert_walks_match_plain::<1>(start, &moves),
        false => stages::assert_walks_match_plain::<4>(start, &moves),
    }
}

pub fn searches_agree(position: &Position, choices: &mut Choices) {
    let mut agreement = Agreement::on(position);
    let memory = if choices.one_in(4) { choices.mostly_small(MEMORY) } else { MEMORY };
    let limits = one_thread().with_memory(memory);
    // The whole search takes many times as long as a stage.
    let is_whole = choices.one_in(3);
    if is_whole {
        let outcome = agreement.add_search::<Solver>(limits);
        assert_eq!(
            outcome.solution().is_some(),
            is_winnable(position),
            "{outcome:?} with {limits:?}"
        );
    }
    if !is_winnable(position) {
        return;
    }

    for _ in 0..2 {
        let stages = Vec::from_iter((0..=choices.below(2)).map(|_| any_stage(position, choices)));
        let outcome = match may_take_one_word(position, choices) {
            true => stages::alone::<1>(position, &stages),
            false => stages::alone::<4>(position, &stages),
        };
        agreement.add_outcome(format_args!("{stages:?}"), &outcome);
    }
    if choices.one_in(8) {
        agreement.add_search_cut_short::<Solver>(limits, choices);
    }
    if is_whole && choices.one_in(2) {
        let best = agreement.moves();
        let played = match choices.below(2) {
            0 => best[..choices.within(0..=best.len())].to_vec(),
            _ => wander(position, 2, Position::roll, choices).0,
        };
        agreement.add_search_after::<Solver>(&played, &position.replay(&played).unwrap(), limits);
    }
}

fn any_stage(position: &Position, choices: &mut Choices) -> Stage {
    let (states, width) = (1 + choices.mostly_small(8000), 1 + choices.mostly_small(200) as u32);
    match choices.below(if has_small_walks(position) { 5 } else { 2 }) {
        0 => Stage::ExactForwards(states),
        1 => Stage::BeamForwards(width),
        2 => Stage::BeamsFromBothEnds(width),
        _ => Stage::ExactFromBothEnds(states),
    }
}
