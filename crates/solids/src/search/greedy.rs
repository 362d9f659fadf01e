//! Moves that win, in milliseconds, whenever each class has its quota of paint.
//!
//! Rolling onto cells `a`, `b`, `a`, `b` swaps twice at each, with the same face both times. This
//! *double step* takes the solid two cells on and changes no colour. So with any load the solid can
//! reach every cell that points the way its own does, lying in every way that it ever can there. One
//! more roll then puts any blank face on any blue cell of its class that points the other way.
//!
//! To get at the other blue cells, it needs one roll that joins a face and a cell of the same colour.
//! If there is none, it drops paint on the next cell, picks up at a cell that it could not reach,
//! and can then fetch what it dropped. Either way it gains a face, so in the end it has them all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::Side;
use rules::solids::Edge;

use rustc_hash::FxHashSet;

use super::game::Game;
use super::state::State;

/// Picks up the nearest paint, again and again. No class may be short of paint.
pub(super) fn solve<const WORDS: usize>(game: &Game<WORDS>) -> Vec<Edge> {
    let (mut state, mut moves, mut just_dropped) = (game.start, Vec::new(), None);
    while state.load != game.full {
        if let Some((route, after)) = nearest_pick_up(game, state, just_dropped.take()) {
            moves.extend(route);
            state = after;
        } else {
            let (edge, after) = game.steps(state, Side::Forwards).next().expect("no cell is alone");
            moves.push(edge);
            (state, just_dropped) = (after, Some(after.cell));
        }
    }
    moves
}

/// The fewest moves that gain a face from any cell but `except`, and change no other colour.
fn nearest_pick_up<const WORDS: usize>(
    game: &Game<WORDS>,
    from: State<WORDS>,
    except: Option<u8>,
) -> Option<(Vec<Edge>, State<WORDS>)> {
    let mut seen = FxHashSet::default();
    let mut queue = BinaryHeap::from([Reverse((0, Vec::new(), from))]);
    while let Some(Reverse((length, route, state))) = queue.pop() {
        if !seen.insert((state.cell, state.load)) {
            continue;
        }
        let mut extend = |edges: &[Edge], to: State<WORDS>| {
            if !seen.contains(&(to.cell, to.load)) {
                queue.push(Reverse((length + edges.len(), [&route, edges].concat(), to)));
            }
        };
        for (first, next) in game.steps(state, Side::Forwards) {
            if next.load.count_ones() > from.load.count_ones() && Some(next.cell) != except {
                return Some(([&route[..], &[first]].concat(), next));
            } else if next.blue == from.blue {
                extend(&[first], next);
            }
            for second in Edge::ALL {
                let double_step = [first, second, second.back(), second];
                let play = |state, edge| game.step(state, edge, Side::Forwards);
                if let Some(to) = double_step.into_iter().try_fold(state, play) {
                    extend(&double_step, to);
                }
            }
        }
    }
    None
}
