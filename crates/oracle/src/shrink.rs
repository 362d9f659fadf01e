//! The puzzles one step simpler than a given one, boldest step first.

use fleas::{Face, Position};
use grid_core::Cell;
use itertools::{Itertools, chain, iproduct};
use roses::Garden;

/// Each has a shorter side, or the same side and fewer roses, so shrinking ends.
pub(crate) fn garden(garden: Garden) -> impl Iterator<Item = Garden> {
    let roses = garden.size().cells().filter(|&plot| garden.has_rose(plot)).collect_vec();
    let halves = std::iter::successors(Some(roses.len()), |length| Some(length / 2));
    let runs = halves.take_while(|&length| length > 0).flat_map(|length| roses.chunks(length));
    let orbits = roses.iter().map(|&rose| garden.orbit(rose).into_iter().sorted().collect_vec());
    let clearings = chain(runs.map(<[Cell]>::to_vec), orbits.unique()).collect_vec();

    let narrowed = (1..=garden.side() / 2).rev().map({
        let garden = garden.clone();
        move |distance| without_lines(&garden, distance)
    });
    narrowed.chain(clearings.into_iter().map(move |plots| without_roses(&garden, &plots)))
}

/// Cuts out the two rows and two columns at `distance` from the plinth, which keeps orbits whole.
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

/// Each has one flea nearer to the die, so shrinking ends. An opening stays an opening.
pub(crate) fn position(position: Position) -> impl Iterator<Item = Position> {
    let (floor, die) = (position.floor(), position.die());
    let free = floor.size().cells().filter(|&tile| tile != die && !position.has_flea(tile));
    let hops = iproduct!(position.fleas().collect_vec(), free)
        .filter(|&(from, to)| distance(to, die) < distance(from, die))
        .sorted_by_key(|&(_, to)| distance(to, die));
    hops.map(move |(from, to)| {
        let fleas = position.fleas().map(|flea| if flea == from { to } else { flea });
        let carried = Face::ALL.into_iter().filter(|&face| position.carries(face));
        Position::new(floor, die, fleas, carried).expect("the flea moved to a free tile")
    })
}

/// The number of moves between two tiles.
pub(crate) fn distance(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col)
}
