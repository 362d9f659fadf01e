//! Solving alone, with no reading or printing.

use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use fleas::{Floor, Position, Solve, Solver};
use oracle::generate::{BoardFamily, Generator, all_boards};

fn main() {
    divan::main();
}

fn bench_each<T>(bencher: Bencher, boards: &[Position], solve: fn(&mut Solver, &Position) -> T) {
    let mut solver = Solver::new();
    bencher.counter(ItemsCount::new(boards.len())).bench_local(|| {
        for board in boards {
            black_box(solve(&mut solver, black_box(board)));
        }
    });
}

#[divan::bench]
fn every_judge_board(bencher: Bencher) {
    bench_each(bencher, &Vec::from_iter(all_boards(Floor::JUDGE)), Solver::instant_optimum);
}

#[divan::bench(sample_count = 10)]
fn every_judge_board_with_moves(bencher: Bencher) {
    bench_each(bencher, &Vec::from_iter(all_boards(Floor::JUDGE)), Solver::solve);
}

#[divan::bench(args = [[5, 5], [8, 8], [12, 12], [16, 16], [64, 4], [128, 2]], sample_count = 3)]
fn ten_dealt_boards(bencher: Bencher, [width, height]: [usize; 2]) {
    let floor = Floor::new(width, height).expect("the floors are within the limit");
    let mut generator = Generator::new(1);
    let boards = (0..10).flat_map(|_| generator.board(BoardFamily::Random, floor));
    bench_each(bencher, &Vec::from_iter(boards), Solver::solve);
}
