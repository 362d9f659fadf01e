//! The suite for Curious Fleas.
//!
//! A program that searches each board afresh spends its time on those of 11 moves or more, so
//! there are under 70 of them, and only a few in any one input.

use std::collections::HashSet;
use std::iter::repeat_with;

use fleas::{Floor, Position};
use oracle::Mistake;
use oracle::generate::{BoardFamily, Generator, all_boards};

use super::MOST_MOVES;
use crate::problem::{MANY_CASES, answer, literal, mistaken};

const SAMPLE: &str = "2  ...X XXXX D..X ....  DX.X .X.. ..X. X..X";

/// Every shortest solution has a face with a flea land on a flea.
const LANDINGS: &str = "1  DXXX XX.. X... ....";

/// Two states that share a place in a table are taken to be equal. A published solver is wrong in
/// that way on the first board, and one whose table has too few places for the faces on the second.
const HASH_COLLISION: &str = "2  D... X... XX.X X.X.  .... XXDX ..X. .XX.";

pub(super) fn inputs(seed: Option<u64>) -> Vec<(&'static str, Vec<Position>)> {
    let [sample, mut landings, collision] = [SAMPLE, LANDINGS, HASH_COLLISION].map(literal);
    let mut dealer =
        Dealer::new(seed.unwrap_or(11_329), [&sample[..], &landings, &collision].concat());
    if seed.is_some() {
        landings = dealer.deal(1, |board| answer(board) <= 10 && needs_a_landing(board));
    }
    let mut inputs =
        vec![("sample", sample), ("flea-lands-on-a-flea", landings), ("hash-collision", collision)];
    let tiles = Floor::JUDGE.size().cells();
    let short_from = |tile| move |board: &Position| board.die() == tile && answer(board) <= 9;
    inputs.extend([
        (
            "every-answer",
            (6..=MOST_MOVES).flat_map(|moves| dealer.deal(1, taking(moves))).collect(),
        ),
        ("shortest", dealer.deal(1, taking(6))),
        ("die-on-every-tile", tiles.flat_map(|tile| dealer.deal(2, short_from(tile))).collect()),
        ("many-cases", dealer.deal(MANY_CASES, |board| answer(board) <= 8)),
        ("middling", dealer.deal(40, |board| (9..=10).contains(&answer(board)))),
        ("clustered", dealer.generate(12, BoardFamily::Cluster)),
        ("on-the-edge", dealer.generate(8, BoardFamily::Boundary)),
        ("random", dealer.deal(12, |_| true)),
        ("long", dealer.deal(8, |board| (14..=16).contains(&answer(board)))),
        ("longest", dealer.deal(6, taking(MOST_MOVES))),
    ]);
    inputs
}

fn needs_a_landing(board: &Position) -> bool {
    mistaken(&Mistake::NO_LANDING_ON_A_FLEA, 0, board) != Some(answer(board))
}

fn taking(moves: u32) -> impl Fn(&Position) -> bool {
    move |board| answer(board) == moves
}

/// Gives out boards, none of them twice.
struct Dealer {
    generator: Generator,
    shuffled: Vec<Position>,
    dealt: HashSet<Position>,
}

impl Dealer {
    fn new(seed: u64, dealt: Vec<Position>) -> Self {
        let mut generator = Generator::new(seed);
        let shuffled = generator.shuffled(all_boards(Floor::JUDGE).collect());
        Self { generator, shuffled, dealt: HashSet::from_iter(dealt) }
    }

    fn deal(&mut self, count: usize, suits: impl Fn(&Position) -> bool) -> Vec<Position> {
        let boards = self.shuffled.iter().copied().filter(suits);
        boards.filter(|&board| self.dealt.insert(board)).take(count).collect()
    }

    fn generate(&mut self, count: usize, family: BoardFamily) -> Vec<Position> {
        let board = || self.generator.board(family, Floor::JUDGE).expect("the floor has room");
        repeat_with(board).filter(|&board| self.dealt.insert(board)).take(count).collect()
    }
}
