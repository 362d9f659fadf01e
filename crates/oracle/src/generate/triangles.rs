//! Positions on boards of triangles.

use grid_core::Direction;
use itertools::{Itertools, iproduct};
use rules::solids::{Board, Position};

use super::Generator;

impl Generator {
    /// An opening such as the game deals: each class has its quota of blue cells, and the solid is
    /// on another cell.
    pub fn triangular_deal(&mut self, board: Board) -> Position {
        let (mut blue, mut blank) = (Vec::new(), Vec::new());
        for class in 0..board.solid().classes() {
            let mut cells = board.cells_of_class(class).collect_vec();
            blue.extend((0..board.solid().quota()).map(|_| self.take(&mut cells)));
            blank.extend(cells);
        }
        Position::new(board, self.pick(&blank), blue, []).expect("the cells are on the board")
    }

    /// `position` after a number of random `moves`, which go on swapping even after a win.
    pub fn after_random_moves(&mut self, position: Position, moves: usize) -> Position {
        (0..moves).fold(position, |position, _| {
            self.pick(&Direction::ALL.into_iter().filter_map(|it| position.roll(it)).collect_vec())
        })
    }
}

/// Every position on `board` with `paint` blue cells and blue faces in all, winnable or not.
///
/// ```
/// let board = rules::solids::Board::new(rules::solids::Solid::Tetrahedron, 0, 3)?;
/// assert_eq!(oracle::generate::all_triangular_positions(board, 1).count(), 9 * (9 + 4));
/// # Ok::<(), rules::solids::BoardError>(())
/// ```
pub fn all_triangular_positions(board: Board, paint: usize) -> impl Iterator<Item = Position> {
    let cells = board.cells();
    let choices = (0..cells + board.solid().faces()).combinations(paint);
    iproduct!(choices, 0..cells).map(move |(places, cell)| {
        let blue_cells = places.iter().copied().filter(|&place| place < cells);
        let blue_faces = places.iter().filter_map(|place| place.checked_sub(cells));
        Position::new(board, cell, blue_cells, blue_faces).expect("the places are on the board")
    })
}
