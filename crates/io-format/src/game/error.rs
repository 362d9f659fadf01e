//! Why a text is not a game that can be solved.

use std::io::Read;

use rules::game::DealError;
use rules::solids::BoardError;
use thiserror::Error;

use super::AmbiguousSeed;
use crate::cause::{are_left, name};
use crate::fleas::SizeError;
use crate::scanner::Scanner;
use crate::{Cause, ReadError};

/// What is wrong with a game ID, a link or a save.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CubeError {
    /// The text has none of the forms of an ID or a link.
    #[error("expected a game ID such as c4x4:08DA,0, a link to one, or a save file")]
    NotAnId,
    /// Only the type of game is given.
    #[error("this names a type of game, but no board")]
    NoBoard,
    /// The link or save is of another puzzle.
    #[error("this belongs to another game than Cube")]
    OtherGame,
    /// A link of the web page cannot be opened, for this reason.
    #[error("this link cannot be opened: {0}")]
    PageLink(String),
    /// A link of the web page holds a garden.
    #[error("this is a link to a garden, not to a game of Cube")]
    Garden,
    /// A board of squares is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The cells are not this many hexadecimal digits.
    #[error("a board of this size takes exactly {0} hexadecimal digits before the comma")]
    Squares(usize),
    /// The cells hold this character.
    #[error("{0:?} is not a hexadecimal digit")]
    NotHexadecimal(char),
    /// The comma or the number after it is missing or malformed.
    #[error("expected a comma and the number of the starting cell")]
    Start,
    /// The start or the paint is not possible on the board.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A seed ends in what may have been copied along with it.
    #[error(transparent)]
    AmbiguousSeed(Box<AmbiguousSeed>),
    /// Text follows a save.
    #[error("the input goes on after the save's last record")]
    AfterSave,
    /// An ID follows a save, and this many games are left from there on.
    #[error("{} unread after the save", are_left(*.0))]
    GamesLeft(u64),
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
    /// A board of triangles, or one that is to be dealt from a seed, is too small or too large.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl CubeError {
    /// Locates the error in the text that `scanner` has selected.
    pub(super) fn at(self, scanner: &mut Scanner<impl Read>) -> ReadError {
        scanner.diagnose(None, Cause::Cube(self)).into()
    }

    /// What a player can do instead, where there is something.
    pub fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::AmbiguousSeed(seed) => return Some(seed.advice()),
            Self::NoBoard => {
                "copy the ID from the web page's \"by game ID\" link or the desktop's Game > \
                 Specific, or give the file from Share on Android"
            }
            Self::Garden => "give the link by itself to `gridsolve solve` or `gridsolve explain`",
            Self::NoSize => "copy the whole ID, as in c4x4:08DA,0",
            Self::GamesLeft(_) => "put the IDs before the save, or in a file of their own",
            Self::Damaged(_) | Self::Missing(_) | Self::Version => {
                "save the game again: download it on the web, or use Share on Android or Game > \
                 Save on the desktop"
            }
            _ => return None,
        };
        Some(advice.to_owned())
    }
}
