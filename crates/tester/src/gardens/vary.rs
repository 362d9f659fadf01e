//! Gardens that differ a little from a given one.

use itertools::Itertools;
use oracle::Mistake;
use oracle::generate::Generator;
use roses::Garden;

use crate::problem::{answer, mistaken};

/// `garden` with a rose planted or dug up on a random plot.
pub(super) fn one_plot(generator: &mut Generator, garden: &Garden) -> Garden {
    let changed = generator.pick(&garden.size().cells().collect_vec());
    Garden::from_fn(garden.side(), |plot| garden.has_rose(plot) != (plot == changed))
        .expect("the side is unchanged")
}

/// `garden` after many changes, on which `mistake` is still wrong in each variant that was before.
pub(super) fn still_catching(
    generator: &mut Generator,
    garden: Garden,
    mistake: &Mistake<Garden>,
) -> Garden {
    let catches =
        |garden: &Garden, variant| mistaken(mistake, variant, garden) != Some(answer(garden));
    let caught = mistake.variants().filter(|&variant| catches(&garden, variant)).collect_vec();
    (0..2 * garden.side()).fold(garden, |garden, _| {
        let changed = one_plot(generator, &garden);
        if caught.iter().all(|&variant| catches(&changed, variant)) { changed } else { garden }
    })
}
