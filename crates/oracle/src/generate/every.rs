//! Every puzzle of one size, in a fixed order.

use itertools::Itertools;
use rules::fleas::{Face, Floor, Position};
use rules::roses::{Garden, GardenError};

/// Every opening on `floor`: an empty die, and six fleas on other tiles.
pub fn all_boards(floor: Floor) -> impl Iterator<Item = Position> {
    let tiles = floor.size().cells();
    tiles.clone().flat_map(move |die| {
        let others = tiles.clone().filter(move |&tile| tile != die);
        others.array_combinations::<{ Position::FLEAS }>().map(move |fleas| {
            Position::new(floor, die, fleas, []).expect("six different tiles hold the fleas")
        })
    })
}

/// Every state of the game on `floor`: the die anywhere, and six fleas on any tiles and faces.
///
/// ```
/// let floor = rules::fleas::Floor::new(2, 1)?;
/// assert_eq!(oracle::generate::all_positions(floor).count(), 2 * 28);
/// # Ok::<(), rules::fleas::FloorError>(())
/// ```
pub fn all_positions(floor: Floor) -> impl Iterator<Item = Position> {
    let tiles = floor.size().area();
    (0..tiles).flat_map(move |die| {
        let places = (0..tiles + Face::ALL.len()).array_combinations();
        places.map(move |places| position(floor, die, places))
    })
}

/// The position with fleas in six different places, which number the tiles and then the faces.
pub(super) fn position(floor: Floor, die: usize, places: [usize; Position::FLEAS]) -> Position {
    let size = floor.size();
    let tiles = places.iter().filter(|&&place| place < size.area()).map(|&tile| size.cell(tile));
    let faces = places.iter().filter_map(|place| Some(Face::ALL[place.checked_sub(size.area())?]));
    Position::new(floor, size.cell(die), tiles, faces).expect("six different places hold the fleas")
}

/// Every garden of one side, starting with the empty one: 256 of side 3, and 2^24 of side 5.
///
/// ```
/// assert_eq!(oracle::generate::all_gardens(3)?.count(), 256);
/// # Ok::<(), rules::roses::GardenError>(())
/// ```
pub fn all_gardens(side: usize) -> Result<impl Iterator<Item = Garden>, GardenError> {
    Ok(std::iter::successors(Some(Garden::from_fn(side, |_| false)?), add_one))
}

/// Counts up in binary, with a plot for each digit. `None` follows the full garden.
fn add_one(garden: &Garden) -> Option<Garden> {
    let mut carry = true;
    let next = Garden::from_fn(garden.side(), |plot| {
        let digit = garden.has_rose(plot) != carry;
        carry &= garden.has_rose(plot);
        digit
    });
    next.ok().filter(|_| !carry)
}
