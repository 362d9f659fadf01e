//! The plain twins of the packed state and of the tables of walks.

use std::collections::VecDeque;

use grid_core::{Budget, Direction, Side};
use rules::solids::Edge;

use crate::search::game::Game;
use crate::search::packed::{LONGEST_LIST, Packed};
use crate::search::state::State;
use crate::search::walk::{MAX_HOMES_WITH_STRAYS, Walks};
use crate::{Board, Position};

/// A walk through more stops than this has too many orders to try.
const MOST_STOPS: usize = 7;

/// Holds the packed moves to [`Position::roll`], all along the legal `moves`.
pub fn assert_moves_match_plain<const WORDS: usize>(start: &Position, moves: &[Direction]) {
    let game = Game::<WORDS>::new(start);
    assert_eq!(game.start, packed(start, start), "the packed start");
    for count in 0..=moves.len() {
        let (position, after) = (start.replay(&moves[..count]).unwrap(), &moves[..count]);
        let state = packed::<WORDS>(start, &position);
        let blank = position.board().solid().faces() - position.blue_faces().count();
        assert_eq!(game.blank_faces(state), blank, "the blank faces after {after:?}");
        let unpacked = match game.paint {
            ..=LONGEST_LIST => Packed::<1>::new(state).unpacked(game.paint),
            _ => Packed::<WORDS>::new(state).unpacked(game.paint),
        };
        assert_eq!(unpacked, state, "the table's form of the state after {after:?}");
        for edge in Edge::ALL {
            let way = edge.direction(position.board().triangle(position.cell()).pointing);
            let next = game.step(state, edge, Side::Forwards);
            let rolled = position.roll(way).map(|rolled| packed(start, &rolled));
            assert!(next == rolled, "{way:?} after {after:?} is not the rule's move");
            let back = next.map(|next| game.step(next, edge.back(), Side::Backwards));
            let is_undone = back.is_none_or(|back| back == Some(state));
            assert!(is_undone, "{way:?} after {after:?} cannot be taken back");
        }
    }
}

/// Holds the walks after `moves` to their definition, and checks what the exact search assumes of
/// them all along the way. `start` may have no more blue cells than the solid has faces.
pub fn assert_walks_match_plain<const WORDS: usize>(start: &Position, moves: &[Direction]) {
    let (game, budget) = (Game::<WORDS>::new(start), Budget::unlimited());
    let [ahead, behind] = Walks::ahead_and_behind(&game, &budget).unwrap();
    let ahead = |state: State<WORDS>| ahead.through(state.blue_homes(game.homes), state);
    let behind = |state| behind.through(game.cleared_homes(state), state);
    assert_eq!(behind(game.start), 0, "the walk behind the start");
    assert!(game.won_states().all(|won| ahead(won) == 0), "there is a walk ahead of a win");
    for count in 0..=moves.len() {
        let (after, state) =
            (&moves[..count], packed(start, &start.replay(&moves[..count]).unwrap()));
        for (_, next) in game.steps(state, Side::Forwards) {
            let gains = [
                ahead(state).saturating_sub(ahead(next)),
                behind(next).saturating_sub(behind(state)),
            ];
            assert!(gains[0] <= 1 && gains[1] <= 1, "a move after {after:?} gains {gains:?}");
        }
    }

    let (board, end) = (start.board(), start.replay(moves).unwrap());
    let (held, cleared): (Vec<_>, Vec<_>) = start.blue_cells().partition(|&home| end.is_blue(home));
    let counts_as_stray =
        |&cell: &usize| !start.is_blue(cell) && game.homes <= MAX_HOMES_WITH_STRAYS;
    let strays = Vec::from_iter(end.blue_cells().filter(counts_as_stray));
    let state = packed(start, &end);
    for (walk, homes, last) in
        [(ahead(state), held, None), (behind(state), cleared, Some(start.cell()))]
    {
        if homes.len() < MOST_STOPS {
            let plain = plain_walk(board, end.cell(), &homes, &strays, last).min(u8::MAX.into());
            assert_eq!(usize::from(walk), plain, "the walk through {homes:?} after {moves:?}");
        }
    }
}

/// `position` as the search from `start` numbers it: the cells that were blue come first.
fn packed<const WORDS: usize>(start: &Position, position: &Position) -> State<WORDS> {
    let number = |cell| {
        let homes_before = start.blue_cells().filter(|&home| home < cell).count();
        match start.is_blue(cell) {
            true => homes_before,
            false => start.blue_cells().count() + cell - homes_before,
        }
    };
    let mut blue = [0; WORDS];
    position.blue_cells().map(number).for_each(|cell| blue[cell / 64] |= 1 << (cell % 64));
    State { blue, load: position.load(), cell: number(position.cell()) as u8 }
}

/// A cell to visit, and the fewest moves from there to each cell of the board.
type Stop<'a> = (usize, &'a [usize]);

/// The shortest walk through all of `homes` and the worst one of `strays`.
fn plain_walk(
    board: Board,
    from: usize,
    homes: &[usize],
    strays: &[usize],
    last: Option<usize>,
) -> usize {
    let cells = [&[from], homes, strays].concat();
    let distances = Vec::from_iter(cells.iter().map(|&cell| plain_distances(board, cell)));
    let stops = Vec::from_iter(cells.into_iter().zip(distances.iter().map(Vec::as_slice)));
    let (from, (homes, strays)) = (stops[0], stops[1..].split_at(homes.len()));
    let with_stray = |&stray| shortest_order(from, &mut [homes, &[stray]].concat(), last);
    let longest = strays.iter().map(with_stray).max();
    longest.unwrap_or_else(|| shortest_order(from, &mut homes.to_vec(), last))
}

/// The shortest walk through `stops`, by trying every order.
fn shortest_order((_, legs): Stop, stops: &mut [Stop], last: Option<usize>) -> usize {
    let lengths = (0..stops.len()).map(|first| {
        stops.swap(0, first);
        let length = legs[stops[0].0] + shortest_order(stops[0], &mut stops[1..], last);
        stops.swap(0, first);
        length
    });
    lengths.min().unwrap_or(last.map_or(0, |last| legs[last]))
}

fn plain_distances(board: Board, from: usize) -> Vec<usize> {
    let (mut distances, mut queue) = (vec![usize::MAX; board.cells()], VecDeque::from([(from, 0)]));
    while let Some((cell, distance)) = queue.pop_front() {
        if distances[cell] == usize::MAX {
            distances[cell] = distance;
            let neighbours = Direction::ALL.into_iter().filter_map(|way| board.step(cell, way));
            queue.extend(neighbours.map(|next| (next, distance + 1)));
        }
    }
    distances
}
