//! Why a text is not a game that can be solved.

use thiserror::Error;

use crate::cause::name;
use crate::fleas::SizeError;

/// What is wrong with a game ID, a link or a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CubeError {
    /// The text has none of the forms of an ID or a link.
    #[error("expected a game ID such as c4x4:08DA,0, a link to one, or a save file")]
    NotAnId,
    /// Only the type of game is given.
    #[error("this names a type of game, but no board")]
    NoBoard,
    /// The board is given by a random seed.
    #[error("this is a seed, and a seed may deal another board in another version of the game")]
    Seed,
    /// The game rolls the solid of this name.
    #[error("this game rolls {0}, and only the cube can be solved")]
    OtherSolid(&'static str),
    /// The link or save is of another puzzle.
    #[error("this belongs to another game than Cube")]
    OtherGame,
    /// The board is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The squares are not this many hexadecimal digits.
    #[error("a board of this size takes exactly {0} hexadecimal digits before the comma")]
    Squares(usize),
    /// The squares hold this character.
    #[error("{0:?} is not a hexadecimal digit")]
    NotHexadecimal(char),
    /// The comma or the number after it is missing or malformed.
    #[error("expected a comma and the number of the cube's square, and nothing more")]
    Start,
    /// There are this many blue squares.
    #[error("the board has {0} blue squares, but the game deals 6 and the solver takes no more")]
    TooManyBlue(usize),
    /// A save is damaged in the way described.
    #[error("the save is damaged: {0}")]
    Damaged(&'static str),
    /// A save lacks the record with this key, or has it too late.
    #[error("the save is damaged: its {0} record is missing")]
    Missing(&'static str),
    /// A save is in a version of the format other than 1.
    #[error("this version of the save format is unknown")]
    Version,
    /// A save has more than this many states.
    #[error("the history is past the limit of {0} states")]
    LongHistory(usize),
    /// Only the part of an ID after the colon is given.
    #[error("this is the second half of a game ID; the size and the colon before it are missing")]
    NoSize,
    /// This character follows the size of the board.
    #[error("expected `:` or `#` after the size of the board, found {}", name(*.0))]
    AfterSize(char),
    /// This character follows the number that ends an ID.
    #[error("the ID ends with its last number, but {} follows that", name(*.0))]
    AfterStart(char),
}

impl CubeError {
    /// What a player can do instead, where there is something.
    pub fn advice(&self) -> Option<&'static str> {
        match self {
            Self::NoBoard | Self::Seed => {
                Some("open the game, and copy the ID from Game > Specific or save it to a file")
            }
            Self::NoSize => Some("copy the whole ID, as in c4x4:08DA,0"),
            Self::OtherSolid(_) => Some("choose Cube in the game's Type menu"),
            Self::Damaged(_) | Self::Missing(_) | Self::Version => {
                Some("save the game again, or give its ID from Game > Specific")
            }
            _ => None,
        }
    }
}

/// A move that would roll the cube off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {} rolls the cube off the board", .index + 1)]
#[non_exhaustive]
pub struct OffBoard {
    /// The move's place in the list, counted from zero.
    pub index: usize,
}
