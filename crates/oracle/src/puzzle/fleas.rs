//! A position as a [`Puzzle`].

use std::sync::OnceLock;

use fleas::{Face, Position};
use grid_core::{Direction, Outcome, Size};
use itertools::Itertools;

use super::{Puzzle, TooLarge, optimal, steps, written};
use crate::reference::fleas::{self as reference, Die, Distances, State};

/// Twenty tiles have 4.6 million states, which fit in a gigabyte.
pub(super) const MAX_TILES: usize = 20;

impl Puzzle for Position {
    fn reference(&self) -> Result<Outcome, TooLarge> {
        let solution = reference::solve(&plain(self), distances(self.floor().size())?);
        Ok(solution.map_or(Outcome::Impossible, |steps| optimal(steps.len() as u32, &steps)))
    }

    fn reference_cost(&self, moves: &[Direction]) -> Option<u32> {
        reference::replay(&plain(self), &steps(moves))?.is_won().then_some(moves.len() as u32)
    }

    fn simpler(&self) -> impl Iterator<Item = Self> + use<> {
        crate::shrink::position(*self)
    }

    fn to_input(&self) -> String {
        let board = written(|out| io_format::fleas::write_input(out, &[*self]));
        let faces = Face::ALL.into_iter().filter(|&face| self.carries(face));
        let tile = self.has_flea(self.die()).then(|| "the tile under the die".to_owned());
        match faces.map(|face| format!("{face:?}")).chain(tile).join(", ") {
            hidden if hidden.is_empty() => board,
            hidden => format!("{board}with fleas on: {hidden}\n"),
        }
    }
}

/// `position` in the reference's own type.
pub(crate) fn plain(position: &Position) -> State {
    let size = position.floor().size();
    State {
        width: size.width as i16,
        height: size.height as i16,
        tiles: size.cells().map(|tile| position.has_flea(tile)).collect(),
        at: (position.die().row as i16, position.die().col as i16),
        die: Die {
            top: position.carries(Face::Top),
            bottom: position.carries(Face::Bottom),
            north: position.carries(Face::North),
            south: position.carries(Face::South),
            west: position.carries(Face::West),
            east: position.carries(Face::East),
        },
    }
}

/// The reference's distances on a floor of `size`. They are computed once and shared by all threads.
fn distances(size: Size) -> Result<&'static Distances, TooLarge> {
    static SEARCHED: [[OnceLock<Distances>; MAX_TILES]; MAX_TILES] =
        [const { [const { OnceLock::new() }; MAX_TILES] }; MAX_TILES];
    if size.area() > MAX_TILES {
        return Err(TooLarge::Floor(size.area()));
    }
    let search = || reference::distances(size.width as i16, size.height as i16, State::unplay);
    Ok(SEARCHED[size.width - 1][size.height - 1].get_or_init(search))
}
