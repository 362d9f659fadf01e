//! Every search wins in any memory, and they all agree.
//!
//! Aims at: solids/src/search.rs solids/src/search

#![no_main]

use gridsolve_fuzz::agreement::{Agreement, one_thread};
use gridsolve_fuzz::inputs::positions::{ANY_TRIANGLES, wander};
use gridsolve_fuzz::paint::{has_small_walks, is_winnable, may_take_one_word};
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use solids::stages::{self, Stage};
use solids::{Position, Solver};

target!(OnPuzzles(ANY_TRIANGLES, searches_agree));

/// A search that needs more is cut short, so that the fuzzer gets on to other positions.
const MEMORY: usize = 1 << 19;

fn searches_agree(position: &Position, choices: &mut Choices) {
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
