//! The tester, on programs that exist only as closures. `tests/cli` runs it on real ones.

mod check;
mod judge;
mod simulated;
mod stress;
mod suite;

use roses::Garden;

fn roses_in(garden: &Garden) -> usize {
    garden.size().cells().filter(|&plot| garden.has_rose(plot)).count()
}
