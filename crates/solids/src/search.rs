//! The search, and what it reports when it ends without a proof.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits a few words. |
//! | [`packed`] | In a table it can take fewer. |
//! | [`game`] | A move can be played or taken back with a few lookups. |
//! | [`greedy`] | Some solution is quick to find, so there is one however soon the search stops. |
//! | [`walk`] | The solid must visit every cell whose colour has to change. |
//! | [`space`] | With those bounds, the [exact search](grid_core::exact) rules out one length after another. |
//! | [`improve`] | A good solution is far cheaper than a proof: two [beams](beam) find it where they meet. |
//! | [`rank`] | The walk also tells a beam which states to keep. |
//! | [`spare`] | A solution needs only some of the paint, and a game with just that is easier. |
//!
//! The exact search and the beam take turns, each longer than the last. Turns are measured in
//! states and not in time, so the result is the same on every run that no clock cuts short.
//!
//! These alternatives do not pay:
//!
//! - Walk tables that include one dropped blue cell raise an icosahedron's bound by two moves. But they take
//!   2.2 GB, and that memory proves more when it holds states.
//! - A backward beam alone is up to five moves worse than the pair, even at several times the width.

mod beam;
mod game;
mod greedy;
mod improve;
mod marks;
mod packed;
mod rank;
mod space;
mod spare;
#[cfg(any(test, feature = "stages"))]
pub mod stages;
mod state;
#[cfg(test)]
mod tests;
mod walk;

use grid_core::exact::Rounds;
use grid_core::{Budget, Progress, Report, Reporter, Side, Solution, Stop};

use crate::{Position, Solid};
use game::Game;
use rank::{ByBlankFaces, ByWalk};
use space::Space;
use walk::Walks;

/// No step of a loop takes much over a microsecond, so the clock is read every millisecond or so.
const STEPS_PER_CHECK: usize = 1 << 10;

/// The states that the exact search expands in its first turn: a millisecond or two.
const FIRST_TURN: usize = 3 << 10;

/// The states that a beam keeps in its first turn, over all its layers, for each of its [shares](beam_share).
const FIRST_BEAM: usize = 16 << 10;

/// How much longer each turn is than the last. A beam starts afresh, so this wastes a third.
const GROWTH: usize = 4;

/// The same for the exact search, if it has both the walks and small states. It gains a move for each
/// doubling long after the beams have found all that they will.
const EXACT_GROWTH: usize = 7;

/// The turns of a search that only prepares for another, or stands in for one that did not fit.
const BRIEF_TURNS: usize = 3;

/// The turns after which a search without a time limit ends. A sixth proves nearly all that five leave,
/// unless the solid is an icosahedron or there is spare paint.
pub(crate) fn default_turns(position: &Position) -> usize {
    let (solid, paint) =
        (position.board().solid(), position.blue_cells().count() + position.blue_faces().count());
    if solid == Solid::Icosahedron || paint > solid.faces() { 5 } else { 6 }
}

/// Solves a position in which no class is short of paint, or gives bounds after so many `turns`.
pub(crate) fn solve(
    position: &Position,
    turns: usize,
    budget: &Budget,
    listener: &mut dyn FnMut(&Progress),
) -> Report {
    let mut known = Reporter::new(listener);
    let searched = match position.board().cells() {
        ..=64 => search::<1>(position, turns, budget, &mut known),
        _ => search::<4>(position, turns, budget, &mut known),
    };
    // Unless the search was interrupted, a gap between the bounds is for lack of memory or of turns.
    let stop = searched.err().or(budget.refusal()).unwrap_or(Stop::Effort);
    known.finish(Err(stop), budget)
}

/// Narrows the bounds as far as the turns and the memory go. It fails only if it is interrupted.
fn search<const WORDS: usize>(
    position: &Position,
    turns: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    let game = Game::<WORDS>::new(position);
    game.offer(&greedy::solve(&game), known);
    known.prove(known.to_beat().min(game.blank_faces(game.start) as u32));
    if known.is_settled() {
        return Ok(());
    }
    if game.has_spare_paint() {
        return search_with_spare_paint(position, &game, turns, budget, known);
    }
    budget.if_it_fits(search_from_both_ends(&game, turns, budget, known))?;
    if budget.refusal().is_some() {
        // Where the tables left no room for a search, one without them still gets somewhere.
        search_forwards(&game, BRIEF_TURNS, budget, known)?;
    }
    Ok(())
}

fn search_from_both_ends<const WORDS: usize>(
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    // The tables for many homes take a while and may not fit, so first get a fair solution without.
    improve::forwards(game, &ByBlankFaces::new(game), game.homes.pow(2) as u32, budget, known)?;
    let walks = Walks::ahead_and_behind(game, budget)?;
    let rankings = Side::BOTH.map(|side| ByWalk::new(game, &walks[side as usize], side));
    let beams = |width, known: &mut Reporter| {
        improve::from_both_ends(game, &rankings, width, budget, known)
    };
    let walks = Some(&walks);
    if game.paint <= packed::LONGEST_LIST {
        take_turns(&Space::<WORDS, 1> { game, walks }, beams, turns, budget, known)
    } else {
        take_turns(&Space::<WORDS, WORDS> { game, walks }, beams, turns, budget, known)
    }
}

