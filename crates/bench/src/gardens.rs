//! One garden of each family and size, with one run of each.

use anyhow::Result;
use oracle::generate::{GardenFamily, Generator};

use crate::measure::Input;
use crate::{Options, table};

const SIDES: [usize; 5] = [101, 501, 1001, 2001, 4001];
const SECONDS_EACH: f64 = 2.0;

/// These are mixtures of kinds, so one garden would say little about them.
const LEFT_OUT: [GardenFamily; 2] = [GardenFamily::Boundary, GardenFamily::Hard];

pub(crate) fn families() -> impl Iterator<Item = GardenFamily> {
    GardenFamily::ALL.iter().copied().filter(|family| !LEFT_OUT.contains(family))
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let limit = options.time_limit.unwrap_or(SECONDS_EACH).to_string();
    let gridsolve = options.gridsolve(&["roses", "--time-limit", &limit]);
    let mut headings = vec!["Family".to_owned()];
    headings.extend(SIDES.map(|side| side.to_string()));
    let results = options.table(&format!("Roses, one garden by side (limit {limit} s)"), &headings);
    for family in families() {
        let mut cells = vec![format!("{family:?}")];
        for side in SIDES {
            let garden = Generator::new(options.seed).garden(family, side)?;
            let input = Input::new(|out| io_format::roses::write_input(out, &[garden]))?;
            let run = gridsolve.run(&input)?;
            let mark = if run.proven { "" } else { ", unproven" };
            cells.push(format!(
                "{}, {}{mark}",
                table::time(run.time),
                table::memory(run.peak_bytes)
            ));
        }
        results.row(&cells);
    }
    Ok(())
}
