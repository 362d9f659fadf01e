//! The search, and what it reports when it ends without a proof.
//!
//! | Module | Idea |
//! |---|---|
//! | [`state`] | A position fits a few words. |
//! | [`game`] | A move can be played or taken back with a few lookups. |
//! | [`greedy`] | Some solution is quick to find, so there is one however soon the search stops. |
//! | [`walk`] | The solid must visit every cell whose colour has to change. |
//! | [`exact`] | Searching from both ends, rule out one length after another. |
//! | [`improve`] | A good solution is far cheaper than a proof: two [beams](beam) find it where they meet. |
//! | [`rank`] | The walk also tells a beam which states to keep. |
//! | [`spare`] | Paint that one solution leaves on the board can be ignored. |
//!
//! The exact search and the beam take turns, each longer than the last. Turns are measured in
//! states and not in time, so the result is the same on every run that no clock cuts short.

mod beam;
mod buckets;
mod budget;
mod depths;
mod exact;
mod game;
mod greedy;
mod improve;
mod known;
mod rank;
mod spare;
#[cfg(any(test, feature = "stages"))]
pub mod stages;
mod state;
mod state_map;
#[cfg(test)]
mod tests;
mod walk;

use grid_core::{Bounds, Interrupt, Limits, Report, Solution, Stop};

use crate::triangle::Edge;
use crate::{Position, Solid};
use budget::Budget;
use exact::Exact;
use game::Game;
use known::Known;
use rank::{ByBlankFaces, ByWalk};
use state::Side;
use walk::Walks;

/// The states that the exact search expands in its first turn: a millisecond or two.
const FIRST_TURN: usize = 4 << 10;

/// How much longer each turn is than the last. A beam starts afresh, so this wastes a third.
const GROWTH: usize = 4;

/// The turns after which a search without a time limit ends.
pub(crate) const TURNS: usize = 5;

/// The turns of a search that only prepares for another, or stands in for one that did not fit.
const BRIEF_TURNS: usize = 3;

/// Solves a position in which no class is short of paint, or gives bounds after so many `turns`.
pub(crate) fn solve(
    position: &Position,
    turns: usize,
    limits: Limits,
    interrupt: Interrupt,
    progress: &mut dyn FnMut(Bounds),
) -> Report {
    let budget = Budget::new(interrupt, limits);
    let report = match position.board().cells() {
        ..=64 => solve_in_words::<1>(position, turns, &budget, progress),
        _ => solve_in_words::<4>(position, turns, &budget, progress),
    };
    budget.fatal_refusal().map_or(report, |stop| Report::stopped(stop, 0, None))
}

fn solve_in_words<const WORDS: usize>(
    position: &Position,
    turns: usize,
    budget: &Budget,
    progress: &mut dyn FnMut(Bounds),
) -> Report {
    let game = Game::<WORDS>::new(position);
    let mut known = Known::new(greedy::solve(&game), game.blank_faces(game.start), progress);
    let search = if known.is_settled() {
        Ok(())
    } else if game.has_spare_paint() {
        search_with_spare_paint(position, &game, turns, budget, &mut known)
    } else {
        search_from_both_ends(&game, turns, budget, &mut known).or_else(|stop| {
            // If the tables left no room for a search, one without them still gets somewhere.
            search_briefly(&game, budget, &mut known).and(Err(stop))
        })
    };
    let best = Solution { cost: known.upper() as u32, moves: game.directions(known.best()) };
    Report::stopped(search.err().unwrap_or(Stop::Effort), known.lower() as u32, Some(best))
}

fn search_from_both_ends<const WORDS: usize>(
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    // The tables for many homes take a while and may not fit, so first get a fair solution without.
    improve::forwards(game, &ByBlankFaces::new(game), game.homes.pow(2) as u32, budget, known)?;
    let walks = [Walks::new(game, None, budget)?, Walks::new(game, Some(game.start.cell), budget)?];
    let rankings = Side::BOTH.map(|side| ByWalk::new(game, &walks[side as usize], side));
    let beams =
        |width, known: &mut Known| improve::from_both_ends(game, &rankings, width, budget, known);
    take_turns(game, Exact::from_both_ends(game, &walks, budget), beams, turns, budget, known)
}

/// Searches briefly with all the paint, then with just what the best solution uses, then with all.
fn search_with_spare_paint<const WORDS: usize>(
    position: &Position,
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    search_briefly(game, budget, known)?;
    if known.is_settled() {
        return Ok(());
    }
    let reduced = spare::without_spare_paint(position, &game.directions(known.best()));
    let report = solve_in_words::<WORDS>(&reduced, BRIEF_TURNS, budget, &mut |_| {});
    if let Some(Solution { moves, .. }) = report.outcome.solution() {
        let needed = &moves[..spare::moves_to_win(position, moves)];
        known.offer(needed.iter().copied().map(Edge::towards).collect());
    }
    search_forwards(game, turns, budget, known)
}

/// Needs no tables, and so suits any paint.
fn search_forwards<const WORDS: usize>(
    game: &Game<WORDS>,
    turns: usize,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    let ranking = ByBlankFaces::new(game);
    let beam = |width, known: &mut Known| improve::forwards(game, &ranking, width, budget, known);
    take_turns(game, Exact::forwards(game, budget), beam, turns, budget, known)
}

/// Narrows the bounds as far as memory allows in a few turns. Running out of it is no failure.
fn search_briefly<const WORDS: usize>(
    game: &Game<WORDS>,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    budget.check_clock()?;
    search_forwards(game, BRIEF_TURNS, budget, known).or_else(|_| budget.check_clock())
}

/// Narrows the bounds until they meet or the `turns` are over.
///
/// If one of the two searches runs out of memory, it gives back what it has and the other goes on.
fn take_turns<const WORDS: usize>(
    game: &Game<WORDS>,
    mut exact: Result<Exact<WORDS>, Stop>,
    improve: impl Fn(u32, &mut Known) -> Result<(), Stop>,
    turns: usize,
    budget: &Budget,
    known: &mut Known,
) -> Result<(), Stop> {
    let (mut beam, mut beam_states) = (Ok(()), FIRST_TURN * GROWTH * beam_share(game));
    let lengths = std::iter::successors(Some(FIRST_TURN), |states| states.checked_mul(GROWTH));
    for (turn, states) in lengths.take(turns).enumerate() {
        // Most small boards are proven in the first turn, sooner than a beam could help.
        if turn > 0 {
            known.start_reporting();
            let width = (beam_states / known.upper()).try_into().unwrap_or(u32::MAX);
            beam = beam.and_then(|()| improve(width, known));
            if beam.is_ok() {
                beam_states = beam_states.saturating_mul(GROWTH);
            }
        }
        if let Ok(mut search) = exact {
            exact = search.run(states, known).map(|()| search);
            if exact.is_err() {
                // A beam that did not fit beside the exact search may fit in what that has freed.
                beam = Ok(());
            }
        }
        if known.is_settled() {
            return Ok(());
        }
        budget.check_clock()?;
        if exact.is_err() && beam.is_err() {
            break;
        }
    }
    exact.and(beam)
}

/// The states that a beam keeps, over all its layers, for each that the exact search expands.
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
