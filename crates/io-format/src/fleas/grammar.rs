//! What the tokens of a fleas input mean, to the tolerant and the strict reading alike.

use fleas::{Floor, Position};
use grid_core::CellSet;

use crate::Cause;
use crate::token::{self, Alphabet, Fault, is_letter};

pub(super) const TILES: Alphabet = Alphabet { letters: *b"XD", foreign: Cause::NotATile };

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
    /// Adds a row that [`TILES`] has accepted.
    pub(super) fn push(&mut self, row: &[u8]) -> Result<(), Fault> {
        for (col, &byte) in row.iter().enumerate() {
            let tile = self.tiles + col;
            if is_letter(byte, b'D') && self.die.replace(tile).is_some() {
                return Err(Fault::at(col, Cause::SecondDie));
            }
            if is_letter(byte, b'X') {
                self.fleas.set(tile, true);
                self.flea_count += 1;
                if self.flea_count > Position::FLEAS {
                    return Err(Fault::at(col, Cause::SeventhFlea));
                }
            }
        }
        self.tiles += row.len();
        Ok(())
    }

    /// The position, once every row of `floor` has been pushed.
    pub(super) fn finish(self, floor: Floor) -> Result<Position, Fault> {
        let die = self.die.ok_or(Fault::whole(Cause::NoDie))?;
        Position::from_tiles(floor, die, self.fleas)
            .map_err(|_| Fault::whole(Cause::TooFewFleas(self.flea_count)))
    }
}
