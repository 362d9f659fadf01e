//! The parts of the search, each against a plainer way to the same thing.
//!
//! The 4x4 table stands in for the reference here: `tests/fleas` checks every entry of it.

use std::iter;
use std::sync::atomic::AtomicBool;

use grid_core::{Cell, Direction, Limits, Stop};
use itertools::Itertools;
use rstest::rstest;

use super::state::{Side, State};
use super::walk::WalkBounds;
use super::{Budget, Rounds, Space, beam, narrow_beam, solve};
use crate::{Floor, Position, table};

/// Arbitrary numbers below `bound`, the same on every run.
fn numbers(bound: usize) -> impl Iterator<Item = usize> {
    let next = |x: &u64| Some(x.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    iter::successors(Some(1), next).map(move |x| (x >> 33) as usize % bound)
}

fn space(start: &Position) -> Space {
    Space::new(start).unwrap()
}

fn boards(width: usize, height: usize) -> impl Iterator<Item = Position> {
    let floor = Floor::new(width, height).unwrap();
    numbers(width * height).batching(move |tiles| {
        let die = tiles.next()?;
        Position::from_tiles(floor, die, tiles.unique().take(Position::FLEAS).collect()).ok()
    })
}

/// The positions of a game of random moves.
fn random_game(start: Position) -> impl Iterator<Item = Position> {
    numbers(4).scan(start, |position, way| {
        *position = position.roll(Direction::ALL[way]).unwrap_or(*position);
        Some(*position)
    })
}

/// Starts, each with the positions on a good way to win, and on random moves from there.
fn games(width: usize, height: usize) -> impl Iterator<Item = (Position, Vec<Position>)> {
    boards(width, height).take(4).map(|start| {
        let moves = narrow_beam(&space(&start)).unwrap();
        let played = (0..=moves.len()).map(|count| start.replay(&moves[..count]).unwrap());
        let after_the_win = random_game(start.replay(&moves).unwrap()).take(60);
        (start, played.chain(after_the_win).collect())
    })
}

#[rstest]
fn packed_moves_are_the_rules_moves(#[values((4, 4), (16, 16), (2, 128))] floor: (usize, usize)) {
    for (start, positions) in games(floor.0, floor.1) {
        let neighbours = space(&start).neighbours;
        for position in positions {
            let state = State::of(&position);
            assert_eq!(state.is_won(), position.is_won());
            assert!(state.fleas().map(usize::from).sorted().eq(position.tiles.iter()));
            let rolled = Direction::ALL.map(|way| Some((way, State::of(&position.roll(way)?))));
            assert!(neighbours.of(state, Side::Forwards).eq(rolled.into_iter().flatten()));
            for (way, next) in neighbours.of(state, Side::Forwards) {
                assert!(neighbours.of(next, Side::Backwards).contains(&(way.opposite(), state)));
            }
        }
    }
}

/// Two states with one code would seldom both be reached, so wrong answers would be rare.
#[test]
fn moving_one_flea_anywhere_changes_the_flea_code() {
    for position in games(16, 16).flat_map(|(_, positions)| positions).step_by(5) {
        for flea in position.tiles.iter() {
            let mut others = position.tiles;
            others.set(flea, false);
            let free = (0..Floor::MAX_TILES).filter(|&tile| !others.contains(tile));
            let moved = free.map(|tile| others.iter().chain([tile]).collect());
            let mut codes =
                moved.map(|tiles| State::of(&Position { tiles, ..position }).flea_code());
            assert!(codes.all_unique(), "{position:?}");
        }
    }
}

/// The shortest walk through all of `homes` and the worst one of `strays`, by trying every order.
fn plain_walk(from: Cell, homes: &[Cell], strays: &[Cell], end: Option<Cell>) -> u16 {
    let leg = |(a, b): (Cell, Cell)| (a.row.abs_diff(b.row) + a.col.abs_diff(b.col)) as u16;
    let length = |order| iter::once(from).chain(order).chain(end).tuple_windows().map(leg).sum();
    let shortest = |stray: Option<&Cell>| {
        let stops = homes.iter().chain(stray).copied().collect_vec();
        stops.iter().copied().permutations(stops.len()).map(length).min()
    };
    strays.iter().map(Some).chain([None]).filter_map(shortest).max().unwrap()
}

#[test]
fn walks_are_the_shortest_of_all_orders() {
    for (start, positions) in games(9, 5) {
        let walks = space(&start).walks;
        for position in positions.into_iter().step_by(3) {
            let (held, emptied): (Vec<_>, Vec<_>) =
                start.fleas().partition(|&home| position.has_flea(home));
            let strays = position.fleas().filter(|&tile| !start.has_flea(tile)).collect_vec();
            let ahead = plain_walk(position.die(), &held, &strays, None);
            let behind = plain_walk(position.die(), &emptied, &strays, Some(start.die()));
            assert_eq!(walks.of(State::of(&position)), WalkBounds { ahead, behind });
        }
    }
}

/// With the walks at zero on the ends, this makes them lower bounds, and keeps keys from falling.
#[rstest]
fn a_move_gains_at_most_one_on_a_walk(#[values((4, 4), (16, 16), (85, 3))] floor: (usize, usize)) {
    for (start, positions) in games(floor.0, floor.1) {
        let Space { start, neighbours, walks, .. } = space(&start);
        assert_eq!(walks.of(start).behind, 0);
        for state in positions.iter().map(State::of) {
            let before = walks.of(state);
            assert_eq!(walks.of(State::won(state.die())).ahead, 0);
            for after in neighbours.of(state, Side::Forwards).map(|(_, next)| walks.of(next)) {
                assert!(before.ahead <= after.ahead + 1 && after.behind <= before.behind + 1);
            }
        }
    }
}

/// The sweep bound as its module states it, line by line, in tenths of a move.
fn plain_sweep(position: &Position) -> u16 {
    let one_way = |(across, down): (i16, i16)| {
        let level = |cell: Cell| across * cell.col as i16 + down * cell.row as i16;
        let (tolls, grace) = match across * down {
            0 => ([0, 0, 0, 5, 5, 10, 10], 35),
            _ => ([0, 0, 0, 4, 5, 8, 8], 26),
        };
        let die = level(position.die());
        let fleas = position.fleas().map(level).pad_using(Position::FLEAS, |_| die).collect_vec();
        let (first, last) = fleas.iter().copied().chain([die]).minmax().into_option().unwrap();
        let toll = |line| tolls[fleas.iter().filter(|&&flea| flea <= line).count()];
        let cost = |line| if line < die { 20 } else { 10 } + toll(line);
        ((first..last).map(cost).sum::<i16>() - grace).max(0) as u16
    };
    let slicings = [(1, 0), (0, 1), (1, 1), (1, -1)];
    slicings.map(|(a, b)| one_way((a, b)).min(one_way((-a, -b)))).into_iter().max().unwrap()
}

#[rstest]
fn sweeps_add_up_their_tolls(#[values((16, 16), (128, 2), (4, 64))] floor: (usize, usize)) {
    for (start, positions) in games(floor.0, floor.1) {
        let sweeps = space(&start).sweeps;
        for position in positions {
            assert_eq!(sweeps.bound(State::of(&position)), plain_sweep(&position).div_ceil(10));
        }
    }
}

/// A breadth-first search back from the wins knows the true distance of all that it reaches.
#[rstest]
#[case::all_that_can_win_on_one_row(24, 1, usize::MAX)]
#[case::the_last_moves_on_a_strip(12, 2, 12)]
#[case::the_last_moves_on_a_square(7, 7, 7)]
fn sweeps_never_overshoot(#[case] width: usize, #[case] height: usize, #[case] depth: usize) {
    let Space { neighbours, sweeps, .. } = space(&boards(width, height).next().unwrap());
    let mut layer = (0..neighbours.tiles()).map(|tile| State::won(tile as u8)).collect_vec();
    let mut seen: rustc_hash::FxHashSet<_> = layer.iter().copied().collect();
    for distance in 0..=depth {
        let Some(highest) = layer.iter().map(|&state| sweeps.bound(state)).max() else { break };
        assert!(usize::from(highest) <= distance);
        let earlier = layer.iter().flat_map(|&state| neighbours.of(state, Side::Backwards));
        layer = earlier.map(|(_, state)| state).filter(|&state| seen.insert(state)).collect();
    }
}

/// The beam's solutions are real and nearly the best, so they test the bounds at full size.
#[rstest]
fn bounds_never_exceed_a_solution(#[values((16, 16), (32, 8), (2, 128))] floor: (usize, usize)) {
    for (start, positions) in games(floor.0, floor.1) {
        let space = space(&start);
        let length = positions.iter().position(Position::is_won).unwrap();
        for (played, position) in positions[..=length].iter().enumerate() {
            assert!(usize::from(space.bound(State::of(position))) <= length - played);
        }
    }
}

#[rstest]
fn the_walks_of_four_moves_at_once_are_those_of_each(
    #[values((4, 4), (16, 16))] floor: (usize, usize),
) {
    for (start, positions) in games(floor.0, floor.1) {
        let space = space(&start);
        for (position, side) in positions.iter().cartesian_product(Side::BOTH) {
            space.for_each_move(State::of(position), side, |next, walks| {
                assert_eq!(walks, space.walks.of(next));
            });
        }
    }
}

fn judge_positions() -> impl Iterator<Item = Position> {
    boards(4, 4).take(100).flat_map(|board| random_game(board).step_by(7).take(5))
}

#[test]
fn the_search_agrees_with_the_table() {
    for position in judge_positions() {
        let report = solve(&position, Limits::default(), &AtomicBool::new(false), &mut |_| {});
        assert_eq!(report.outcome.optimum(), table::distance(&position), "{position:?}");
        assert!(position.replay(&report.outcome.solution().unwrap().moves).unwrap().is_won());
    }
}

/// A long search prunes by the beam's solution, and prunes most when that is almost the best.
#[rstest]
fn an_offered_solution_hides_no_shorter_one(#[values(1, 2)] excess: usize) {
    for position in judge_positions() {
        let optimum = table::distance(&position).unwrap() as usize;
        let (space, budget) = (space(&position), Budget::unlimited());
        let mut rounds = Rounds::new(&space, &budget, Limits::default());
        // Only its length matters.
        rounds.offer(Some(vec![Direction::Up; optimum + excess]));
        rounds.begin().unwrap();
        while !rounds.is_settled() {
            rounds.advance().unwrap();
        }
        let moves = rounds.into_best().unwrap();
        assert_eq!(moves.len(), optimum, "{position:?}");
        assert!(position.replay(&moves).unwrap().is_won());
    }
}

#[test]
fn a_beam_obeys_its_limits() {
    let space = space(&boards(16, 16).next().unwrap());
    let cancelled = beam::solve(&space, 64, &Budget::unlimited(), || Err(Stop::Cancelled));
    assert_eq!(cancelled, Err(Stop::Cancelled));
    let too_large = beam::solve(&space, 64, &Budget::new(10_000), || Ok(()));
    assert!(matches!(too_large, Err(Stop::Memory { .. })));
}
