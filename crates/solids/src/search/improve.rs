//! Better solutions from [beams](super::beam), with no proof that they are the best.
//!
//! A beam finds a solution only if every state of it survives the cut, and even a wide one often
//! loses the best on some awkward stretch. So one beam goes forwards and leaves marks, and a second
//! goes backwards and looks for them. A solution then only has to survive from each end to one mark.

use grid_core::{Budget, Reporter, Stop};

use super::beam::{Beam, Place};
use super::check_at;
use super::game::Game;
use super::rank::{ByBlankFaces, ByWalk};
use super::state::State;
use super::state_map::StateMap;
use crate::triangle::Edge;

/// The forward beam marks one layer in this many.
const MARK_SPACING: usize = 4;

/// Looks for a better solution to a game without spare paint, given a ranking for each direction.
pub(super) fn from_both_ends<const WORDS: usize>(
    game: &Game<WORDS>,
    [towards_win, towards_start]: &[ByWalk<WORDS>; 2],
    width: u32,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    let mut forwards = Beam::new(game, [game.start], width, budget)?;
    // Taking a move back swaps and then rolls. The swap leaves no choice, so this beam makes it one
    // step early, and ranks each state knowing how it turns out.
    let mut backwards = Beam::new(game, game.won_states().map(State::swapped), width, budget)?;

    let mut marks = StateMap::new(game, budget.account());
    mark(&forwards, &mut marks, budget)?;
    while forwards.advance(towards_win, known.to_beat())? {
        offer_a_win(game, &forwards, known);
        if forwards.depth().is_multiple_of(MARK_SPACING) {
            mark(&forwards, &mut marks, budget)?;
        }
    }
    while backwards.advance(towards_start, known.to_beat())? {
        let meeting = |(state, back): (State<WORDS>, _)| Some((marks.get(state.swapped())?, back));
        if let Some((forth, back)) = backwards.layer().filter_map(meeting).min()
            && forth.depth + back.depth < known.to_beat()
        {
            let second_part = backwards.route(back).into_iter().rev().map(Edge::back);
            game.offer(
                &Vec::from_iter(forwards.route(forth).into_iter().chain(second_part)),
                known,
            );
        }
    }
    Ok(())
}

/// Looks for a better solution to any game. With spare paint there are too many won states to start at.
pub(super) fn forwards<const WORDS: usize>(
    game: &Game<WORDS>,
    ranking: &ByBlankFaces<WORDS>,
    width: u32,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    let mut beam = Beam::new(game, [game.start], width, budget)?;
    while beam.advance(ranking, known.to_beat())? {
        offer_a_win(game, &beam, known);
    }
    Ok(())
}

fn offer_a_win<const WORDS: usize>(
    game: &Game<WORDS>,
    forwards: &Beam<WORDS>,
    known: &mut Reporter,
) {
    if let Some((_, place)) = forwards.layer().find(|(state, _)| state.load == game.full) {
        game.offer(&forwards.route(place), known);
    }
}

/// Notes where `beam` has each state of its newest layer, unless it had the state before.
fn mark<const WORDS: usize>(
    beam: &Beam<WORDS>,
    marks: &mut StateMap<Place, WORDS>,
    budget: &Budget,
) -> Result<(), Stop> {
    beam.layer().enumerate().try_for_each(|(index, (state, place))| {
        check_at(index, budget)?;
        marks.get_or_insert(state, place).map(drop)
    })
}
