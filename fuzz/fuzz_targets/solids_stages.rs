//! Moves, packed moves and walks match their plain twins.
//!
//! Aims at: solids/src rules/src/solids

#![no_main]

use gridsolve_fuzz::inputs::positions::{ANY_TRIANGLES, wander};
use gridsolve_fuzz::paint::{has_small_walks, is_winnable, may_take_one_word};
use gridsolve_fuzz::{Choices, OnPuzzles, target};
use solids::{Position, stages};

target!(OnPuzzles(ANY_TRIANGLES, stages_match_plain));

fn stages_match_plain(start: &Position, choices: &mut Choices) {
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
