//! Curious Fleas with a wrong table of how a roll moves the faces.
//!
//! There are thousands of such tables, too many to search the whole floor for each. So a board is
//! solved by a depth-first search that gives up early.

use std::array;
use std::sync::LazyLock;

use fleas::{Face, Floor, Position};
use grid_core::Cell;
use itertools::Itertools;

use crate::suite::answer;

/// The search gives up past this many moves, or this many more than the right answer.
const MOST_MOVES: u32 = 11;
const MOST_EXTRA_MOVES: u32 = 2;

/// For each face after a roll, the face whose contents it takes. The faces are numbered in the
/// order of [`FACES`].
type Roll = [usize; 6];

const FACES: [Face; 6] =
    [Face::Bottom, Face::Top, Face::North, Face::East, Face::South, Face::West];

/// The rolls up, right, down and left.
const RIGHT_TABLE: [Roll; 4] =
    [[2, 4, 1, 3, 0, 5], [3, 5, 2, 1, 4, 0], [4, 2, 0, 3, 1, 5], [5, 3, 2, 0, 4, 1]];

static PERMUTATIONS: LazyLock<Vec<Roll>> = LazyLock::new(|| {
    (0..6).permutations(6).map(|faces| array::from_fn(|face| faces[face])).collect()
});

/// Each of the 720 permutations, in place of one of the four rolls or of one of the two axes.
pub(super) const VARIANTS: u64 = 720 * 6;

fn table(variant: u64) -> [Roll; 4] {
    let (wrong, place) = (PERMUTATIONS[variant as usize / 6], variant as usize % 6);
    let mut table = RIGHT_TABLE;
    table[place % 4] = wrong;
    if place >= 4 {
        // The opposite roll is wrong to match: it undoes this one.
        for (to, from) in wrong.into_iter().enumerate() {
            table[place % 4 + 2][from] = to;
        }
    }
    table
}

pub(super) fn solve(position: &Position, variant: u64) -> Option<u32> {
    fewest_moves(position, &table(variant))
}

fn fewest_moves(position: &Position, table: &[Roll; 4]) -> Option<u32> {
    if position.floor() != Floor::JUDGE {
        return None;
    }
    let rolled = |roll: Roll, faces: usize| bits(roll.map(|from| faces >> from & 1 == 1));
    let search = Search(table.map(|roll| array::from_fn(|faces| rolled(roll, faces))));
    let tile = |cell: Cell| 1 << (4 * cell.row + cell.col);
    let faces = bits(FACES.map(|face| position.carries(face)));
    let (die, fleas) = (tile(position.die()), position.fleas().map(tile).sum());
    let most_moves = MOST_MOVES.min(answer(position) + MOST_EXTRA_MOVES);
    (0..=most_moves).find(|&moves| search.wins_within(moves, die, fleas, faces))
}

/// A set of faces, in which the bottom is bit 0.
fn bits(faces: [bool; 6]) -> usize {
    faces.into_iter().rev().fold(0, |set, is_in| set << 1 | usize::from(is_in))
}

/// For each direction, what a roll makes of each set of faces.
struct Search([[usize; 64]; 4]);

impl Search {
    /// `die` and `fleas` are sets of tiles, with four bits to a row.
    fn wins_within(&self, moves: u32, die: u16, fleas: u16, faces: usize) -> bool {
        // A move picks up one flea at most.
        if fleas == 0 || fleas.count_ones() > moves {
            return fleas == 0;
        }
        let neighbours = [die >> 4, (die & 0x7777) << 1, die << 4, (die & 0xEEEE) >> 1];
        neighbours.into_iter().zip(&self.0).filter(|&(tile, _)| tile != 0).any(|(tile, roll)| {
            let faces = roll[faces];
            match (faces & 1 == 1) == (fleas & tile != 0) {
                true => self.wins_within(moves - 1, tile, fleas, faces),
                false => self.wins_within(moves - 1, tile, fleas ^ tile, faces ^ 1),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use fleas::Solve;

    use super::*;
    use crate::generate::all_boards;

    #[test]
    fn the_table_that_the_wrong_ones_depart_from_is_right() {
        let mut solver = fleas::Solver::new();
        for board in all_boards(Floor::JUDGE).step_by(997) {
            let answer = solver.instant_optimum(&board).filter(|&moves| moves <= MOST_MOVES);
            assert_eq!(fewest_moves(&board, &RIGHT_TABLE), answer);
        }
    }
}
