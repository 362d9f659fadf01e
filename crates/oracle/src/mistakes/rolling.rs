//! Curious Fleas on the judge's floor, under rules that can be bent.
//!
//! There are thousands of ways to bend them, too many to search the whole floor for each. So a
//! board is usually solved by a depth-first search that gives up early.

use std::array;
use std::collections::VecDeque;

use grid_core::Cell;
use itertools::Itertools;
use rules::fleas::{Face, Floor, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::RightSolver;

/// The depth-first search gives up past this many moves, or this many more than the right answer.
const MOST_MOVES: u32 = 11;
const MOST_EXTRA_MOVES: u32 = 2;

/// For each face after a roll, the face whose contents it takes. The faces are numbered in the
/// order of [`Face::ALL`].
pub(super) type Roll = [usize; 6];

/// The rolls up, right, down and left. A direction is a place in this order.
pub(super) const RIGHT_TABLE: [Roll; 4] =
    [[2, 4, 1, 3, 0, 5], [3, 5, 2, 1, 4, 0], [4, 2, 0, 3, 1, 5], [5, 3, 2, 0, 4, 1]];

/// The tile beside a tile in each direction, or no tile. A set of tiles has four bits to a row.
pub(super) type Neighbours = fn(u16) -> [u16; 4];

const WALLED: Neighbours =
    |tile| [tile >> 4, (tile & 0x7777) << 1, tile << 4, (tile & 0xEEEE) >> 1];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) die: u16,
    pub(super) fleas: u16,
    /// The faces that hold a flea. The bottom is bit 0.
    pub(super) faces: u8,
}

impl State {
    /// `None` on any floor but the judge's.
    pub(super) fn of(position: &Position) -> Option<Self> {
        let tile = |cell: Cell| 1 << (4 * cell.row + cell.col);
        (position.floor() == Floor::JUDGE).then(|| Self {
            die: tile(position.die()),
            fleas: position.fleas().map(tile).sum(),
            faces: bits(Face::ALL.map(|face| position.carries(face))),
        })
    }

    fn has_flea_on_bottom(self) -> bool {
        self.faces & 1 == 1
    }

    fn has_flea_under_die(self) -> bool {
        self.fleas & self.die != 0
    }

    fn swapped(self) -> Self {
        match self.has_flea_on_bottom() == self.has_flea_under_die() {
            true => self,
            false => Self { fleas: self.fleas ^ self.die, faces: self.faces ^ 1, ..self },
        }
    }
}

fn bits(faces: [bool; 6]) -> u8 {
    faces.into_iter().rev().fold(0, |set, is_in| set << 1 | u8::from(is_in))
}

/// What happens when a face that holds a flea lands.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Swaps,
    KeepsItsFlea,
    /// It also wipes out any flea on that tile, and then the game cannot be won.
    Overwrites,
}

pub(super) struct Rules {
    /// For each set of faces, what a roll in each direction makes of it.
    pub(super) rolled: [[u8; 4]; 64],
    pub(super) neighbours: Neighbours,
    pub(super) landing: Landing,
    pub(super) swaps_first: bool,
}

impl Rules {
    pub(super) fn right() -> Self {
        Self::with_table(RIGHT_TABLE)
    }

    pub(super) fn with_table(table: [Roll; 4]) -> Self {
        let rolled = |faces: usize| table.map(|roll| bits(roll.map(|from| faces >> from & 1 == 1)));
        Self {
            rolled: array::from_fn(rolled),
            neighbours: WALLED,
            landing: Landing::Swaps,
            swaps_first: false,
        }
    }

    /// The state after a move, given its new tile. One that has no `die` is a dead end.
    fn moved(&self, state: State, direction: usize) -> State {
        match self.swaps_first {
            true => self.turned(self.settled(state), direction),
            false => self.settled(self.turned(state, direction)),
        }
    }

    fn turned(&self, state: State, direction: usize) -> State {
        State { faces: self.rolled[state.faces as usize][direction], ..state }
    }

    fn settled(&self, state: State) -> State {
        match (self.landing, state.has_flea_on_bottom()) {
            (Landing::Swaps, _) | (_, false) => state.swapped(),
            (Landing::Overwrites, true) if state.has_flea_under_die() => State { die: 0, ..state },
            (Landing::KeepsItsFlea | Landing::Overwrites, true) => state,
        }
    }

    /// The answer under these rules, unless the search gives up.
    pub(super) fn fewest_moves(
        &self,
        position: &Position,
        solver: RightSolver<Position>,
    ) -> Option<u32> {
        let start = State::of(position)?;
        let most_moves = MOST_MOVES.min(solver(position).optimum()? + MOST_EXTRA_MOVES);
        (0..=most_moves).find(|&moves| self.wins_within(moves, start))
    }

    fn wins_within(&self, moves: u32, state: State) -> bool {
        // A move picks up one flea at most.
        if state.die == 0 || state.fleas.count_ones() > moves {
            return false;
        }
        let tiles = (self.neighbours)(state.die);
        let wins = |way: usize| {
            self.wins_within(moves - 1, self.moved(State { die: tiles[way], ..state }, way))
        };
        state.fleas == 0 || wins(0) || wins(1) || wins(2) || wins(3)
    }
}

/// A breadth-first search whose visited set holds only what it has `seen` of each state. Which
/// states it keeps depends on the `order` of the directions, which is a number below 24.
pub(super) fn fewest_moves_seeing(
    position: &Position,
    order: u64,
    seen: fn(State) -> State,
) -> Option<u32> {
    let (rules, directions) = (Rules::right(), (0..4).permutations(4).nth(order as usize)?);
    let start = State::of(position)?;
    let (mut visited, mut queue) =
        (FxHashSet::from_iter([seen(start)]), VecDeque::from([(start, 0)]));
    loop {
        let (state, moves) = queue.pop_front()?;
        if state.fleas == 0 {
            return Some(moves);
        }
        let next = directions
            .iter()
            .map(|&it| rules.moved(State { die: WALLED(state.die)[it], ..state }, it))
            .filter(|it| it.die != 0);
        queue.extend(next.filter(|&it| visited.insert(seen(it))).map(|it| (it, moves + 1)));
    }
}

/// The fewest moves from every state, if a face with a flea may not land on a flea. It searches back
/// from the won states: a move is undone by swapping again and tipping back.
pub(super) fn distances_without_landings() -> FxHashMap<State, u8> {
    let rules = Rules::right();
    let won = (0..16).map(|tile| (State { die: 1 << tile, fleas: 0, faces: 0b11_1111 }, 0));
    let (mut distances, mut queue) = (FxHashMap::from_iter(won.clone()), VecDeque::from_iter(won));
    while let Some((state, moves)) = queue.pop_front() {
        if state.has_flea_on_bottom() && state.has_flea_under_die() {
            continue;
        }
        for (back, die) in WALLED(state.die).into_iter().enumerate().filter(|it| it.1 != 0) {
            let before = State { die, ..rules.turned(state.swapped(), back) };
            distances.entry(before).or_insert_with(|| {
                queue.push_back((before, moves + 1));
                moves + 1
            });
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::generate::all_boards;

    #[test]
    #[ignore = "slow"]
    fn the_rules_that_the_wrong_ones_depart_from_are_right() {
        for board in all_boards(Floor::JUDGE).step_by(997) {
            let answer = board.reference().unwrap().optimum().unwrap();
            let within_reach = (answer <= MOST_MOVES).then_some(answer);
            assert_eq!(
                Rules::right().fewest_moves(&board, |it| it.reference().unwrap()),
                within_reach,
                "{}",
                board.to_input()
            );
        }
    }
}