/// Searches briefly with all the paint, then with just what the best solution uses, then with each
/// choice of it, and at last with all again.
fn search_with_spare_paint<const WORDS: usize>(
    position: &Position,
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    search_forwards(game, BRIEF_TURNS, budget, known)?;
    let Some(unproven) = known.best().filter(|_| !known.is_settled()) else { return Ok(()) };
    let reduced = spare::without_spare_paint(position, &unproven.moves);
    let report = solve(&reduced, BRIEF_TURNS, budget, &mut |_| {});
    if let Some(Solution { moves, .. }) = report.outcome.solution() {
        spare::offer_until_won(position, moves, known);
    }
    if let Some(choices) = spare::every_choice_of_paint(position) {
        search_each_choice::<WORDS>(position, &choices, budget, known)?;
    }
    search_forwards(game, turns, budget, known)
}

/// Proves the best solution, unless the search of one of the `choices` of paint ends without a proof.
fn search_each_choice<const WORDS: usize>(
    position: &Position,
    choices: &[Position],
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    for choice in choices {
        let mut listener = |_: &Progress| {};
        let mut of_choice = Reporter::new(&mut listener);
        // Only a better solution than the best is of interest, so this one needs no moves.
        of_choice.offer(known.to_beat(), Vec::new);
        let searched = search::<WORDS>(choice, default_turns(choice), budget, &mut of_choice);
        if let Some(better) = of_choice.best().filter(|best| best.cost < known.to_beat()) {
            spare::offer_until_won(position, &better.moves, known);
        }
        if !of_choice.is_settled() {
            return searched;
        }
    }
    known.prove(known.to_beat());
    Ok(())
}

/// Needs no tables, and so suits any paint.
fn search_forwards<const WORDS: usize>(
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    let ranking = ByBlankFaces::new(game);
    let beam =
        |width, known: &mut Reporter| improve::forwards(game, &ranking, width, budget, known);
    take_turns(&Space::<WORDS, WORDS> { game, walks: None }, beam, turns, budget, known)
}

/// Narrows the bounds until they meet or the `turns` are over.
///
/// If one of the two searches runs out of memory, it gives back what it has and the other goes on.
fn take_turns<const WORDS: usize, const SIZE: usize>(
    space: &Space<WORDS, SIZE>,
    beam: impl Fn(u32, &mut Reporter) -> Result<(), Stop>,
    turns: usize,
    budget: &Budget,
    known: &mut Reporter,
) -> Result<(), Stop> {
    let mut exact = budget.if_it_fits(Rounds::new(space, budget, known))?;
    let (mut beam_fits, mut beam_states) = (true, FIRST_BEAM * beam_share(space.game));
    let growth = if space.walks.is_some() && SIZE == 1 { EXACT_GROWTH } else { GROWTH };
    let lengths = std::iter::successors(Some(FIRST_TURN), |states| states.checked_mul(growth));
    for (turn, states) in lengths.take(turns).enumerate() {
        if known.is_settled() || (exact.is_none() && !beam_fits) {
            break;
        }
        budget.check()?;
        // Most small boards are proven in the first turn, sooner than a beam could help.
        if turn > 0 && beam_fits {
            let width = (beam_states / known.to_beat() as usize).try_into().unwrap_or(u32::MAX);
            match budget.if_it_fits(beam(width, known))? {
                Some(()) => beam_states = beam_states.saturating_mul(GROWTH),
                None => beam_fits = false,
            }
        }
        if let Some(search) = &mut exact
            && budget.if_it_fits(search.run(states, known))?.is_none()
        {
            exact = None;
            // A beam that did not fit beside the exact search may fit in what that has freed.
            beam_fits = true;
        }
    }
    Ok(())
}

/// How much of the work goes to the beams.
///
/// With few faces a narrow beam is almost always optimal, and the time is better spent on the proof.
/// A state of several words takes longer, so the icosahedron's beam then keeps half as many.
fn beam_share<const WORDS: usize>(game: &Game<WORDS>) -> usize {
    let is_icosahedron = game.full.count_ones() as usize == Solid::Icosahedron.faces();
    match (is_icosahedron, WORDS) {
        (true, 1) => 12,
        (true, _) => 6,
        (false, _) => 2,
    }
}

/// Checks the budget once in so many steps of a loop.
#[inline]
fn check_at(step: usize, budget: &Budget) -> Result<(), Stop> {
    if step.is_multiple_of(STEPS_PER_CHECK) { budget.check() } else { Ok(()) }
}
