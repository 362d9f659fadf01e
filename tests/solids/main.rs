//! The solids crate against the reference.

#[path = "../contract.rs"]
mod contract;
mod corpus;
mod cut_short;
mod optima;
mod rules;
mod whole_boards;

use itertools::iproduct;
use solids::{Board, Solid};

/// A board as the game names it, such as `t1x2`.
fn board(name: &str) -> Board {
    let solid = Solid::ALL["toi".find(&name[..1]).unwrap()];
    let (top, bottom) = name[1..].split_once('x').unwrap();
    Board::new(solid, top.parse().unwrap(), bottom.parse().unwrap()).unwrap()
}

/// The boards of up to 40 cells, and one of the largest for each solid.
fn some_boards() -> impl Iterator<Item = Board> {
    all_boards().filter(|board| board.cells() <= 40).chain(["t0x16", "o1x14", "i8x5"].map(board))
}

/// Every board within the limit, for every solid.
fn all_boards() -> impl Iterator<Item = Board> {
    let sizes = iproduct!(Solid::ALL, 0..=16, 0..=16);
    sizes.filter_map(|(solid, top, bottom)| Board::new(solid, top, bottom).ok())
}
