//! Times Cube's other solids on dealt boards, each board in a process of its own.

use std::io::Write;

use anyhow::{Context, Result};
use oracle::Puzzle;
use oracle::generate::Generator;
use solids::Solid::{Icosahedron, Octahedron, Tetrahedron};
use solids::{Board, Solid};

use crate::Options;
use crate::measure::{Input, Runs};

/// Each board, and the time limit if it has one.
const ROWS: [(Solid, usize, usize, Option<&str>); 9] = [
    (Tetrahedron, 1, 2, None),
    (Tetrahedron, 3, 3, None),
    (Tetrahedron, 6, 6, None),
    (Octahedron, 2, 2, None),
    (Octahedron, 3, 3, None),
    (Octahedron, 6, 6, None),
    (Icosahedron, 3, 3, Some("1")),
    (Icosahedron, 3, 3, None),
    (Icosahedron, 6, 6, None),
];

/// A board that takes seconds is dealt this many times less often.
const SLOW_DEAL_DIVISOR: u32 = 5;

pub(crate) fn run(options: &Options) -> Result<()> {
    let columns = [&["Board", "Deals"][..], &Runs::HEADINGS, &["Lower bound", "Moves"]].concat();
    let results = options.table("Cube on triangles, with the mean of each bound", &columns);
    for (solid, top, bottom, limit) in ROWS {
        let board = Board::new(solid, top, bottom)?;
        let is_slow = solid == Icosahedron || board.cells() > 100;
        let deals = options.boards.div_ceil(if is_slow { SLOW_DEAL_DIVISOR } else { 1 });
        let limit_args = limit.into_iter().flat_map(|seconds| ["--time-limit", seconds]);
        let gridsolve = options.gridsolve(&Vec::from_iter(["cube"].into_iter().chain(limit_args)));

        let (mut generator, mut runs) = (Generator::new(options.seed), Runs::default());
        let (mut id, mut sums) = (String::new(), [0.0; 2]);
        for _ in 0..deals {
            id = generator.triangular_deal(board).to_input();
            let run = gridsolve.run(&Input::new(|out| out.write_all(id.as_bytes()))?)?;
            let [lower, upper] = bounds(str::from_utf8(&run.output)?).context("no answer")?;
            sums = [sums[0] + lower, sums[1] + upper];
            runs.add(&run);
        }
        let name = id.split(':').next().unwrap_or_default();
        let name = limit.map_or(name.to_owned(), |seconds| format!("{name}, limit {seconds} s"));
        let means = sums.map(|sum| format!("{:.1}", sum / f64::from(deals)));
        results.row(&[&[name, deals.to_string()][..], &runs.cells(), &means].concat());
    }
    Ok(())
}

/// The first and the last number of an answer, which are one and the same if it is proven.
fn bounds(answer: &str) -> Option<[f64; 2]> {
    let numbers =
        Vec::from_iter(answer.split([' ', ',', '\t']).filter_map(|word| word.parse().ok()));
    Some([*numbers.first()?, *numbers.last()?])
}
