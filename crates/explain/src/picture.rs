//! The picture of moves on any puzzle.

use draw::rolling;
use draw::roses::Reach;
use grid_core::Direction;
use roses::Garden;
use rules::game::Position;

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
        let (mut squares, mut triangles, moves) = (Vec::new(), Vec::new(), attempt.moves());
        for position in attempt.positions() {
            match position {
                Position::Cube(position) => squares.push(position),
                Position::Triangular(position) => triangles.push(position),
            }
        }
        Some(Self(match attempt.opening() {
            Puzzle::Roses(garden) => {
                Subject::Path { garden: garden.clone(), moves: moves.to_vec(), reach: None }
            }
            _ if !triangles.is_empty() => {
                Subject::Rolls(rolling::Picture::triangular(&triangles, moves))
            }
            _ if squares.is_empty() => return None,
            Puzzle::Fleas(_) => Subject::Rolls(rolling::Picture::fleas(&squares, moves)),
            Puzzle::Cube(_) => Subject::Rolls(rolling::Picture::cube(&squares, moves)),
        }))
    }

    /// Marks the first `slip` on a board, or adds the `reach` to a garden.
    pub(crate) fn with(self, slip: Option<&Slip>, reach: Option<Reach>) -> Self {
        Self(match (self.0, slip) {
            (Subject::Rolls(rolls), Some(slip)) => {
                Subject::Rolls(rolls.with_wasted_move(slip.index, slip.better))
            }
            (Subject::Path { garden, moves, .. }, _) => Subject::Path { garden, moves, reach },
            (unmarked, None) => unmarked,
        })
    }

    /// The picture for a terminal of `width` columns, unless it is too large for that.
    pub fn text(&self, width: usize) -> Option<String> {
        match &self.0 {
            Subject::Rolls(rolls) => rolls.text(width),
            Subject::Path { garden, moves, reach } => {
                let facings = draw::roses::text(garden, moves, width);
                let reach = reach
                    .as_ref()
                    .and_then(|reach| draw::roses::text_of_reach(garden, reach, width));
                facings.map(|facings| {
                    [facings].into_iter().chain(reach).collect::<Vec<_>>().join("\n")
                })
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
