//! What the tokens of a fleas input mean, to the tolerant and the strict reading alike.

use fleas::{Floor, Position};
use grid_core::CellSet;

use crate::Cause;
use crate::token::{self, Alphabet, Fault, is_letter};

pub(super) const TILES: Alphabet = Alphabet {
    letters: *b"XD",
    foreign: Cause::NotATile,
    wrong_width: |expected, found| Cause::BoardWidth { expected, found },
};

/// The number of cases.
pub(super) fn count(token: &[u8]) -> Result<u64, Fault> {
    token::number(token, Cause::NotACount, Cause::CountTooLarge)
}

/// The die and the fleas of the rows read so far.
#[derive(Default)]
pub(super) struct Board {
    tiles: usize,
    die: Option<usize>,
    fleas: CellSet,
    flea_count: usize,
}

impl Board {
    /// Adds a row that [`TILES`] has accepted, as its faults are drawn from the iterator.
    pub(super) fn push(&mut self, row: &[u8]) -> impl Iterator<Item = Fault> {
        row.iter().enumerate().filter_map(|(col, &byte)| Some(Fault::at(col, self.add(byte)?)))
    }

    fn add(&mut self, byte: u8) -> Option<Cause> {
        let tile = self.tiles;
        self.tiles += 1;
        if is_letter(byte, b'D') {
            return self.die.replace(tile).map(|_| Cause::SecondDie);
        }
        let is_flea = is_letter(byte, b'X');
        self.fleas.set(tile, is_flea);
        self.flea_count += usize::from(is_flea);
        (is_flea && self.flea_count == Position::FLEAS + 1).then_some(Cause::SeventhFlea)
    }

    /// What the board lacks, once every row has been pushed.
    pub(super) fn shortages(&self) -> impl Iterator<Item = Fault> {
        let die = self.die.is_none().then_some(Cause::NoDie);
        let fleas =
            (self.flea_count < Position::FLEAS).then_some(Cause::TooFewFleas(self.flea_count));
        die.into_iter().chain(fleas).map(Fault::whole)
    }

    /// The position, once every row of `floor` has been pushed without a fault.
    pub(super) fn finish(self, floor: Floor) -> Result<Position, Fault> {
        token::none_of(self.shortages())?;
        let position = self.die.and_then(|die| Position::from_tiles(floor, die, self.fleas).ok());
        Ok(position.expect("nothing is lacking, and nothing was too many"))
    }
}
