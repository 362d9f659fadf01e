//! Sends gardens through one private stage, and its claims to the oracle.
//!
//! The oracle is built against a separate copy of this crate, which is `roses` here. So gardens and
//! proofs are converted between the two.

use std::panic::{self, RefUnwindSafe};

use grid_core::Outcome;
use oracle::generate::{GardenFamily, Generator};
use oracle::{Claim, Puzzle};

use crate::Garden;
use crate::proof::Step;

/// Sides from the smallest up to one on which the reference is still quick.
const SIDES: [usize; 7] = [1, 3, 5, 7, 9, 11, 15];

/// How often each family is drawn at each side.
const ROUNDS: usize = 5;

/// Gardens of every family that the reference can check.
pub(crate) fn small_gardens() -> impl Iterator<Item = roses::Garden> {
    let mut generator = Generator::new(10798);
    let families = GardenFamily::ALL.repeat(ROUNDS).into_iter();
    let kinds = families.flat_map(|family| SIDES.map(|side| (family, side)));
    kinds.map(move |(family, side)| generator.garden(family, side).unwrap())
}

/// Everything that `stage` claims of the small gardens must be true.
#[track_caller]
pub(crate) fn assert_sound<C: Into<Claim>>(mut stage: impl FnMut(&Garden) -> C) {
    oracle::assert_sound(small_gardens(), |garden| stage(&own(garden)));
}

/// Runs `check` on each garden, and shows one that fails it.
pub(crate) fn check_on(
    gardens: impl IntoIterator<Item = roses::Garden>,
    check: impl Fn(&Garden) + RefUnwindSafe,
) {
    for garden in gardens {
        let passes = panic::catch_unwind(|| check(&own(&garden))).is_ok();
        assert!(passes, "the check above fails on this input:\n{}", garden.to_input());
    }
}

/// The checker must accept the proof that `stage` gives for each garden.
#[track_caller]
pub(crate) fn assert_proven(
    gardens: impl IntoIterator<Item = roses::Garden>,
    mut stage: impl FnMut(&Garden) -> (Outcome, Option<Vec<Step>>),
) {
    oracle::assert_proven(gardens, |garden| {
        let (outcome, proof) = stage(&own(garden));
        (outcome, proof.map(for_the_oracle))
    });
}

pub(crate) fn generated(family: GardenFamily, side: usize, seed: u64) -> Garden {
    own(&Generator::new(seed).garden(family, side).unwrap())
}

pub(crate) fn own(garden: &roses::Garden) -> Garden {
    Garden::from_fn(garden.side(), |plot| garden.has_rose(plot)).unwrap()
}

fn for_the_oracle(proof: Vec<Step>) -> Vec<roses::proof::Step> {
    use roses::proof::Step::{Flood, Split, Weigh};
    let convert = |step| match step {
        Step::Weigh(weights) => Weigh(weights),
        Step::Flood { weights, hub_size } => Flood { weights, hub_size },
        Step::Split { ring, places, halves } => {
            Split { ring, places, halves: halves.into_iter().map(for_the_oracle).collect() }
        }
    };
    proof.into_iter().map(convert).collect()
}
