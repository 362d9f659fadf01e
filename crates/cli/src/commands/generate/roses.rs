//! `gridsolve gen roses`.

use std::io::Write;

use io_format::roses::{write_case, write_end};
use oracle::generate::{GardenFamily, Generator, all_gardens};
use roses::Garden;

use super::{Named, Selection, family_parser};
use crate::status::CommandError;

/// The largest side for `--all`: 5 has 2^24 gardens, and 7 has 2^48.
const MOST_SIDE_FOR_ALL: usize = 5;

const FAMILIES: &[Named<GardenFamily>] = &[
    (
        GardenFamily::Random,
        "random",
        "Independent roses, each garden at a density from 0.1 to 0.95",
    ),
    (GardenFamily::Boundary, "boundary", "Empty, full, only the border, one corridor and the like"),
    (GardenFamily::Hard, "hard", "For each garden, any of the families from rings to moats"),
    (GardenFamily::Rings, "rings", "Square rings of roses around open ground"),
    (GardenFamily::Maze, "maze", "A maze whose walls are roses"),
    (GardenFamily::Spiral, "spiral", "A spiral wall with gaps"),
    (GardenFamily::Quadrants, "quadrants", "Four quadrants of very different densities"),
    (GardenFamily::Wedges, "wedges", "Four wedges of very different densities"),
    (GardenFamily::Orbits, "orbits", "Every step tramples a rose under exactly one facing"),
    (GardenFamily::Skewed, "skewed", "The same, with most of the roses in one wedge"),
    (GardenFamily::Moats, "moats", "Lopsided gardens cut by rings without roses"),
    (GardenFamily::Bands, "bands", "Equal lopsided bands between rings without roses"),
    (GardenFamily::Ragged, "ragged", "The same, with bands of two widths"),
    (GardenFamily::Pierced, "pierced", "The same as bands, with one rose on each of those rings"),
    (GardenFamily::Corridors, "corridors", "Roses everywhere but on a winding way out"),
    (GardenFamily::Shapes, "shapes", "A few solid wedges, discs, half-planes or stripes on a lawn"),
];

/// Gardens for Be Wary of Roses
#[derive(clap::Args)]
pub(super) struct Args {
    /// The side of each garden: odd, up to 4001
    #[arg(long, value_name = "N", default_value_t = Garden::JUDGE_SIDE, value_parser = side)]
    size: usize,

    /// The kind of garden
    #[arg(long, value_name = "NAME", default_value = "random")]
    #[arg(value_parser = family_parser(FAMILIES))]
    family: GardenFamily,

    /// Random gardens that all have this share of roses, from 0 to 1
    #[arg(long, value_name = "SHARE", value_parser = share, conflicts_with_all = ["family", "all", "suite"])]
    density: Option<f64>,

    #[command(flatten)]
    selection: Selection,
}

pub(super) fn write(args: &Args, out: &mut impl Write) -> Result<(), CommandError> {
    let Args { size: side, family, density, ref selection } = *args;
    if let Some(folder) = &selection.suite {
        super::suite::write::<Garden>(folder, selection.seed.given())
    } else if !selection.all {
        let mut generator = Generator::new(selection.seed.or_fresh());
        let gardens = (0..selection.count).map(|_| match density {
            Some(density) => generator.garden_of_density(density, side),
            None => generator.garden(family, side),
        });
        write_gardens(out, gardens.map(|garden| garden.expect("the side was checked")))
    } else if side <= MOST_SIDE_FOR_ALL {
        write_gardens(out, all_gardens(side).map_err(CommandError::new)?)
    } else {
        Err(CommandError::new(format_args!("--all needs a --size of at most {MOST_SIDE_FOR_ALL}")))
    }
}

fn write_gardens(
    out: &mut impl Write,
    mut gardens: impl Iterator<Item = Garden>,
) -> Result<(), CommandError> {
    gardens.try_for_each(|garden| write_case(out, &garden)).map_err(CommandError::output)?;
    write_end(out).map_err(CommandError::output)
}

fn side(text: &str) -> Result<usize, String> {
    let expected = |_| format!("expected an odd number up to {}", Garden::MAX_SIDE);
    let side = text.parse().map_err(expected)?;
    Garden::check_side(side).map_err(|error| error.to_string())?;
    Ok(side)
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a number from 0 to 1, such as 0.4")
}
