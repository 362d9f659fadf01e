//! What a proof costs to write and to check, for one garden of each family and size.

use std::io::Write;

use anyhow::{Result, ensure};
use oracle::generate::Generator;

use crate::measure::Input;
use crate::{Options, gardens, table};

const SIDES: [usize; 2] = [101, 1001];
const SECONDS_EACH: f64 = 10.0;

pub(crate) fn run(options: &Options) -> Result<()> {
    let limit = options.time_limit.unwrap_or(SECONDS_EACH).to_string();
    let solve = options.gridsolve(&["roses", "--time-limit", &limit]);
    let prove = options.gridsolve(&["roses", "--time-limit", &limit, "--proof", "-"]);
    let headings = ["Garden", "Solving", "With `--proof`", "Bytes", "`verify`", "Its memory"];
    let results = options.table(&format!("Roses, proofs (limit {limit} s)"), &headings);
    for (side, family) in
        SIDES.into_iter().flat_map(|side| gardens::families().map(move |it| (side, it)))
    {
        let garden = Generator::new(options.seed).garden(family, side)?;
        let input = Input::new(|out| io_format::roses::write_input(out, &[garden]))?;
        let (solved, proved) = (solve.run(&input)?, prove.run(&input)?);
        let name = format!("{family:?} {side}");
        if !(solved.proven && proved.proven) {
            results.row(&[name, "unproven".to_owned()]);
            continue;
        }
        let proof = Input::new(|out| out.write_all(&proved.output))?;
        let verified =
            options.gridsolve(&["verify", "-", &proof.path().to_string_lossy()]).run(&input)?;
        ensure!(verified.output == solved.output, "the proof for {name} is of another answer");
        results.row(&[
            name,
            table::time(solved.time),
            table::ratio(proved.time, solved.time),
            proved.output.len().to_string(),
            table::time(verified.time),
            table::memory(verified.peak_bytes),
        ]);
    }
    Ok(())
}
