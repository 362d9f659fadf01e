//! One game: where it starts, and its rules as tables.

use std::array;
use std::collections::VecDeque;

use grid_core::{Direction, Reporter, Side};
use rules::solids::{Edge, Pointing};

use super::state::State;
use crate::{Board, Position, Solid};

/// What the rolls do to a load, as a table for each half of its twenty bits.
pub(super) struct Rolls([[[u32; 1 << Self::HALF]; 2]; 3]);

impl Rolls {
    const HALF: usize = 10;

    fn new(solid: Solid) -> Box<Self> {
        let mut rolls = Box::new(Self([[[0; _]; _]; _]));
        for (edge, halves) in Edge::ALL.into_iter().zip(&mut rolls.0) {
            for (table, faces) in halves.iter_mut().zip(solid.permutation(edge).chunks(Self::HALF))
            {
                for load in 1..1_usize << faces.len() {
                    let lowest = load.trailing_zeros() as usize;
                    table[load] = table[load & (load - 1)] | 1 << faces[lowest];
                }
            }
        }
        rolls
    }

    /// The load after a roll over `edge`, before the bottom face swaps with its cell.
    #[inline]
    pub(super) fn over(&self, edge: Edge, load: u32) -> u32 {
        let ([low, high], load) = (&self.0[edge as usize], load as usize);
        low[load % low.len()] | high[(load >> Self::HALF) % high.len()]
    }
}

/// A position, in the form that a search wants.
pub(super) struct Game<const WORDS: usize> {
    pub(super) start: State<WORDS>,
    pub(super) rolls: Box<Rolls>,
    /// The load with every face blue.
    pub(super) full: u32,
    /// The number of cells that are blue at the start.
    pub(super) homes: usize,
    /// The number of cells and faces that are blue, which no move changes.
    pub(super) paint: usize,
    /// For each cell, the cell across each edge.
    neighbours: Vec<[Option<u8>; 3]>,
    /// For each cell, the fewest moves to each other.
    distances: Vec<[u8; Board::MAX_CELLS]>,
    start_pointing: Pointing,
}

impl<const WORDS: usize> Game<WORDS> {
    pub(super) fn new(position: &Position) -> Self {
        let board = position.board();
        let others = (0..board.cells()).filter(|&cell| !position.is_blue(cell));
        let order = Vec::from_iter(position.blue_cells().chain(others));
        let renumbered = |cell| order.iter().position(|&other| other == cell).map(|it| it as u8);
        let across = |cell, edge: Edge| {
            renumbered(board.step(cell, edge.direction(board.triangle(cell).pointing))?)
        };
        let homes = position.blue_cells().count();
        let home_bits =
            |word: usize| ((1_u128 << homes.saturating_sub(64 * word).min(64)) - 1) as u64;
        let cell = renumbered(position.cell()).expect("the solid is on the board");
        let neighbours =
            Vec::from_iter(order.iter().map(|&cell| Edge::ALL.map(|it| across(cell, it))));
        Self {
            start: State { blue: array::from_fn(home_bits), load: position.load(), cell },
            rolls: Rolls::new(board.solid()),
            full: (1 << board.solid().faces()) - 1,
            homes,
            paint: homes + position.blue_faces().count(),
            distances: (0..order.len()).map(|from| distances(&neighbours, from as u8)).collect(),
            neighbours,
            start_pointing: board.triangle(position.cell()).pointing,
        }
    }

    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = u8> + use<WORDS> {
        (0..self.neighbours.len()).map(|cell| cell as u8)
    }

    /// The cell across `edge`, unless that is the edge of the board.
    #[inline]
    pub(super) fn neighbour(&self, cell: u8, edge: Edge) -> Option<u8> {
        self.neighbours[usize::from(cell)][edge as usize]
    }

    /// The fewest moves from a cell to each other, and 255 for the cells that the board lacks.
    #[inline]
    pub(super) fn distances(&self, from: u8) -> &[u8; Board::MAX_CELLS] {
        &self.distances[usize::from(from)]
    }

    /// The homes that are not blue in `state`, a bit for each.
    #[inline]
    pub(super) fn cleared_homes(&self, state: State<WORDS>) -> usize {
        state.blue_homes(self.homes) ^ self.start.blue_homes(self.homes)
    }

    /// The number of faces that are not blue in `state`. Each needs a move of its own.
    #[inline]
    pub(super) fn blank_faces(&self, state: State<WORDS>) -> usize {
        (state.load ^ self.full).count_ones() as usize
    }

    /// Whether there is more paint than faces, so that some stays on the board.
    pub(super) fn has_spare_paint(&self) -> bool {
        self.paint > self.full.count_ones() as usize
    }

    /// The states in which the game ends, unless it [has spare paint](Self::has_spare_paint).
    pub(super) fn won_states(&self) -> impl Iterator<Item = State<WORDS>> {
        self.cells().map(|cell| State { blue: [0; WORDS], load: self.full, cell })
    }

    /// The state after the solid crosses `edge`, unless that is the edge of the board.
    ///
    /// A move rolls and then swaps. So taking one back swaps and then rolls.
    #[inline]
    pub(super) fn step(&self, state: State<WORDS>, edge: Edge, side: Side) -> Option<State<WORDS>> {
        let cell = self.neighbour(state.cell, edge)?;
        let rolled =
            |state: State<WORDS>| State { cell, load: self.rolls.over(edge, state.load), ..state };
        Some(match side {
            Side::Forwards => rolled(state).swapped(),
            Side::Backwards => rolled(state.swapped()),
        })
    }

    /// Every [`step`](Self::step) from `state`.
    #[inline]
    pub(super) fn steps(
        &self,
        state: State<WORDS>,
        side: Side,
    ) -> impl Iterator<Item = (Edge, State<WORDS>)> {
        Edge::ALL.into_iter().filter_map(move |edge| Some((edge, self.step(state, edge, side)?)))
    }

    /// 0 if `cell` points the way that the start does, and 1 if not.
    pub(super) fn colour(&self, cell: u8) -> usize {
        usize::from(self.distances(self.start.cell)[usize::from(cell)] % 2)
    }

    /// The way that the solid goes when it leaves `cell` over `edge`.
    pub(super) fn direction(&self, cell: u8, edge: Edge) -> Direction {
        edge.direction([self.start_pointing, self.start_pointing.opposite()][self.colour(cell)])
    }

    /// Offers the solution that crosses `edges` in turn, for as long as the game is not won.
    pub(super) fn offer(&self, edges: &[Edge], known: &mut Reporter) {
        let (mut state, mut edges, mut moves) = (self.start, edges.iter(), Vec::new());
        while state.load != self.full {
            let &edge = edges.next().expect("the edges win");
            moves.push(self.direction(state.cell, edge));
            state = self.step(state, edge, Side::Forwards).expect("they stay on the board");
        }
        known.offer(moves.len() as u32, || moves);
    }
}

/// A breadth-first search over the cells.
fn distances(neighbours: &[[Option<u8>; 3]], from: u8) -> [u8; Board::MAX_CELLS] {
    let mut distances = [u8::MAX; _];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if distance < distances[usize::from(cell)] {
            distances[usize::from(cell)] = distance;
            let next = neighbours[usize::from(cell)].into_iter().flatten();
            queue.extend(next.map(|next| (next, distance + 1)));
        }
    }
    distances
}
