//! The slowest gardens that are known at each size, which are kept in the corpus.

use std::fs;

use anyhow::{Context, Result};
use io_format::roses::{Reader, write_input};

use crate::measure::Input;
use crate::{Options, table};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/roses/slowest");

/// A garden is repeated up to about this many plots, so that start-up does not hide its time.
const PLOTS_EACH: usize = 100_000;

pub(crate) fn run(options: &Options) -> Result<()> {
    let gridsolve = options.gridsolve(&["roses", "--threads=1"]);
    let results = options.table("Roses, the slowest gardens known (one thread)", &["Side", "Time"]);
    let mut paths =
        fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let garden = Reader::new(fs::File::open(&path)?).next().context("there is no garden")??;
        let (side, copies) = (garden.side(), PLOTS_EACH.div_ceil(garden.size().area()));
        let run = gridsolve.time(&Input::new(|out| write_input(out, &vec![garden; copies]))?)?;
        results.row(&[side.to_string(), table::time(run.time / copies as u32)]);
    }
    Ok(())
}
