//! The plain twins of the packed state, the table of depths and the bounds.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::exact::{Arrival, Depths, State as _};
use grid_core::{Budget, Cell, Direction, Side};

use super::played;
use crate::search::Space;
use crate::search::state::{Neighbours, State};
use crate::search::walk::WalkBounds;
use crate::{Face, Position};

/// Holds the packed moves to [`Position::roll`] all along `moves`, and the depths to a map.
pub fn assert_moves_match_plain(start: &Position, moves: &[Direction]) {
    let (neighbours, budget) = (Neighbours::on(start.floor()), Budget::unlimited());
    let (mut depths, mut plain_depths) =
        (Depths::new(neighbours.tiles(), &budget), BTreeMap::new());
    for (count, position) in played(start, moves).enumerate() {
        let (state, after) = (State::of(&position), &moves[..count]);
        assert_eq!(state.is_won(), position.is_won(), "whether {after:?} wins");
        let fleas = BTreeSet::from_iter(state.fleas().map(usize::from));
        assert_eq!(fleas, position.tiles().iter().collect(), "the fleas after {after:?}");
        let rolled = Direction::ALL.map(|way| Some((way, State::of(&position.roll(way)?))));
        let are_equal = neighbours.of(state, Side::Forwards).eq(rolled.into_iter().flatten());
        assert!(are_equal, "the packed moves after {after:?} are not the rule's");

        for (way, next) in neighbours.of(state, Side::Forwards) {
            let mut back = neighbours.of(next, Side::Backwards);
            let is_undone = back.any(|step| step == (way.opposite(), state));
            assert!(is_undone, "{way:?} after {after:?} cannot be taken back");

            // Any side and depth will do, if a state gets different ones from time to time.
            let (side, depth) = (Side::BOTH[count / 2 % 2], (count * 37 % 1021) as u16);
            let arrival = depths.arrive(next, side, depth).unwrap();
            let plain = plain_arrival(plain_depths.entry(next).or_default(), side, depth);
            assert_eq!(arrival, plain, "the arrival by {way:?} after {after:?}");
        }
    }
    for (state, plain) in plain_depths {
        assert_eq!(Side::BOTH.map(|side| depths.get(state, side)), plain, "a state's depths");
    }
    assert_flea_codes_differ(&start.replay(moves).unwrap());
}

fn plain_arrival(depths: &mut [Option<u16>; 2], side: Side, depth: u16) -> Arrival {
    if depths[side as usize].is_some_and(|earlier| earlier <= depth) {
        return Arrival::NoBetter;
    }
    depths[side as usize] = Some(depth);
    depths[side.other() as usize].map_or(Arrival::Better, |other| Arrival::Meeting(depth + other))
}

/// Two states with one code would seldom both be reached, so wrong answers would be rare.
fn assert_flea_codes_differ(position: &Position) {
    let code = State::of(position).code();
    let free = (0..position.floor().size().area()).filter(|&tile| !position.tiles().contains(tile));
    for (flea, tile) in free.flat_map(|tile| position.tiles().iter().map(move |flea| (flea, tile)))
    {
        let tiles = position.tiles().iter().map(|it| if it == flea { tile } else { it });
        let fleas = tiles.map(|it| position.floor().size().cell(it));
        let carried = Face::ALL.into_iter().filter(|&face| position.carries(face));
        let moved = Position::new(position.floor(), position.die(), fleas, carried).unwrap();
        let other = State::of(&moved).code();
        assert_ne!(other, code, "the last flea code, with tile {flea}'s flea on {tile}");
    }
}

/// Holds the walks and the sweep after `moves` to their definitions, and checks what the rounds
/// assume of the walks all along the way.
pub fn assert_bounds_match_plain(start: &Position, moves: &[Direction]) {
    let space = Space::new(start).unwrap();
    assert_eq!(space.walks.of(space.start).behind, 0, "the walk behind the start");
    for (count, position) in played(start, moves).enumerate() {
        let (state, after) = (State::of(&position), &moves[..count]);
        let (before, won) = (space.walks.of(state), State::won(state.die()));
        assert_eq!(space.walks.of(won).ahead, 0, "the walk ahead of a win on {}", state.die());
        for side in Side::BOTH {
            space.for_each_move(state, side, |next, walks, sweep| {
                assert_eq!(walks, space.walks.of(next), "four walks at once, after {after:?}");
                let is_alike = side == Side::Backwards || sweep == space.sweeps.bound(next);
                assert!(is_alike, "four sweeps at once, after {after:?}");
                let gains = before.ahead > walks.ahead + 1 || walks.behind > before.behind + 1;
                assert!(!gains || side == Side::Backwards, "a move after {after:?} gains two");
            });
        }
        let sweep = space.sweeps.bound(state);
        assert_eq!(sweep, plain_sweep(&position).div_ceil(10), "the sweep after {after:?}");
    }

    let end = start.replay(moves).unwrap();
    let (held, emptied): (Vec<_>, Vec<_>) = start.fleas().partition(|&home| end.has_flea(home));
    let strays = Vec::from_iter(end.fleas().filter(|&tile| !start.has_flea(tile)));
    let plain = WalkBounds {
        ahead: plain_walk(end.die(), &held, &strays, None),
        behind: plain_walk(end.die(), &emptied, &strays, Some(start.die())),
    };
    assert_eq!(space.walks.of(State::of(&end)), plain, "the walks after {moves:?}");
}

/// The shortest walk through all of `homes` and the worst one of `strays`.
fn plain_walk(from: Cell, homes: &[Cell], strays: &[Cell], end: Option<Cell>) -> u16 {
    let with_stray = |&stray| shortest_order(from, &mut [homes, &[stray]].concat(), end);
    let longest = strays.iter().map(with_stray).max();
    longest.unwrap_or_else(|| shortest_order(from, &mut homes.to_vec(), end))
}

/// The shortest walk through `stops`, by trying every order.
fn shortest_order(from: Cell, stops: &mut [Cell], end: Option<Cell>) -> u16 {
    let leg = |to: Cell| (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as u16;
    let lengths = (0..stops.len()).map(|first| {
        stops.swap(0, first);
        let length = leg(stops[0]) + shortest_order(stops[0], &mut stops[1..], end);
        stops.swap(0, first);
        length
    });
    lengths.min().unwrap_or(end.map_or(0, leg))
}

/// The sweep bound as its module states it, line by line, in tenths of a move.
fn plain_sweep(position: &Position) -> u16 {
    let one_way = |(across, down): (i16, i16)| {
        let level = |cell: Cell| across * cell.col as i16 + down * cell.row as i16;
        let (tolls, grace) = match across * down {
            0 => ([0, 0, 0, 5, 5, 10, 10], 35),
            _ => ([0, 0, 0, 4, 5, 8, 8], 20),
        };
        let die = level(position.die());
        let mut fleas = Vec::from_iter(position.fleas().map(level));
        fleas.resize(Position::FLEAS, die);
        let [first, last] = [i16::min, i16::max].map(|pick| fleas.iter().copied().fold(die, pick));
        let toll = |line| tolls[fleas.iter().filter(|&&flea| flea <= line).count()];
        let cost = |line| if line < die { 20 } else { 10 } + toll(line);
        ((first..last).map(cost).sum::<i16>() - grace).max(0) as u16
    };
    let slicings = [(1, 0), (0, 1), (1, 1), (1, -1)];
    slicings.map(|(a, b)| one_way((a, b)).min(one_way((-a, -b)))).into_iter().max().unwrap()
}
