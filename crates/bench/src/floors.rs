//! Times random boards on floors of several sizes, each board in a process of its own.

use anyhow::Result;
use fleas::{Floor, Position};
use oracle::generate::{BoardFamily, Generator};

use crate::Options;
use crate::measure::{Input, Run, Runs};

const SIZES: [(usize, usize); 7] = [(6, 6), (8, 8), (12, 12), (16, 16), (32, 8), (64, 4), (128, 2)];
const SECONDS_EACH: f64 = 10.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    let limit = options.time_limit.unwrap_or(SECONDS_EACH).to_string();
    let title = format!("Fleas, {} dealt boards a floor (limit {limit} s)", options.boards);
    time_boards(options, &title, BoardFamily::Random, &SIZES, &limit)
}

/// Prints a table with a row for each of `sizes`. Each board is given `seconds`.
pub(crate) fn time_boards(
    options: &Options,
    title: &str,
    family: BoardFamily,
    sizes: &[(usize, usize)],
    seconds: &str,
) -> Result<()> {
    let results = options.table(title, &[&["Floor"][..], &Runs::HEADINGS].concat());
    for &(width, height) in sizes {
        let mut generator = Generator::new(options.seed);
        let mut runs = Runs::default();
        for _ in 0..options.boards {
            let board = generator.board(family, Floor::new(width, height)?)?;
            runs.add(&solve(options, board, ["--time-limit", seconds])?);
        }
        results.row(&[&[format!("{width}x{height}")][..], &runs.cells()].concat());
    }
    Ok(())
}

/// Runs gridsolve on `board`, with one flag and its value.
pub(crate) fn solve(options: &Options, board: Position, [flag, value]: [&str; 2]) -> Result<Run> {
    let size = board.floor().size();
    let size = format!("{}x{}", size.width, size.height);
    let input = Input::new(|out| io_format::fleas::write_input(out, &[board]))?;
    options.gridsolve(&["fleas", "--size", &size, flag, value]).run(&input)
}
