//! Solving alone, without reading or printing.

use divan::Bencher;
use divan::counter::ItemsCount;
use oracle::generate::{GardenFamily, Generator};
use roses::{Garden, Solve, Solver};

fn main() {
    divan::main();
}

/// Enough gardens that the branch predictor cannot learn them.
fn judge_sized(family: GardenFamily) -> Vec<Garden> {
    let mut generator = Generator::new(1);
    (0..2000).map(|_| generator.garden(family, Garden::JUDGE_SIDE).unwrap()).collect()
}

#[divan::bench(args = GardenFamily::ALL, sample_count = 20)]
fn judge_optimum(bencher: Bencher, family: &GardenFamily) {
    let (gardens, mut solver) = (judge_sized(*family), Solver::new());
    bencher.counter(ItemsCount::of_iter(&gardens)).bench_local(|| {
        let optimum = |g| solver.instant_optimum(g).or_else(|| solver.solve(g).optimum());
        gardens.iter().filter_map(optimum).sum::<u32>()
    });
}

#[divan::bench(args = GardenFamily::ALL, sample_count = 3)]
fn side_201(bencher: Bencher, family: &GardenFamily) {
    let garden = Generator::new(1).garden(*family, 201).unwrap();
    bencher.bench_local(|| Solver::new().solve(&garden));
}
