//! Mistakes in solving Curious Fleas. They search the judge's floor only, and some give up on long
//! solutions.

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;
use rules::fleas::Position;
use rustc_hash::FxHashMap;

use super::rolling::{
    Landing, Neighbours, RIGHT_TABLE, Roll, Rules, State, distances_without_landings,
    fewest_moves_seeing,
};
use super::{Mistake, WrongSolver, off_by_one};

impl Mistake<Position> {
    /// Forbids a face that holds a flea to land on a flea.
    pub const NO_LANDING_ON_A_FLEA: Self = Self::new(
        "Your program behaves as if it forbade a face with a flea to land on a flea.\n\
        That move is legal, and both keep their flea.",
        1,
        |position, _, _| WITHOUT_LANDINGS.get(&State::of(position)?).map(|&it| it.into()),
    );

    /// Loses a flea that lands on another. No win follows, so the move might as well be forbidden.
    pub const LOSES_A_FLEA: Self = Self {
        description: "Your program behaves as if a flea were lost when it lands on another.\n\
            The face and the tile should both keep their flea.",
        ..Self::NO_LANDING_ON_A_FLEA
    };

    /// Lets a flea jump onto the die, but never off it.
    pub const NEVER_DROPS: Self = Self::bending(
        "Your program behaves as if a flea never left the die. When a face with a flea\n\
        lands on an empty tile, the flea should move onto that tile.",
        2,
        |position, variant, solver| {
            let landing = [Landing::KeepsItsFlea, Landing::Overwrites][variant as usize];
            Rules { landing, ..Rules::right() }.fewest_moves(position, solver)
        },
    );

    /// Swaps the new tile with the face that was at the bottom before the roll.
    pub const SWAPS_BEFORE_ROLLING: Self = Self::bending(
        "Your program behaves as if it swapped before it rolled. Move the faces first:\n\
        the one that swaps with the new tile is the one that lands on it.",
        1,
        |position, _, solver| {
            Rules { swaps_first: true, ..Rules::right() }.fewest_moves(position, solver)
        },
    );

    /// Rolls off one side of the floor and onto the other.
    pub const WRAPS_ROUND: Self = Self::bending(
        "Your program behaves as if the die rolled off one side and onto the other. Check\n\
        the row and the column against the edges, each by itself, before every roll.",
        WRAPPING.len() as u64,
        |position, variant, solver| {
            Rules { neighbours: WRAPPING[variant as usize], ..Rules::right() }
                .fewest_moves(position, solver)
        },
    );

    /// Moves the faces wrongly in one direction, or in two opposite ones.
    pub const WRONG_ROLL_TABLE: Self = Self::bending(
        "Your program behaves as if its roll table were wrong for some direction. A roll\n\
        moves four faces round one place, and the opposite roll moves them back.",
        720 * 6,
        |position, variant, solver| {
            Rules::with_table(wrong_table(variant)).fewest_moves(position, solver)
        },
    );

    /// Leaves the die's faces out of the visited set. A variant is an order of the four directions.
    pub const FORGETS_FACES: Self = Self::bending(
        "Your program behaves as if its visited set left out the die's faces. Two states\n\
        with the same floor and tile still differ if other faces hold the fleas.",
        24,
        |position, variant, _| {
            fewest_moves_seeing(position, variant, |it| State { faces: 0, ..it })
        },
    );

    /// Leaves the floor out of the visited set. A variant is an order of the four directions.
    pub const FORGETS_FLOOR: Self = Self::new(
        "Your program behaves as if its visited set left out the floor. Two states with\n\
        the same die on the same tile still differ if the other fleas are elsewhere.",
        24,
        |position, variant, _| {
            fewest_moves_seeing(position, variant, |it| State { fleas: 0, ..it })
        },
    );

    /// Finds no solution of more than 16 moves, or in other variants a lower number down to 7.
    pub const DEPTH_CAPPED: Self = Self::new(
        "Your program behaves as if it stopped searching after too few moves. Some boards\n\
        take 17 moves.",
        10,
        |position, variant, solver| {
            solver(position).optimum().filter(|&it| u64::from(it) + variant < 17)
        },
    );

    /// Answers one too many, or one too few.
    pub const MOVES_OFF_BY_ONE: Self = Self::new(
        "Your program behaves as if it counted one move too many, or one too few. The start\n\
        takes no move, and the roll that picks up the last flea takes one. A search that\n\
        runs backwards must swap first, and then roll.",
        2,
        off_by_one,
    );

    /// Every known mistake in solving Curious Fleas.
    pub const FLEAS: &[Self] = &[
        Self::NO_LANDING_ON_A_FLEA,
        Self::LOSES_A_FLEA,
        Self::NEVER_DROPS,
        Self::SWAPS_BEFORE_ROLLING,
        Self::WRAPS_ROUND,
        Self::FORGETS_FACES,
        Self::FORGETS_FLOOR,
        Self::DEPTH_CAPPED,
        Self::MOVES_OFF_BY_ONE,
        Self::WRONG_ROLL_TABLE,
    ];

    /// A mistake whose search is too slow for long solutions.
    const fn bending(
        description: &'static str,
        variants: u64,
        solve: WrongSolver<Position>,
    ) -> Self {
        Self { gives_up: true, ..Self::new(description, variants, solve) }
    }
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
