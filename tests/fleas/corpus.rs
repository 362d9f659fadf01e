//! The corpus's boards and games on squares. `tests/cli` holds the command to the answers there.

use std::fs::{self, File};

use fleas::{Floor, Solver};
use io_format::game::{self, Position};
use oracle::assert_exact;

fn inputs(puzzle: &str) -> impl Iterator<Item = File> {
    let folder = fs::read_dir(format!("{}/../../corpus/{puzzle}", env!("CARGO_MANIFEST_DIR")));
    let paths = folder.unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|it| it == "in"));
    inputs.map(|path| File::open(path).unwrap())
}

#[test]
fn every_board_has_the_answer_of_the_reference() {
    let boards = inputs("fleas").flat_map(|file| io_format::fleas::Reader::new(file, Floor::JUDGE));
    assert_exact(boards.map(Result::unwrap), |board| Solver::new().solve(board));
}

#[test]
#[ignore = "slow"]
fn every_game_has_the_answer_of_the_reference() {
    let games = inputs("cube").flat_map(game::Reader::new);
    let positions = games.filter_map(|game| match game.unwrap().position()? {
        Position::Cube(position) => Some(position),
        Position::Triangular(_) => None,
    });
    assert_exact(positions, |position| Solver::new().solve(position));
}
