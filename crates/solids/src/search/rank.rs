//! Which states a [beam](super::beam) prefers.
//!
//! A rank only orders states, so it need not be a bound. The lower it is, the better.

use grid_core::Side;
use rules::solids::Edge;

use super::game::Game;
use super::state::{BOTTOM, State};
use super::walk::Walks;

/// The moves that it takes to leave a cell and land on it again.
const RETURN: usize = 2;

pub(super) trait Ranking<const WORDS: usize>: Sync {
    /// May prefetch what it will take to rank `state`.
    #[inline]
    fn prepare(&self, _state: State<WORDS>) {}

    /// The rank of `state`, unless it is plainly more than `moves_left` from the goal.
    fn rank(&self, state: State<WORDS>, moves_left: usize) -> Option<usize>;
}

/// The ranking for a game without spare paint, in which every cell has a colour to reach.
///
/// The homes must end blank going forwards, and blue going backwards. Those that are not so yet are
/// *pending*. All other cells must end blank.
pub(super) struct ByWalk<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    walks: &'a Walks<'a, WORDS>,
    /// The cells that must end blue.
    goal: [u64; WORDS],
    nearest: Nearest<WORDS>,
    /// For each edge, the bit of the face that lands after a roll over it.
    landing_faces: [u32; 3],
}

impl<'a, const WORDS: usize> ByWalk<'a, WORDS> {
    // These weights were fitted to dealt i3x3 boards, to predict which states of a beam have
    // descendants among its best, twenty layers on.

    /// For each move of the walk through the pending homes.
    const WALK: usize = 5;
    const PENDING_HOME: usize = 9;
    /// For standing on a pending home, which the walk takes to be done.
    const ON_PENDING_HOME: usize = 3;
    /// For each edge, unless a roll over it [gains](Self::gains).
    const EDGE_WITHOUT_GAIN: usize = 5;
    const STRAY: usize = 2;
    /// For each move between a stray and the solid.
    const WAY_TO_STRAY: usize = 1;
    /// For each move between a stray and the nearest cell that has to be passed anyway.
    const DETOUR_TO_STRAY: usize = 5;

    /// The ranking for a beam on `side`, with the `walks` that lie ahead of it.
    pub(super) fn new(game: &'a Game<WORDS>, walks: &'a Walks<'a, WORDS>, side: Side) -> Self {
        let goal = if side == Side::Forwards { [0; WORDS] } else { game.start.blue };
        let landing_faces = Edge::ALL.map(|edge| game.rolls.over(edge.back(), BOTTOM));
        Self { game, walks, goal, nearest: Nearest::new(game), landing_faces }
    }

    /// `state`, with just those cells blue that have yet to change.
    #[inline(always)]
    fn wrong(&self, state: State<WORDS>) -> State<WORDS> {
        State { blue: std::array::from_fn(|it| state.blue[it] ^ self.goal[it]), ..state }
    }

    /// Whether a roll over `edge` turns one of the cells that are blue in `wrong` to its other colour.
    #[inline]
    fn gains(&self, state: State<WORDS>, wrong: State<WORDS>, edge: Edge) -> bool {
        self.game.neighbour(state.cell, edge).is_some_and(|cell| {
            let lands_blue = state.load & self.landing_faces[edge as usize] != 0;
            wrong.is_blue(cell) & (lands_blue != state.is_blue(cell))
        })
    }
}

impl<const WORDS: usize> Ranking<WORDS> for ByWalk<'_, WORDS> {
    #[inline(always)]
    fn prepare(&self, state: State<WORDS>) {
        self.walks.fetch(self.wrong(state).blue_homes(self.game.homes));
    }

    #[inline(always)]
    fn rank(&self, state: State<WORDS>, moves_left: usize) -> Option<usize> {
        let wrong = self.wrong(state);
        let pending = wrong.blue_homes(self.game.homes);
        let walk = usize::from(self.walks.through(pending, state));
        if walk > moves_left {
            return None;
        }
        let is_on_pending = (usize::from(state.cell) < self.game.homes) & wrong.is_blue(state.cell);
        let without_gain = Edge::ALL.into_iter().filter(|&edge| !self.gains(state, wrong, edge));
        let cost_of_stray = |stray| {
            let way = match self.game.distances(state.cell)[usize::from(stray)] {
                0 => RETURN,
                distance => distance.into(),
            };
            let detour = self.nearest.among(stray, &[pending as u64]).min(way);
            Self::STRAY + Self::WAY_TO_STRAY * way + Self::DETOUR_TO_STRAY * detour
        };
        Some(
            Self::WALK * walk
                + Self::PENDING_HOME * pending.count_ones() as usize
                + Self::ON_PENDING_HOME * usize::from(is_on_pending)
                + Self::EDGE_WITHOUT_GAIN * without_gain.count()
                + state.strays(self.game.homes).map(cost_of_stray).sum::<usize>(),
        )
    }
}

/// A ranking forwards that needs no table and takes any blue cell, so it also suits spare paint.
pub(super) struct ByBlankFaces<'a, const WORDS: usize> {
    game: &'a Game<WORDS>,
    nearest: Nearest<WORDS>,
}

impl<'a, const WORDS: usize> ByBlankFaces<'a, WORDS> {
    /// A blank face counts as much as this many moves to the nearest blue cell.
    const BLANK_FACE: usize = 3;

    pub(super) fn new(game: &'a Game<WORDS>) -> Self {
        Self { game, nearest: Nearest::new(game) }
    }
}

impl<const WORDS: usize> Ranking<WORDS> for ByBlankFaces<'_, WORDS> {
    #[inline]
    fn rank(&self, state: State<WORDS>, moves_left: usize) -> Option<usize> {
        let blank = self.game.blank_faces(state);
        let rank = || Self::BLANK_FACE * blank + self.nearest.among(state.cell, &state.blue);
        (blank <= moves_left).then(rank)
    }
}

/// For each cell, the sets of the other cells that are 1, 2, 3... moves from it.
struct Nearest<const WORDS: usize>(Vec<Vec<[u64; WORDS]>>);

impl<const WORDS: usize> Nearest<WORDS> {
    fn new(game: &Game<WORDS>) -> Self {
        let rings = |from: u8| {
            let mut rings = Vec::new();
            for cell in game.cells().filter(|&cell| cell != from).map(usize::from) {
                let distance = usize::from(game.distances(from)[cell]);
                rings.resize(rings.len().max(distance), [0; WORDS]);
                rings[distance - 1][cell / 64] |= 1 << (cell % 64);
            }
            rings
        };
        Self(game.cells().map(rings).collect())
    }

    /// The moves from a cell to the nearest other of `cells`, or more than any if there is none.
    #[inline]
    fn among(&self, from: u8, cells: &[u64]) -> usize {
        let misses = |ring: &&[u64; WORDS]| ring.iter().zip(cells).all(|(a, b)| a & b == 0);
        1 + self.0[usize::from(from)].iter().take_while(misses).count()
    }
}
