//! Searches of a position, its images and its successors all agree.
//!
//! Aims at: fleas/src/search.rs fleas/src/search

#![no_main]

use fleas::{Bounds, Outcome, Position, Solution, Solver, Symmetry, stages};
use gridsolve_fuzz::agreement::{Agreement, one_thread};
use gridsolve_fuzz::inputs::positions::{ANY_FLOOR, wander};
use gridsolve_fuzz::{Choices, OnPuzzles, target};

target!(OnPuzzles(ANY_FLOOR, searches_agree));

/// A search that needs more is cut short, so that the fuzzer gets on to other positions.
const MEMORY: usize = 1 << 20;

fn searches_agree(position: &Position, choices: &mut Choices) {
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
