//! What the tokens of a fleas input mean, to the tolerant and the strict reading alike.

use grid_core::CellSet;
use rules::fleas::{Floor, Position};

use crate::Cause;
use crate::row::{Alphabet, is_letter};
use crate::token::{self, TokenError};

pub(super) const TILES: Alphabet = Alphabet {
    letters: *b"XD",
    wrong_character: Cause::NotATile,
    wrong_width: |expected, found| Cause::BoardWidth { expected, found },
};

/// The number of cases.
pub(super) fn count(token: &[u8]) -> Result<u64, TokenError> {
    token::number(token, Cause::NotACount, Cause::CountTooLarge)
}

/// The number of dice and of fleas among `tiles`.
pub(super) fn dice_and_fleas(tiles: &[u8]) -> [usize; 2] {
    [b'D', b'X'].map(|letter| tiles.iter().filter(|&&tile| is_letter(tile, letter)).count())
}

/// Whether `tiles` hold what one board must.
pub(crate) fn is_board(tiles: &[u8]) -> bool {
    dice_and_fleas(tiles) == [1, Position::FLEAS]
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
    /// Adds a row that [`TILES`] has accepted, and yields each surplus die or flea in it.
    ///
    /// The row is added only as far as the iterator is advanced.
    pub(super) fn push(&mut self, row: &[u8]) -> impl Iterator<Item = TokenError> {
        row.iter().enumerate().filter_map(|(col, &byte)| Some(TokenError::at(col, self.add(byte)?)))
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

    /// The number of dice and of fleas so far.
    pub(super) fn dice_and_fleas(&self) -> [usize; 2] {
        [self.die.is_some().into(), self.flea_count]
    }

    /// What the board lacks, once every row has been pushed.
    pub(super) fn what_is_missing(&self) -> impl Iterator<Item = TokenError> {
        let die = self.die.is_none().then_some(Cause::NoDie);
        let fleas =
            (self.flea_count < Position::FLEAS).then_some(Cause::TooFewFleas(self.flea_count));
        die.into_iter().chain(fleas).map(TokenError::from)
    }

    /// The position, once every row of `floor` has been pushed without an error.
    pub(super) fn finish(self, floor: Floor) -> Result<Position, TokenError> {
        token::first_error(self.what_is_missing())?;
        let position = self.die.and_then(|die| Position::from_tiles(floor, die, self.fleas).ok());
        Ok(position.expect("there are one die and six fleas"))
    }
}
