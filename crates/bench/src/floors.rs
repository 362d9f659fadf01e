//! Times random boards on floors of several sizes, each board in a process of its own.

use anyhow::Result;
use fleas::Floor;
use oracle::generate::{BoardFamily, Generator};

use crate::measure::{Input, Runs};
use crate::{Options, table};

const SIZES: [(usize, usize); 7] = [(6, 6), (8, 8), (12, 12), (16, 16), (32, 8), (64, 4), (128, 2)];
const SECONDS_EACH: f64 = 10.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    let limit = options.time_limit.unwrap_or(SECONDS_EACH).to_string();
    let title = format!("Fleas, {} dealt boards a floor (limit {limit} s)", options.boards);
    table::start(&title, &["Floor", "Median", "Worst", "Peak memory", "Unproven"]);
    for (width, height) in SIZES {
        let size = format!("{width}x{height}");
        let gridsolve = options.gridsolve(&["fleas", "--size", &size, "--time-limit", &limit]);
        let mut generator = Generator::new(options.seed);
        let mut runs = Runs::default();
        for _ in 0..options.boards {
            let board = generator.board(BoardFamily::Random, Floor::new(width, height)?)?;
            let input = Input::new(|out| io_format::fleas::write_input(out, &[board]))?;
            runs.add(&gridsolve.run(&input)?);
        }
        table::row(&[
            size,
            table::time(runs.median()),
            table::time(runs.worst()),
            table::memory(runs.peak_bytes),
            runs.unproven.to_string(),
        ]);
    }
    Ok(())
}
