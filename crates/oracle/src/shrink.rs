//! Simpler variants of a puzzle, largest change first, for shrinking one that shows a bug.

use grid_core::Cell;
use itertools::{Itertools, chain, iproduct};
use rules::fleas::{Face, Position};
use rules::roses::Garden;

/// Variants with a shorter side, then variants with fewer roses. Both are finite, so shrinking ends.
pub(crate) fn garden(garden: Garden) -> impl Iterator<Item = Garden> {
    let roses = garden.size().cells().filter(|&plot| garden.has_rose(plot)).collect_vec();
    let run_lengths = std::iter::successors(Some(roses.len()), |length| Some(length / 2));
    let runs = run_lengths.take_while(|&length| length > 0).flat_map(|length| roses.chunks(length));
    let orbits = roses.iter().map(|&rose| garden.orbit(rose).into_iter().sorted().collect_vec());
    let removals = chain(runs.map(<[Cell]>::to_vec), orbits.unique()).collect_vec();

    let smaller = (1..=garden.side() / 2).rev().map({
        let garden = garden.clone();
        move |distance| without_lines(&garden, distance)
    });
    smaller.chain(removals.into_iter().map(move |plots| without_roses(&garden, &plots)))
}

/// Removes the two rows and two columns at `distance` from the plinth. Plots that were quarter turns
/// of each other remain so.
fn without_lines(garden: &Garden, distance: usize) -> Garden {
    let middle = garden.side() / 2;
    let kept = (0..garden.side()).filter(|line| line.abs_diff(middle) != distance).collect_vec();
    Garden::from_fn(kept.len(), |plot| garden.has_rose(Cell::new(kept[plot.row], kept[plot.col])))
        .expect("two less than an odd side is odd")
}

fn without_roses(garden: &Garden, sorted_plots: &[Cell]) -> Garden {
    let stays = |plot| garden.has_rose(plot) && sorted_plots.binary_search(&plot).is_err();
    Garden::from_fn(garden.side(), stays).expect("the side is unchanged")
}

/// Variants with one flea moved nearer to the die. The total distance falls, so shrinking ends.
///
/// No flea is moved onto or under the die, so a legal judge input stays legal.
pub(crate) fn position(position: Position) -> impl Iterator<Item = Position> {
    let (floor, die) = (position.floor(), position.die());
    let free = floor.size().cells().filter(|&tile| tile != die && !position.has_flea(tile));
    let flea_moves = iproduct!(position.fleas().collect_vec(), free)
        .filter(|&(from, to)| distance(to, die) < distance(from, die))
        .sorted_by_key(|&(_, to)| distance(to, die));
    flea_moves.map(move |(from, to)| {
        let fleas = position.fleas().map(|flea| if flea == from { to } else { flea });
        let carried = Face::ALL.into_iter().filter(|&face| position.carries(face));
        Position::new(floor, die, fleas, carried).expect("the flea moved to a free tile")
    })
}

/// Variants with one blue cell moved nearer to the solid, within its class so that as much can be won.
pub(crate) fn triangular(
    position: rules::solids::Position,
) -> impl Iterator<Item = rules::solids::Position> {
    let board = position.board();
    let solid = board.triangle(position.cell());
    let away = move |cell| {
        let triangle = board.triangle(cell);
        triangle.row.abs_diff(solid.row) + triangle.column.abs_diff(solid.column)
    };
    let blank = (0..board.cells()).filter(|&cell| !position.is_blue(cell));
    let paint_moves = iproduct!(position.blue_cells(), blank)
        .filter(|&(from, to)| board.class(from) == board.class(to) && away(to) < away(from))
        .sorted_by_key(|&(_, to)| away(to));
    paint_moves.map(move |(from, to)| {
        let cells = position.blue_cells().map(|cell| if cell == from { to } else { cell });
        rules::solids::Position::new(board, position.cell(), cells, position.blue_faces())
            .expect("the paint moved to a cell of the board")
    })
}

/// The number of moves between two tiles.
pub(crate) fn distance(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}
