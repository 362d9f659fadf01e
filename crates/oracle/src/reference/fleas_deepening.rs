//! Curious Fleas, by iterative deepening (IDA*), for floors too large to search whole.
//!
//! It tries every way to win in no moves, then in one, and so on. It gives up on a state when the
//! moves left are too few for an easier task:
//!
//! - to pick up any three of the fleas. A move does the same to a flea wherever the others are, so
//!   this is a smaller game, and a breadth-first search solves all of it;
//! - to walk over every tile that holds a flea.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Step;

/// Where a flea can be. The six faces come first, and then the tiles, row after row.
pub(crate) type Place = u8;

pub(crate) const TOP: Place = 0;
pub(crate) const BOTTOM: Place = 1;
pub(crate) const NORTH: Place = 2;
pub(crate) const SOUTH: Place = 3;
pub(crate) const WEST: Place = 4;
pub(crate) const EAST: Place = 5;
pub(crate) const FIRST_TILE: Place = 6;

/// The distance of a state that cannot be won.
const LOST: u16 = u16::MAX;

/// The failures are forgotten when there are this many, which costs only time.
const MOST_FAILURES: usize = 10_000_000;

/// A game with `N` fleas.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const N: usize> {
    /// The tile under the die.
    pub(crate) die: Place,
    /// In rising order.
    pub(crate) fleas: [Place; N],
}

impl<const N: usize> State<N> {
    fn is_won(&self) -> bool {
        self.fleas.iter().all(|&place| place < FIRST_TILE)
    }

    /// The flea on the bottom face and the one on the tile beneath change places.
    fn swap(self) -> Self {
        let mut fleas = self.fleas.map(|place| match place {
            BOTTOM => self.die,
            _ if place == self.die => BOTTOM,
            _ => place,
        });
        fleas.sort();
        Self { fleas, ..self }
    }
}

/// A floor, and the fewest moves that pick up three fleas from anywhere on it.
pub(crate) struct Floor {
    width: i16,
    height: i16,
    distances: Vec<u16>,
}

impl Floor {
    /// Searches back from every state with three fleas on the die.
    pub(crate) fn new(width: i16, height: i16) -> Self {
        let mut floor = Self { width, height, distances: Vec::new() };
        let places = FIRST_TILE + (width * height) as Place;
        let past_the_last = floor.index(State { die: FIRST_TILE, fleas: [0, 1, places] });
        floor.distances = vec![LOST; past_the_last];
        let mut queue = VecDeque::new();
        for die in FIRST_TILE..places {
            for fleas in triples([TOP, BOTTOM, NORTH, SOUTH, WEST, EAST]) {
                let index = floor.index(State { die, fleas });
                floor.distances[index] = 0;
                queue.push_back((State { die, fleas }, 0));
            }
        }
        while let Some((state, distance)) = queue.pop_front() {
            for step in Step::ALL {
                // A move is taken back by swapping again, and then tipping the die.
                let Some(mut before) = floor.tip(state.swap(), step) else { continue };
                before.fleas.sort();
                let index = floor.index(before);
                if floor.distances[index] == LOST {
                    floor.distances[index] = distance + 1;
                    queue.push_back((before, distance + 1));
                }
            }
        }
        floor
    }

    /// A shortest way to win, or `None` if some three fleas cannot be picked up.
    ///
    /// It would never end on a game that is lost for any other reason, as some on 2x2 are.
    pub(crate) fn solve(&self, start: State<6>) -> Option<Vec<Step>> {
        let mut failures = FxHashMap::default();
        (self.hardest_three(start)..LOST).find_map(|moves| self.win(start, moves, &mut failures))
    }

    /// A way to win in at most `moves`. `failures` has the most moves that were too few for a state.
    fn win(
        &self,
        state: State<6>,
        moves: u16,
        failures: &mut FxHashMap<State<6>, u16>,
    ) -> Option<Vec<Step>> {
        if state.is_won() {
            return Some(Vec::new());
        }
        if failures.get(&state).is_some_and(|&too_few| moves <= too_few)
            || self.hardest_three(state) > moves
            || !self.can_walk(state.die, state.fleas, moves)
        {
            return None;
        }
        for step in Step::ALL {
            if let Some(tipped) = self.tip(state, step)
                && let Some(rest) = self.win(tipped.swap(), moves - 1, failures)
            {
                return Some([vec![step], rest].concat());
            }
        }
        if failures.len() == MOST_FAILURES {
            failures.clear();
        }
        failures.insert(state, moves);
        None
    }

    fn hardest_three(&self, State { die, fleas }: State<6>) -> u16 {
        triples(fleas)
            .map(|fleas| self.distances[self.index(State { die, fleas })])
            .fold(0, u16::max)
    }

    /// Whether `moves` are enough to walk from a tile over all the tiles among `stops`.
    fn can_walk(&self, from: Place, stops: [Place; 6], moves: u16) -> bool {
        let is_tile = |&stop: &usize| stops[stop] >= FIRST_TILE;
        let mut tiles = (0..stops.len()).filter(is_tile).peekable();
        if tiles.clone().any(|stop| self.distance(from, stops[stop]) > moves) {
            return false;
        }
        tiles.peek().is_none()
            || tiles.any(|first| {
                let mut rest = stops;
                rest[first] = TOP;
                self.can_walk(stops[first], rest, moves - self.distance(from, stops[first]))
            })
    }

    /// The die tipped over, unless it would leave the floor. The fleas are no longer in order.
    fn tip<const N: usize>(&self, state: State<N>, step: Step) -> Option<State<N>> {
        let (front, back) = match step {
            Step::North => (NORTH, SOUTH),
            Step::South => (SOUTH, NORTH),
            Step::West => (WEST, EAST),
            Step::East => (EAST, WEST),
        };
        let fleas = state.fleas.map(|place| match place {
            TOP => front,
            BOTTOM => back,
            _ if place == front => BOTTOM,
            _ if place == back => TOP,
            _ => place,
        });
        let (row, col) = step.from(self.row_and_col(state.die));
        let on_floor = (0..self.height).contains(&row) && (0..self.width).contains(&col);
        on_floor.then(|| State { die: FIRST_TILE + (row * self.width + col) as Place, fleas })
    }

    fn row_and_col(&self, tile: Place) -> (i16, i16) {
        let number = i16::from(tile - FIRST_TILE);
        (number / self.width, number % self.width)
    }

    fn distance(&self, from: Place, to: Place) -> u16 {
        let (from, to) = (self.row_and_col(from), self.row_and_col(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Numbers the states without gaps: C(a, 1) + C(b, 2) + C(c, 3) sets of places come earlier.
    fn index(&self, state: State<3>) -> usize {
        let [a, b, c] = state.fleas.map(usize::from);
        let earlier = a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6;
        earlier * (self.width * self.height) as usize + usize::from(state.die - FIRST_TILE)
    }
}

/// Every three of `places`, in their order.
fn triples(places: [Place; 6]) -> impl Iterator<Item = [Place; 3]> {
    let with_last = move |c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c]));
    (0..places.len()).flat_map(with_last).map(move |triple| triple.map(|at| places[at]))
}
