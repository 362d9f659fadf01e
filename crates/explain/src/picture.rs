//! The picture of moves on any puzzle.

use draw::rolling;
use draw::roses::Reach;
use grid_core::Direction;
use roses::Garden;

use crate::{Attempt, Puzzle, Slip};

/// An attempt, ready to be drawn for a terminal or as SVG.
#[derive(Clone, Debug)]
pub struct Picture(Subject);

#[derive(Clone, Debug)]
enum Subject {
    Rolls(rolling::Picture),
    Path { garden: Garden, moves: Vec<Direction>, reach: Option<Reach> },
}

impl Picture {
    /// The moves of `attempt`, unless it is a cube with too few blue squares to have a position.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        Self::marked(attempt, None, None)
    }

    /// The same, with the first `slip` marked on a board, or the `reach` added to a garden.
    pub(crate) fn marked(
        attempt: &Attempt,
        slip: Option<Slip>,
        reach: Option<Reach>,
    ) -> Option<Self> {
        let (positions, moves) = (Vec::from_iter(attempt.positions()), attempt.moves());
        let rolls = match attempt.opening() {
            Puzzle::Roses(garden) => {
                let (garden, moves) = (garden.clone(), moves.to_vec());
                return Some(Self(Subject::Path { garden, moves, reach }));
            }
            _ if positions.is_empty() => return None,
            Puzzle::Fleas(_) => rolling::Picture::new(&positions, moves).with_fleas(),
            Puzzle::Cube(_) => rolling::Picture::new(&positions, moves),
        };
        Some(Self(Subject::Rolls(match slip {
            Some(slip) => rolls.with_wasted_move(slip.index, slip.better),
            None => rolls,
        })))
    }

    /// The picture for a terminal of `width` columns, unless it is too large for that.
    pub fn text(&self, width: usize) -> Option<String> {
        match &self.0 {
            Subject::Rolls(rolls) => rolls.text(width),
            Subject::Path { garden, moves, reach } => {
                let facings = draw::roses::text(garden, moves, width)?;
                match reach.as_ref().and_then(|it| draw::roses::text_of_reach(garden, it, width)) {
                    Some(reach) => Some(format!("{facings}\n{reach}")),
                    None => Some(facings),
                }
            }
        }
    }

    /// The picture as a self-contained SVG.
    pub fn svg(&self) -> String {
        match &self.0 {
            Subject::Rolls(rolls) => rolls.svg(),
            Subject::Path { garden, moves, reach } => {
                draw::roses::svg_with_reach(garden, moves, reach.as_ref())
            }
        }
    }
}
