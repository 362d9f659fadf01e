//! The gardens that the tests of the private stages run on.

use std::panic::{self, RefUnwindSafe};

use oracle::Puzzle;
use oracle::generate::{GardenFamily, Generator};

use crate::Garden;

/// Sides from the smallest up to one on which the reference is still quick.
const SIDES: [usize; 7] = [1, 3, 5, 7, 9, 11, 15];

/// How often each family is drawn at each side.
const ROUNDS: usize = 5;

/// Gardens of every family that the reference can check.
pub(crate) fn small_gardens() -> impl Iterator<Item = Garden> {
    let mut generator = Generator::new(10798);
    let families = GardenFamily::ALL.repeat(ROUNDS).into_iter();
    let kinds = families.flat_map(|family| SIDES.map(|side| (family, side)));
    kinds.map(move |(family, side)| generator.garden(family, side).unwrap())
}

/// Runs `check` on each garden, and shows one that fails it.
pub(crate) fn check_on(
    gardens: impl IntoIterator<Item = Garden>,
    check: impl Fn(&Garden) + RefUnwindSafe,
) {
    for garden in gardens {
        let passes = panic::catch_unwind(|| check(&garden)).is_ok();
        assert!(passes, "the check above fails on this input:\n{}", garden.to_input());
    }
}

pub(crate) fn generated(family: GardenFamily, side: usize, seed: u64) -> Garden {
    Generator::new(seed).garden(family, side).unwrap()
}
