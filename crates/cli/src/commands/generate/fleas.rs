//! `gridsolve gen fleas`.

use std::io::Write;

use fleas::{Floor, Position, Solve, Solver};
use io_format::fleas::{parse_size, write_case, write_count};
use oracle::generate::{BoardFamily, Generator, all_boards};

use super::{Named, Selection, family_parser};
use crate::status::CommandError;

/// The largest floor for `--all`: 5x5 has 3.4 million boards, and 6x6 has 58 million.
const MOST_TILES_FOR_ALL: usize = 25;

const FAMILIES: &[Named<BoardFamily>] = &[
    (BoardFamily::Random, "random", "Every board is equally likely"),
    (BoardFamily::Hard, "hard", "Long solutions on 4x4, scattered fleas on other floors"),
    (BoardFamily::Cluster, "cluster", "Fleas close together, so that they land on each other"),
    (BoardFamily::Boundary, "boundary", "The die and the fleas on the edge of the floor"),
];

/// Boards for Curious Fleas
#[derive(clap::Args)]
pub(super) struct Args {
    /// The columns and rows of the floor, from 7 to 256 tiles
    #[arg(long, value_name = "WxH", default_value = "4x4", value_parser = parse_size)]
    size: Floor,

    /// The kind of board
    #[arg(long, value_name = "NAME", default_value = "random")]
    #[arg(value_parser = family_parser(FAMILIES))]
    family: BoardFamily,

    #[command(flatten)]
    selection: Selection,
}

pub(super) fn write(args: &Args, out: &mut impl Write) -> Result<(), CommandError> {
    let Args { size: floor, family, ref selection } = *args;
    if let Some(folder) = &selection.suite {
        return super::suite::write::<Position>(folder, selection.seed.given());
    }
    // A floor too small for the fleas is refused before anything is written.
    Generator::new(0).board(BoardFamily::Random, floor).map_err(CommandError::new)?;
    if !selection.all {
        let mut generator = Generator::new(selection.seed.or_fresh());
        let optimum = |board: &Position| Solver::new().instant_optimum(board);
        let boards = (0..selection.count)
            .map(|_| generator.board_rated_by(family, floor, optimum).expect("the floor has room"));
        write_boards(out, selection.count, boards)
    } else if floor.size().area() <= MOST_TILES_FOR_ALL {
        write_boards(out, all_boards(floor).count() as u64, all_boards(floor))
    } else {
        Err(CommandError::new(format_args!(
            "--all takes floors of up to {MOST_TILES_FOR_ALL} tiles"
        )))
    }
}

fn write_boards(
    out: &mut impl Write,
    count: u64,
    mut boards: impl Iterator<Item = Position>,
) -> Result<(), CommandError> {
    write_count(out, count).map_err(CommandError::output)?;
    boards.try_for_each(|board| write_case(out, &board)).map_err(CommandError::output)
}
