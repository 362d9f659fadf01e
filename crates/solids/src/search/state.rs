//! A position in a few machine words, and the moves that lead from it and to it.
//!
//! The search numbers the cells in its own way: those that are blue at the start, the *homes*, come
//! first. So the homes that are blue in a state are the low bits of its first word.

use std::array;

use grid_core::Direction;

use crate::triangle::{Edge, Pointing};
use crate::{Position, Solid};

/// The bit of the bottom face in a load.
const BOTTOM: u32 = 1 << Solid::BOTTOM;

/// A position on a board of up to `64 * WORDS` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State<const WORDS: usize> {
    /// A bit for each blue cell.
    pub(super) blue: [u64; WORDS],
    /// A bit for each blue face.
    pub(super) load: u32,
    /// The cell under the solid.
    pub(super) cell: u8,
}

impl<const WORDS: usize> State<WORDS> {
    /// Swaps the colours of the bottom face and the cell under it.
    #[inline]
    fn swapped(mut self) -> Self {
        let (word, bit) = (&mut self.blue[usize::from(self.cell) / 64 % WORDS], self.cell % 64);
        let differs = (*word >> bit ^ u64::from(self.load)) & u64::from(BOTTOM);
        *word ^= differs << bit;
        self.load ^= differs as u32;
        self
    }

    /// The blue cells among the first `homes`, a bit for each.
    #[inline]
    pub(super) fn blue_homes(self, homes: usize) -> usize {
        self.blue[0] as usize & ((1 << homes) - 1)
    }

    /// The blue cells that are not among the first `homes`.
    #[inline]
    pub(super) fn strays(mut self, homes: usize) -> impl Iterator<Item = u8> {
        self.blue[0] &= !0 << homes;
        std::iter::from_fn(move || {
            let (index, word) = self.blue.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let cell = 64 * index as u32 + word.trailing_zeros();
            *word &= *word - 1;
            Some(cell as u8)
        })
    }
}

/// The direction in which a search goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Time {
    /// Playing moves.
    Forwards,
    /// Taking moves back.
    Backwards,
}

impl Time {
    /// Both directions. `time as usize` indexes this array.
    pub(super) const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    pub(super) const fn reversed(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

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

/// One game: where it starts, and its rules as tables.
pub(super) struct Game<const WORDS: usize> {
    pub(super) start: State<WORDS>,
    pub(super) rolls: Box<Rolls>,
    /// The load with every face blue.
    pub(super) full: u32,
    /// The number of cells that are blue at the start.
    pub(super) homes: usize,
    /// For each cell, the cell across each edge.
    neighbours: Vec<[Option<u8>; 3]>,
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
        Self {
            start: State { blue: array::from_fn(home_bits), load: position.load, cell },
            rolls: Rolls::new(board.solid()),
            full: (1 << board.solid().faces()) - 1,
            homes,
            neighbours: order.iter().map(|&cell| Edge::ALL.map(|it| across(cell, it))).collect(),
            start_pointing: board.triangle(position.cell()).pointing,
        }
    }

    pub(super) fn cells(&self) -> impl ExactSizeIterator<Item = u8> + use<WORDS> {
        (0..self.neighbours.len()).map(|cell| cell as u8)
    }

    pub(super) fn neighbours(&self, cell: u8) -> impl Iterator<Item = u8> + use<WORDS> {
        self.neighbours[usize::from(cell)].into_iter().flatten()
    }

    /// Whether there is more paint than faces, so that some stays on the board.
    pub(super) fn has_spare_paint(&self) -> bool {
        self.homes > (self.full ^ self.start.load).count_ones() as usize
    }

    /// The states in which the game ends, unless it [has spare paint](Self::has_spare_paint).
    pub(super) fn won_states(&self) -> impl Iterator<Item = State<WORDS>> {
        self.cells().map(|cell| State { blue: [0; WORDS], load: self.full, cell })
    }

    /// The state after the solid crosses `edge`, unless that is the edge of the board.
    ///
    /// A move rolls and then swaps. So taking one back swaps and then rolls.
    #[inline]
    pub(super) fn step(&self, state: State<WORDS>, edge: Edge, time: Time) -> Option<State<WORDS>> {
        let cell = self.neighbours[usize::from(state.cell)][edge as usize]?;
        let rolled =
            |state: State<WORDS>| State { cell, load: self.rolls.over(edge, state.load), ..state };
        Some(match time {
            Time::Forwards => rolled(state).swapped(),
            Time::Backwards => rolled(state.swapped()),
        })
    }

    /// Every [`step`](Self::step) from `state`.
    #[inline]
    pub(super) fn steps(
        &self,
        state: State<WORDS>,
        time: Time,
    ) -> impl Iterator<Item = (Edge, State<WORDS>)> {
        Edge::ALL.into_iter().filter_map(move |edge| Some((edge, self.step(state, edge, time)?)))
    }

    /// The keys that cross `edges` in turn from the start. Every move changes the kind of cell.
    pub(super) fn directions(&self, edges: &[Edge]) -> Vec<Direction> {
        let pointings = [self.start_pointing, self.start_pointing.opposite()].into_iter().cycle();
        edges.iter().zip(pointings).map(|(edge, pointing)| edge.direction(pointing)).collect()
    }
}
