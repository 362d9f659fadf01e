//! What the fuzz targets share: the claims about the readers, and puzzles made from raw bytes.

#[path = "../../tests/formats/judge/claims.rs"]
pub mod claims;
#[path = "../../tests/formats/cube/claims.rs"]
pub mod cube_claims;
#[path = "../../tests/formats/proof/claims.rs"]
pub mod proof_claims;

use fleas::{Face, Floor, Position};
use grid_core::Direction;
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use oracle::generate::{GardenFamily, Generator};
use roses::Garden;

/// Any position, mid-game included, on any floor of up to `max_tiles` tiles.
pub fn position(bytes: &mut Unstructured<'_>, max_tiles: usize) -> Result<Position> {
    let width = bytes.int_in_range(1..=max_tiles)?;
    let floor = Floor::new(width, bytes.int_in_range(1..=max_tiles / width)?).unwrap();
    let size = floor.size();
    let die = size.cell(bytes.choose_index(size.area())?);

    let (mut free_tiles, mut free_faces) = (size.cells().collect::<Vec<_>>(), Face::ALL.to_vec());
    let (mut tiles, mut faces) = (Vec::new(), Vec::new());
    for _ in 0..Position::FLEAS {
        let place = bytes.choose_index(free_tiles.len() + free_faces.len())?;
        match place.checked_sub(free_tiles.len()) {
            None => tiles.push(free_tiles.remove(place)),
            Some(face) => faces.push(free_faces.remove(face)),
        }
    }
    Ok(Position::new(floor, die, tiles, faces).unwrap())
}

/// Any position on `board`, with its quota of paint in each class and `spare` more anywhere.
///
/// Random moves then put some of the paint on the solid.
pub fn triangular_position(
    bytes: &mut Unstructured<'_>,
    board: solids::Board,
    spare: usize,
) -> Result<solids::Position> {
    let mut blue = Vec::new();
    for class in 0..board.solid().classes() {
        let mut cells = Vec::from_iter(board.cells_of_class(class));
        for _ in 0..board.solid().quota() {
            blue.push(cells.remove(bytes.choose_index(cells.len())?));
        }
    }
    for _ in 0..spare {
        blue.push(bytes.choose_index(board.cells())?);
    }
    let opening =
        solids::Position::new(board, bytes.choose_index(board.cells())?, blue, []).unwrap();
    let keys = bytes.bytes(bytes.len())?.iter().map(|&byte| Direction::ALL[usize::from(byte % 4)]);
    Ok(keys.fold(opening, |position, key| position.roll(key).unwrap_or(position)))
}

/// Any garden with a side of up to `max_side`: a byte for the side, then a bit for each plot.
pub fn garden(bytes: &mut Unstructured<'_>, max_side: usize) -> Result<Garden> {
    let side = 2 * bytes.int_in_range(0..=max_side / 2)? + 1;
    let bits = bytes.bytes(bytes.len().min((side * side).div_ceil(8)))?;
    // Too few bits repeat, so that a short input is a pattern and not an empty garden.
    let mut roses =
        bits.iter().cycle().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
    Ok(Garden::from_fn(side, |_| roses.next().unwrap_or(false)).unwrap())
}

/// A garden of any family with some plots flipped. Raw bits would seldom make a large, hard one.
pub fn edited_garden(bytes: &mut Unstructured<'_>, max_side: usize) -> Result<Garden> {
    let family = *bytes.choose(GardenFamily::ALL)?;
    // Small gardens are quicker to try, so they are drawn more often.
    let max_radius = (max_side / 2) >> bytes.int_in_range(0..=3)?;
    let side = 2 * bytes.int_in_range(0..=max_radius)? + 1;
    let garden = Generator::new(bytes.arbitrary()?).garden(family, side).unwrap();
    let mut is_flipped = vec![false; side * side];
    for _ in 0..bytes.len() / 2 {
        is_flipped[bytes.choose_index(side * side)?] ^= true;
    }
    Ok(Garden::from_fn(side, |plot| {
        garden.has_rose(plot) != is_flipped[plot.row * side + plot.col]
    })
    .unwrap())
}
