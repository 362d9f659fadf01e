//! Better solutions from [beams](super::beam), with no proof that they are the best.
//!
//! A beam finds a solution only if every state of it survives the cut, and even a wide one often
//! loses the best on some awkward stretch. So a beam sets out from each end and leaves marks as far as
//! halfway, and from there looks for the other's. A solution then only has to survive from each end to
//! one mark. The two beams share nothing that changes, so each can have a thread.

use grid_core::{Budget, Reporter, Stop};
use rules::solids::Edge;

use super::beam::{Beam, Place};
use super::check_at;
use super::game::Game;
use super::marks::Marks;
use super::rank::{ByBlankFaces, ByWalk};
use super::state::State;

/// A beam marks one layer in this many.
const MARK_SPACING: usize = 4;

/// A narrower beam is over too soon to pay for a thread.
const WIDTH_FOR_A_THREAD: u32 = 256;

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

    let (limit, are_long) = (known.to_beat(), width >= WIDTH_FOR_A_THREAD);
    let (near_start, near_win) = budget.join(
        are_long,
        || mark_halfway(game, &mut forwards, towards_win, limit, budget),
        || mark_halfway(game, &mut backwards, towards_start, limit, budget),
    );
    let (near_start, near_win) = (near_start?, near_win?);
    let (by_forwards, by_backwards) = budget.join(
        are_long,
        || best_meeting(&mut forwards, towards_win, limit, &near_win),
        || best_meeting(&mut backwards, towards_start, limit, &near_start),
    );
    let meetings = [by_forwards?, by_backwards?.map(|(back, forth)| (forth, back))];
    for (forth, back) in meetings.into_iter().flatten() {
        let second_part = backwards.route(back).into_iter().rev().map(Edge::back);
        game.offer(&Vec::from_iter(forwards.route(forth).into_iter().chain(second_part)), known);
    }
    Ok(())
}

/// Takes `beam` half of `limit` moves on, and notes where it first has each state of some layers.
fn mark_halfway<'a, const WORDS: usize>(
    game: &Game<WORDS>,
    beam: &mut Beam<WORDS>,
    ranking: &ByWalk<WORDS>,
    limit: u32,
    budget: &'a Budget,
) -> Result<Marks<'a, WORDS>, Stop> {
    let mut marks = Marks::new(game, budget.account());
    loop {
        if beam.depth().is_multiple_of(MARK_SPACING) {
            for (index, (state, place)) in beam.layer().enumerate() {
                check_at(index, budget)?;
                marks.mark(state, place)?;
            }
        }
        if beam.depth() >= limit as usize / 2 || !beam.advance(ranking, limit)? {
            return Ok(marks);
        }
    }
}

/// Takes `beam` to its end. Gives its place and the other beam's on the best solution under `limit`.
fn best_meeting<const WORDS: usize>(
    beam: &mut Beam<WORDS>,
    ranking: &ByWalk<WORDS>,
    mut limit: u32,
    marks: &Marks<WORDS>,
) -> Result<Option<(Place, Place)>, Stop> {
    let mut best = None;
    loop {
        let meeting = |(state, own): (State<WORDS>, _)| Some((marks.get(state.swapped())?, own));
        if let Some((other, own)) = beam.layer().filter_map(meeting).min()
            && own.depth + other.depth < limit
        {
            (best, limit) = (Some((own, other)), own.depth + other.depth);
        }
        if !beam.advance(ranking, limit)? {
            return Ok(best);
        }
    }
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
        if let Some((_, place)) = beam.layer().find(|(state, _)| state.load == game.full) {
            game.offer(&beam.route(place), known);
        }
    }
    Ok(())
}
