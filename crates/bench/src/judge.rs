//! Inputs of the judges' sizes: gridsolve beside a baseline, and beside `cat`, which only reads.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use fleas::Floor;
use oracle::generate::{GardenFamily, Generator, all_boards};

use crate::Options;
use crate::measure::{Input, Program, Run, Runs};
use crate::table::{self, Table};

const SAMPLE: &[u8] = include_bytes!("../../../corpus/fleas/sample.in");
const GARDENS: usize = 50_000;
const GARDEN_SIDE: usize = 21;

/// A layout, as what to replace in the judge's, and by what.
type Layout = (&'static str, &'static str);
const LF: Layout = ("\n", "\n");
const CRLF: Layout = ("\n", "\r\n");
const NO_BLANK_LINES: Layout = ("\n\n", "\n");
const TRAILING_SPACES: Layout = ("\n", " \n");

/// The programs take turns for this many rounds, so that noise affects them equally.
const ROUNDS: usize = 101;

/// A program skips the remaining rounds once it has run for this long.
const TIME_EACH: Duration = Duration::from_secs(2);

pub(crate) fn run(options: &Options) -> Result<()> {
    let boards = Vec::from_iter(all_boards(Floor::JUDGE));
    let mut generator = Generator::new(options.seed);
    let gardens = (0..GARDENS).map(|_| generator.garden(GardenFamily::Random, GARDEN_SIDE));
    let gardens = gardens.collect::<Result<Vec<_>, _>>()?;
    let boards = |times, layout| {
        input(layout, |out| io_format::fleas::write_input(out, &boards.repeat(times)))
    };
    let gardens =
        |count, layout| input(layout, |out| io_format::roses::write_input(out, &gardens[..count]));

    let headings =
        ["Work", "Time", "Memory", "Baseline", "Its memory", "Speed-up", "`cat`", "Over `cat`"];
    let results = options.table("Judge-sized inputs (median times)", &headings);
    let (fleas, baseline) = (options.gridsolve(&["fleas"]), options.fleas_baseline.as_deref());
    compare(
        &results,
        "Fleas, the sample",
        &Input::new(|out| out.write_all(SAMPLE))?,
        &fleas,
        baseline,
    )?;
    compare(&results, "Fleas, all 80,080 boards", &boards(1, LF)?, &fleas, baseline)?;
    // This is compared with the row above it, and an earlier build may not have the command.
    let (many, solve) = (boards(10, LF)?, Program::new(&options.gridsolve, &["solve"]));
    compare(&results, "Fleas, ten times that", &many, &fleas, None)?;
    compare(&results, "The same by `solve`", &many, &solve, None)?;
    compare(&results, "The same with CRLF", &boards(10, CRLF)?, &fleas, None)?;
    compare(&results, "The same without blank lines", &boards(10, NO_BLANK_LINES)?, &fleas, None)?;
    compare(
        &results,
        "The same with trailing spaces",
        &boards(10, TRAILING_SPACES)?,
        &fleas,
        None,
    )?;
    let (roses, baseline) = (options.gridsolve(&["roses"]), options.roses_baseline.as_deref());
    compare(&results, "Roses, 2,000 gardens of 21", &gardens(2000, LF)?, &roses, baseline)?;
    let many = gardens(GARDENS, LF)?;
    compare(&results, "Roses, 50,000 gardens of 21", &many, &roses, None)?;
    compare(&results, "The same by `solve`", &many, &solve, None)?;
    compare(&results, "The same with CRLF", &gardens(GARDENS, CRLF)?, &roses, None)?;
    compare(
        &results,
        "The same on one thread",
        &many,
        &options.gridsolve(&["roses", "--threads=1"]),
        None,
    )?;
    compare(
        &results,
        "The same with moves",
        &many,
        &options.gridsolve(&["roses", "--show-moves"]),
        None,
    )?;

    let larger = (0..300).map(|_| generator.garden(GardenFamily::Random, 201));
    let larger = larger.collect::<Result<Vec<_>, _>>()?;
    let larger = Input::new(|out| io_format::roses::write_input(out, &larger))?;
    compare(&results, "Roses, 300 gardens of 201", &larger, &roses, None)?;
    compare(
        &results,
        "The same on one thread",
        &larger,
        &options.gridsolve(&["roses", "--threads=1"]),
        None,
    )
}

/// What `write` writes, in another layout.
fn input((old, new): Layout, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Result<Input> {
    let mut text = Vec::new();
    write(&mut text)?;
    let text = String::from_utf8(text)?.replace(old, new);
    Input::new(|out| out.write_all(text.as_bytes()))
}

/// Times the programs on `input`, checks every answer against gridsolve's first, and prints a row.
fn compare(
    results: &Table,
    work: &str,
    input: &Input,
    gridsolve: &Program,
    baseline: Option<&Path>,
) -> Result<()> {
    let Run { output: expected, peak_bytes, .. } = gridsolve.run(input)?;
    let take_turn = |program: &Program, runs: &mut Runs| {
        if runs.total() < TIME_EACH {
            let run = program.time(input)?;
            let name = program.path.display();
            ensure!(run.proven && run.output == expected, "{work}: {name} gives other answers");
            runs.add(&run);
        }
        Ok(())
    };
    let (cat, baseline) = (Program::new("cat", &[]), baseline.map(|path| Program::new(path, &[])));
    let [mut ours, mut theirs, mut reading]: [Runs; 3] = Default::default();
    for _ in 0..ROUNDS {
        take_turn(gridsolve, &mut ours)?;
        baseline.iter().try_for_each(|baseline| take_turn(baseline, &mut theirs))?;
        reading.add(&cat.time_without_output(input)?);
    }

    let their_peak =
        baseline.as_ref().map_or(Ok(0), |it| it.run(input).map(|run| run.peak_bytes))?;
    let of_baseline =
        |cell: &dyn Fn() -> String| baseline.as_ref().map(|_| cell()).unwrap_or_default();
    results.row(&[
        work.to_owned(),
        table::time(ours.median()),
        table::memory(peak_bytes),
        of_baseline(&|| table::time(theirs.median())),
        of_baseline(&|| table::memory(their_peak)),
        of_baseline(&|| table::ratio(theirs.median(), ours.median())),
        table::time(reading.median()),
        table::ratio(ours.median(), reading.median()),
    ]);
    Ok(())
}
