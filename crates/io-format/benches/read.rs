//! The cost of reading a case, by layout.

use std::hint::black_box;

use divan::Bencher;
use divan::counter::ItemsCount;
use oracle::generate::{Generator, all_boards};
use rules::fleas::Floor;

/// LF and CRLF take the fast paths; spaces take the general one.
#[derive(Clone, Copy, Debug)]
enum Layout {
    Lf,
    Crlf,
    OneLine,
}

const LAYOUTS: [Layout; 3] = [Layout::Lf, Layout::Crlf, Layout::OneLine];

impl Layout {
    fn of(self, clean: Vec<u8>) -> String {
        let line_end = match self {
            Self::Lf => "\n",
            Self::Crlf => "\r\n",
            Self::OneLine => " ",
        };
        String::from_utf8(clean).unwrap().replace('\n', line_end)
    }
}

fn main() {
    divan::main();
}

#[divan::bench(args = LAYOUTS, max_time = 1)]
fn all_judge_boards(bencher: Bencher, layout: Layout) {
    let (boards, mut text) = (all_boards(Floor::JUDGE).collect::<Vec<_>>(), Vec::new());
    io_format::fleas::write_input(&mut text, &boards).unwrap();
    let text = layout.of(text);
    bencher.counter(ItemsCount::new(boards.len())).bench(|| {
        let mut reader = io_format::fleas::Reader::new(text.as_bytes(), Floor::JUDGE);
        while let Some(board) = reader.next() {
            black_box(board.unwrap());
            reader.take_at_hand(|board| {
                black_box(board);
                true
            });
        }
    });
}

#[divan::bench(args = LAYOUTS, max_time = 1)]
fn gardens_of_21(bencher: Bencher, layout: Layout) {
    gardens(bencher, layout, 21, 2000);
}

#[divan::bench(max_time = 1)]
fn a_garden_of_4001(bencher: Bencher) {
    gardens(bencher, Layout::Lf, 4001, 1);
}

fn gardens(bencher: Bencher, layout: Layout, side: usize, count: usize) {
    let (mut generator, mut text) = (Generator::new(1), Vec::new());
    let gardens: Vec<_> =
        (0..count).map(|_| generator.garden_of_density(0.5, side).unwrap()).collect();
    io_format::roses::write_input(&mut text, &gardens).unwrap();
    let text = layout.of(text);
    bencher.counter(ItemsCount::new(count)).bench(|| {
        for garden in io_format::roses::Reader::new(text.as_bytes()) {
            black_box(garden.unwrap());
        }
    });
}
