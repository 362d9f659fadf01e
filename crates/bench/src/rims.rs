//! Times the hard case of fleas, with the fleas round the rim, and how a search keeps to its limits.

use anyhow::Result;
use fleas::{Cell, Floor, Position};
use oracle::generate::BoardFamily;

use crate::{Options, floors, table};

const SIZES: [(usize, usize); 3] = [(8, 8), (16, 16), (32, 8)];
const SECONDS_EACH: f64 = 30.0;

/// The limits that end the search on the last floor early.
const TIGHT_LIMITS: [[&str; 2]; 3] =
    [["--time-limit", "0"], ["--time-limit", "1"], ["--memory-limit", "200"]];

pub(crate) fn run(options: &Options) -> Result<()> {
    let seconds = options.time_limit.unwrap_or(SECONDS_EACH).to_string();
    let title = format!("Fleas, {} boards dealt on the rim (limit {seconds} s)", options.boards);
    floors::time_boards(options, &title, BoardFamily::Boundary, &SIZES, &seconds)?;

    let headings = ["Floor", "Limit", "Time", "Peak memory", "Answer"];
    let results = options.table("Fleas in the corners and the middles of two sides", &headings);
    let whole = SIZES.map(|size| (size, ["--time-limit", &seconds]));
    let cut_short = TIGHT_LIMITS.map(|limit| (SIZES[SIZES.len() - 1], limit));
    for ((width, height), limit) in whole.into_iter().chain(cut_short) {
        let run = floors::solve(options, corners_and_middles(width, height)?, limit)?;
        results.row(&[
            format!("{width}x{height}"),
            format!("`{}`", limit.join(" ")),
            table::time(run.time),
            table::memory(run.peak_bytes),
            String::from_utf8(run.output)?.trim_end().to_owned(),
        ]);
    }
    Ok(())
}

/// The die starts in the middle of the floor.
pub(crate) fn corners_and_middles(width: usize, height: usize) -> Result<Position> {
    let (right, bottom) = (width - 1, height - 1);
    let top_row = [0, width / 2, right].map(|col| Cell::new(0, col));
    let bottom_row = [0, right / 2, right].map(|col| Cell::new(bottom, col));
    let die = Cell::new(height / 2, width / 2);
    Ok(Position::new(Floor::new(width, height)?, die, top_row.into_iter().chain(bottom_row), [])?)
}
