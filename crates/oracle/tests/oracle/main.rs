//! The oracle itself: whatever judges the solvers has to be judged too.

mod checker;
mod comparison;
mod generators;
mod mistakes;
mod references;

use rules::roses::Garden;

/// The garden with these rows, which whitespace separates.
fn garden(rows: &str) -> Garden {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    Garden::from_fn(rows.len(), |plot| rows[plot.row][plot.col] == b'R').unwrap()
}

fn roses_in(garden: &Garden) -> usize {
    garden.size().cells().filter(|&plot| garden.has_rose(plot)).count()
}
