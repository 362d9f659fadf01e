//! The corpus's games on triangles. `tests/cli` holds the command to the answers in the corpus.

use std::fs::{self, File};

use io_format::game::{Position, Reader};
use solids::Solver;

#[test]
fn every_game_has_the_answer_of_the_reference() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/cube")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|it| it == "in"));
    let games = inputs.flat_map(|path| Reader::new(File::open(path).unwrap()));
    let positions = games.filter_map(|game| match game.unwrap().position()? {
        Position::Triangular(position) => Some(position),
        Position::Cube(_) => None,
    });
    // To show that one class is short, the reference would search millions of states.
    let winnable = positions.filter(|position| position.shortages().next().is_none());
    oracle::assert_exact(winnable, |position| Solver::new().solve(position));
}
