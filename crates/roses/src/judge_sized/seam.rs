//! Stepping about in the folded garden.
//!
//! The quadrant is the plots strictly below the plinth and not to its left. A step out of it is
//! brought back by turning the whole path, which only permutes the four counts.

use grid_core::Direction::{self, Down, Left, Right, Up};

use super::square::{SIDE, STRIDE};

/// A step, after the path has been turned so that it ends in the quadrant.
///
/// It is one word, so that it is copied in one instruction. From the lowest, the fields are:
///
/// | Bits | Field |
/// |---|---|
/// | 8 | Eight for each clockwise quarter turn that the path was given |
/// | 8 | The plot that it lands on: `row * STRIDE + col`, measured from the plinth |
/// | 2 | Its heading |
/// | 6 | The ring of that plot |
/// | 8 | The number of steps before it, where a search keeps that |
#[derive(Clone, Copy, Debug)]
pub(super) struct Step(u32);

impl Step {
    /// The step off the plinth. The other three are this one, turned.
    pub(super) const FIRST: Self = Self::folded(1, 0, Down);

    const fn folded(row: i8, col: i8, heading: Direction) -> Self {
        if row > 0 && col >= 0 || row == 0 && col == 0 {
            let (plot, ring) =
                (row as u32 * STRIDE as u32 + col as u32, if row > col { row } else { col });
            return Self(plot << 8 | (heading as u32) << 16 | (ring as u32) << 18);
        }
        Self(Self::folded(col, -row, heading.clockwise()).0 + 8)
    }

    pub(super) fn turn_bits(self) -> u8 {
        self.0 as u8
    }

    pub(super) fn plot(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    fn heading(self) -> usize {
        (self.0 >> 16) as usize % 4
    }

    pub(super) fn ring(self) -> u8 {
        (self.0 >> 18) as u8 % 64
    }

    pub(super) fn depth(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// One of the [`onwards`](Self::onwards) steps, with this depth.
    pub(super) fn at_depth(self, depth: u8) -> Self {
        Self(self.0 | u32::from(depth) << 24)
    }

    /// The three steps that do not undo this one, the most directly outward last.
    #[inline]
    pub(super) fn onwards(self) -> &'static [Self; 3] {
        &ONWARDS[(self.0 >> 8) as usize % ONWARDS.len()]
    }
}

/// Indexed by a step's heading and plot together.
static ONWARDS: [[Step; 3]; 4 * 256] = {
    let mut table = [[Step::FIRST; 3]; 4 * 256];
    let mut entry = 0;
    while entry < SIDE * SIDE * 4 {
        let (row, col, heading) = (entry / 4 / SIDE, entry / 4 % SIDE, entry % 4);
        table[heading * 256 + row * STRIDE + col] =
            onwards(row as i8, col as i8, Direction::ALL[heading]);
        entry += 1;
    }
    table
};

const fn onwards(row: i8, col: i8, heading: Direction) -> [Step; 3] {
    let order = if row > col { [Up, Left, Right, Down] } else { [Left, Up, Down, Right] };
    let mut steps = [Step::FIRST; 3];
    let (mut tried, mut kept) = (0, 0);
    while kept < steps.len() {
        steps[kept] = match order[tried] {
            Up => Step::folded(row - 1, col, Up),
            Right => Step::folded(row, col + 1, Right),
            Down => Step::folded(row + 1, col, Down),
            Left => Step::folded(row, col - 1, Left),
        };
        kept += (order[tried] as u8 != heading.opposite() as u8) as usize;
        tried += 1;
    }
    steps
}

/// The moves that `steps` make in the garden itself, where the path is never turned, and one more.
///
/// Any facing would do. This one makes the first move up, as a reader expects. A step that first
/// reaches the border heads straight at it, so the same again leaves.
pub(super) fn way_out(steps: &[Step]) -> Vec<Direction> {
    let (mut moves, mut turns) = (Vec::with_capacity(steps.len() + 1), 2);
    moves.extend(steps.iter().map(|step| {
        turns = (turns + usize::from(step.turn_bits() / 8)) % 4;
        Direction::ALL[(step.heading() + 4 - turns) % 4]
    }));
    moves.extend(moves.last().copied());
    moves
}
