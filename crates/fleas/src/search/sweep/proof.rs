//! The part of the sweep bound's proof that is a matter of going through cases.
//!
//! A *passage* runs from one line that is crossed onwards only once to the next such line. The die
//! stays between the two, and must leave every tile there empty. Each line in between is crossed
//! onwards again, at two spare moves, and each move within a level is spare too.
//!
//! Passages with up to two spare moves are played out, for every load and every placing of fleas.
//! A dearer one is allowed to do anything but lose fleas. A passage earns the tolls of the levels
//! that it covers, at the rate for the load that leaves it, and pays for its spare moves.
//!
//! The *ending* runs from the last such line to the win. It too is played out if it has up to two
//! spare moves. In a dearer one each line takes a spare move or more, and earns less than that.

use grid_core::Direction;
use itertools::{Itertools, iproduct, repeat_n};
use rstest::rstest;
use rules::fleas::{Face, Load};

use super::{DIAGONAL, FREE_RIDERS, MOVE, STRAIGHT, Tariff};
use crate::Position;

type Tile = (i16, i16);
type Slicing = fn(Tile) -> i16;

const COLUMNS: Slicing = |(x, _)| x;
const DIAGONALS: Slicing = |(x, y)| x + y;

/// Two spare moves make a passage of at most this many moves.
const LONGEST_PASSAGE: usize = 4;

/// In an ending they allow three levels, and so this many moves.
const LONGEST_ENDING: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Passage {
    before: Load,
    after: Load,
    levels: i16,
    spare: i16,
}

fn loads() -> impl Iterator<Item = Load> + Clone {
    (0..=Load::FULL.0).map(Load)
}

fn landings(moves: &[Direction]) -> Vec<Tile> {
    const STEPS: [Tile; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let steps = moves.iter().map(|&direction| STEPS[direction as usize]);
    let land = |tile: &mut Tile, (dx, dy)| {
        *tile = (tile.0 + dx, tile.1 + dy);
        Some(*tile)
    };
    steps.scan((0, 0), land).collect()
}

/// The levels that the die covers and its spare moves, if it lands on `tiles` and stays past the line.
///
/// Every move is spare but one for each level. No line in between counts as crossed only once, so each
/// takes two spare moves, or one if it lies beyond the last tile.
fn price(tiles: &[Tile], slicing: Slicing) -> (i16, i16) {
    let levels = tiles.iter().copied().map(slicing).collect_vec();
    let (last, highest) = (levels[levels.len() - 1], levels.iter().copied().fold(0, i16::max));
    let sideways = levels.windows(2).filter(|pair| pair[0] == pair[1]).count() as i16;
    let least_spare = 2 * (last - 1) + (highest - last) + sideways;
    (highest, least_spare.max(levels.len() as i16 - highest))
}

/// The load after `moves`, if they leave none of `fleas` and drop none.
fn cleared(mut load: Load, moves: &[Direction], mut fleas: Vec<Tile>) -> Option<Load> {
    for (&direction, tile) in moves.iter().zip(landings(moves)) {
        let landed = load.rolled(direction);
        load = landed.with(Face::Bottom, fleas.contains(&tile));
        fleas.retain(|&flea| flea != tile);
        fleas.extend(landed.contains(Face::Bottom).then_some(tile));
    }
    fleas.is_empty().then_some(load)
}

/// All that the die can do with up to two spare moves, in up to `longest` moves in all.
///
/// `is_wanted` is given the load after them, and whether they end on the highest level that they reach.
fn cheap_passages(
    slicing: Slicing,
    longest: usize,
    is_wanted: impl Fn(Load, bool) -> bool,
) -> Vec<Passage> {
    let of_length = |length| repeat_n(Direction::ALL, length).multi_cartesian_product();
    let mut passages = Vec::new();
    for moves in (1..=longest).flat_map(of_length) {
        let tiles = landings(&moves);
        let (levels, spare) = price(&tiles, slicing);
        if spare > 2 || tiles.iter().any(|&tile| slicing(tile) < 1) {
            continue;
        }
        let ends_in_front = slicing(tiles[tiles.len() - 1]) == levels;
        for (fleas, before) in iproduct!(tiles.into_iter().unique().powerset(), loads()) {
            let after = cleared(before, &moves, fleas).filter(|&it| is_wanted(it, ends_in_front));
            passages.extend(after.map(|after| Passage { before, after, levels, spare }));
        }
    }
    passages
}

/// The best of the dearer passages: each further level costs two spare moves, more than its toll.
///
/// Spare moves come in pairs unless a move can stay within a level.
fn dear_passages(slicing: Slicing) -> impl Iterator<Item = Passage> {
    let sideways = slicing((0, 1)) == 0;
    let prices = [(3, 4)].into_iter().chain(sideways.then_some((2, 3)));
    iproduct!(loads(), loads(), prices)
        .filter(|(before, after, _)| before.0.count_ones() <= after.0.count_ones())
        .map(|(before, after, (levels, spare))| Passage { before, after, levels, spare })
}

/// For each load on a line, the most by which tolls can exceed spare moves, by Bellman and Ford.
///
/// `None` if there is no limit.
fn greatest_leads(slicing: Slicing, tariff: &Tariff) -> Option<Vec<i16>> {
    let mut passages = cheap_passages(slicing, LONGEST_PASSAGE, |_, ends_in_front| ends_in_front);
    passages.extend(dear_passages(slicing));
    let toll = |load: Load| tariff.tolls[load.0.count_ones() as usize];
    let mut leads = loads().map(toll).collect_vec();
    for _ in loads() {
        let earlier = leads.clone();
        for &Passage { before, after, levels, spare } in &passages {
            let lead = earlier[usize::from(before.0)] + levels * toll(after) - spare * MOVE;
            leads[usize::from(after.0)] = leads[usize::from(after.0)].max(lead);
        }
        if leads == earlier {
            return Some(leads);
        }
    }
    None
}

/// The greatest lead at the end of a game.
///
/// A dear ending has three spare moves or more, and no more lines than that. A toll is at most a move,
/// so it does best with just three of each.
fn greatest_lead(slicing: Slicing, tariff: &Tariff) -> Option<i16> {
    const DEAR: i16 = 3;
    let (leads, toll) = (greatest_leads(slicing, tariff)?, tariff.tolls[Position::FLEAS]);
    let endings = cheap_passages(slicing, LONGEST_ENDING, |after, _| after == Load::FULL);
    let after_cheap = endings.into_iter().map(|Passage { before, levels, spare, .. }| {
        leads[usize::from(before.0)] + (levels - 1) * toll - spare * MOVE
    });
    after_cheap.chain(leads.iter().map(|lead| lead + DEAR * (toll - MOVE))).max()
}

#[rstest]
#[case::straight(COLUMNS, STRAIGHT)]
#[case::diagonal(DIAGONALS, DIAGONAL)]
fn the_grace_is_the_greatest_lead(#[case] slicing: Slicing, #[case] tariff: Tariff) {
    assert!(tariff.tolls.is_sorted() && tariff.tolls.iter().all(|&toll| toll <= MOVE));
    assert_eq!(tariff.tolls[..=FREE_RIDERS], [0; FREE_RIDERS + 1]);
    assert_eq!(tariff.tolls[Position::FLEAS], tariff.tolls[Position::FLEAS - 1]);
    assert_eq!(greatest_lead(slicing, &tariff), Some(tariff.grace));
}

#[test]
fn the_straight_tolls_are_too_high_for_diagonals() {
    assert_eq!(greatest_lead(DIAGONALS, &STRAIGHT), None);
}
