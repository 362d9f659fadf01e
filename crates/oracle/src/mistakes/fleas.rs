//! Mistakes in solving Curious Fleas. They search the judge's floor only, and some give up on long
//! solutions.

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;
use rules::fleas::Position;
use rustc_hash::FxHashMap;

use super::Mistake;
use super::rolling::{
    Landing, Neighbours, RIGHT_TABLE, Roll, Rules, State, distances_without_landings,
};

impl Mistake<Position> {
    /// Forbids a face that holds a flea to land on a flea.
    pub const NO_LANDING_ON_A_FLEA: Self = Self {
        description: "A face with a flea is not allowed to land on a tile with a flea.\n\
            That move is legal, and both keep their flea.",
        solve: |position, _, _| WITHOUT_LANDINGS.get(&State::of(position)?).map(|&it| it.into()),
        variants: 1,
        depends_on_ties: false,
    };

    /// Lets a flea jump onto the die, but never off it.
    pub const NEVER_DROPS: Self = Self {
        description: "A flea never leaves the die. When a face with a flea lands on an empty tile,\n\
            the flea moves onto that tile.",
        solve: |position, variant, solver| {
            let mut rules = Rules::right();
            rules.landing = [Landing::KeepsItsFlea, Landing::Overwrites][variant as usize];
            rules.fewest_moves(position, solver(position).optimum()?)
        },
        variants: 2,
        depends_on_ties: false,
    };

    /// Rolls off one side of the floor and onto the other.
    pub const WRAPS_ROUND: Self = Self {
        description: "The die rolls off one side of the floor and onto the other. Check the row and\n\
            the column against the edges, each by itself, before every roll.",
        solve: |position, variant, solver| {
            let mut rules = Rules::right();
            rules.neighbours = WRAPPING[variant as usize];
            rules.fewest_moves(position, solver(position).optimum()?)
        },
        variants: WRAPPING.len() as u64,
        depends_on_ties: false,
    };

    /// Leaves the die's faces out of the visited set. A variant is an order of the four directions.
    pub const FORGETS_FACES: Self = Self {
        description: "The visited set leaves out the die's faces. Two states with the same floor\n\
            and the same place of the die still differ if other faces hold the fleas.",
        solve: |position, variant, _| {
            let directions = (0..4).permutations(4).nth(variant as usize)?;
            Rules::right().fewest_moves_by_floor(State::of(position)?, &directions)
        },
        variants: 24,
        depends_on_ties: false,
    };

    /// Moves the faces wrongly in one direction, or in two opposite ones.
    pub const WRONG_ROLL_TABLE: Self = Self {
        description: "The roll table is wrong for some direction. A roll moves four faces round one\n\
            place and keeps the other two, and the opposite roll moves them back.",
        solve: |position, variant, solver| {
            Rules::with_table(wrong_table(variant))
                .fewest_moves(position, solver(position).optimum()?)
        },
        variants: 720 * 6,
        depends_on_ties: false,
    };

    /// Every known mistake in solving Curious Fleas.
    pub const FLEAS: &[Self] = &[
        Self::NO_LANDING_ON_A_FLEA,
        Self::NEVER_DROPS,
        Self::WRAPS_ROUND,
        Self::FORGETS_FACES,
        Self::WRONG_ROLL_TABLE,
    ];
}

static WITHOUT_LANDINGS: LazyLock<FxHashMap<State, u8>> = LazyLock::new(distances_without_landings);

const WRAPPING: [Neighbours; 3] = [
    // The tiles are numbered, and only the number is checked: a row runs on into the next.
    |tile| [tile >> 4, tile << 1, tile << 4, tile >> 1],
    // The row and the column are taken modulo 4.
    |tile| {
        let right = (tile & 0x7777) << 1 | (tile & 0x8888) >> 3;
        let left = (tile & 0xEEEE) >> 1 | (tile & 0x1111) << 3;
        [tile.rotate_right(4), right, tile.rotate_left(4), left]
    },
    // The number is taken modulo 16.
    |tile| [tile.rotate_right(4), tile.rotate_left(1), tile.rotate_left(4), tile.rotate_right(1)],
];

/// Each of the 720 permutations, in place of one of the four rolls or of one of the two axes.
fn wrong_table(variant: u64) -> [Roll; 4] {
    static PERMUTATIONS: LazyLock<Vec<Roll>> = LazyLock::new(|| {
        (0..6).permutations(6).map(|faces| array::from_fn(|face| faces[face])).collect()
    });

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
