//! Everything that can be wrong with a judge's input.

use grid_core::Size;
use thiserror::Error;

/// What a [`Diagnostic`](crate::Diagnostic) reports.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    /// There is nothing but whitespace.
    #[error("the input is empty")]
    Empty,
    /// A row is so long that it was not read to its end.
    #[error("expected a row of length {expected}, found a far longer one")]
    EndlessRow {
        /// The width of the board or garden.
        expected: usize,
    },
    /// A board or garden is cut short.
    #[error("expected {expected} rows, found {found}")]
    MissingRows {
        /// The height of the board or garden.
        expected: usize,
        /// The rows that are there.
        found: usize,
    },

    /// A fleas input does not start with a number.
    #[error("expected the number of cases")]
    NotACount,
    /// The number of cases does not fit 64 bits.
    #[error("the number of cases is past the limit of {}", u64::MAX)]
    CountTooLarge,
    /// There are fewer boards than declared.
    #[error("the input ends after {found} of its {declared} cases")]
    MissingBoards {
        /// The number on the first line.
        declared: u64,
        /// The boards that are there.
        found: u64,
    },
    /// A row is shorter or longer than its board is wide.
    #[error("expected a row of length {expected}, found one of length {found}")]
    BoardWidth {
        /// The width of the board.
        expected: usize,
        /// The length of the row.
        found: usize,
    },
    /// A board holds this character, which is not a cell, or U+FFFD for bytes that are not text.
    #[error("expected `.`, `X` or `D`, found {}", name(*.0))]
    NotATile(char),
    /// A board has no `D`.
    #[error("the board that ends here has no die `D`")]
    NoDie,
    /// A board has more than one `D`.
    #[error("the board has a second die")]
    SecondDie,
    /// A board has only this many fleas.
    #[error("the board that ends here has only {0} of its 6 fleas")]
    TooFewFleas(usize),
    /// A board has more than six fleas.
    #[error("the board has a seventh flea")]
    SeventhFlea,
    /// Something follows the declared number of boards, which is given.
    #[error("the input goes on after its declared number of cases, {0}")]
    AfterLastBoard(u64),
    /// More cases follow the declared number of boards.
    #[error("the first line declares {}, but {} unread", in_words(*.declared), are_left(*.cases))]
    BoardsLeft {
        /// The number on the first line.
        declared: u64,
        /// The cases after those.
        cases: u64,
    },
    /// A board goes on past its last row.
    #[error("expected {expected} rows, found {}", .found.height)]
    TooManyRows {
        /// The height of the floor.
        expected: usize,
        /// The size that the board has.
        found: Size,
    },
    /// A board starts right after the last and has a blank line within it, so it is out of step.
    #[error("a blank line splits the board; the one before it may have a row too many")]
    OutOfStep,
    /// A row follows a board or a garden that is already whole.
    #[error("a row too many")]
    ExtraRow,

    /// A garden does not start with a number.
    #[error("expected the size of a garden, or the closing 0")]
    NotASide,
    /// A garden's side is past this limit.
    #[error("the size of the garden is past the limit of {0}")]
    SideTooLarge(usize),
    /// A garden's side is this even number.
    #[error("the size of a garden must be odd, but {0} is even")]
    EvenSide(usize),
    /// A row is shorter or longer than its garden is wide.
    #[error("expected a row of length {expected}, found one of length {found}")]
    GardenWidth {
        /// The width of the garden.
        expected: usize,
        /// The length of the row.
        found: usize,
    },
    /// A garden holds this character, which is not a cell, or U+FFFD for bytes that are not text.
    #[error("expected `.`, `R` or `P`, found {}", name(*.0))]
    NotAPlot(char),
    /// The centre plot is not `P`.
    #[error("expected the plinth `P` at the centre of the garden")]
    NoPlinth,
    /// Some other plot is `P`.
    #[error("the plinth is not at the centre of the garden")]
    StrayPlinth,
    /// Something follows the closing `0`.
    #[error("the input goes on after the closing 0")]
    AfterClosingZero,
    /// This many cases follow the closing `0`.
    #[error("{} unread after the closing 0", are_left(*.0))]
    GardensLeft(u64),

    /// Strict reading only: the input starts with a byte-order mark.
    #[error("the input starts with a byte-order mark")]
    ByteOrderMark,
    /// Strict reading only: the input is UTF-16.
    #[error("the input is UTF-16, not ASCII")]
    Utf16,
    /// Strict reading only: a line ends with CR or CRLF.
    #[error("the line ends with a carriage return")]
    CarriageReturn,
    /// Strict reading only: there is whitespace that ends no line.
    #[error("stray whitespace")]
    StraySpace,
    /// Strict reading only: a line goes on past its number or row, or the last has no line feed.
    #[error("expected the line to end with a line feed here")]
    MissingLineFeed,
    /// Strict reading only: a board has no blank line before it.
    #[error("expected a blank line before the board")]
    MissingBlankLine,
    /// Strict reading only: there is a blank line where the format has none.
    #[error("extra blank line")]
    ExtraBlankLine,
    /// Strict reading only: a letter is in lower case.
    #[error("expected capital letters")]
    LowerCase,
    /// Strict reading only: a number is padded with zeros.
    #[error("the number has a leading zero")]
    LeadingZero,
    /// Strict reading only: the gardens are not followed by `0`.
    #[error("the input ends without the closing 0")]
    MissingZero,
    /// An error in a game ID, link or save of Cube.
    #[error(transparent)]
    Cube(crate::game::CubeError),
    /// A line of a proof file cannot be read.
    #[error(transparent)]
    Proof(crate::proof::ProofError),

    /// A row with its cells set apart has nothing between two commas.
    #[error("expected a cell between these separators; an empty cell is `.`")]
    EmptyField,
    /// A row sets some of its cells apart, but not this one.
    #[error("the row sets its first cell apart, but not this one")]
    UnseparatedCell,
    /// Strict reading only: a row has its cells set apart.
    #[error("expected a row without spaces or commas between its cells")]
    SeparatedCells,
    /// Strict reading only: there are more cases than this.
    #[error("the number of cases is past the limit of {0}")]
    TooManyCases(u64),
}

fn in_words(count: u64) -> String {
    format!("{count} {}", if count == 1 { "case" } else { "cases" })
}

pub(crate) fn are_left(count: u64) -> String {
    format!("{count} more {} left", if count == 1 { "case is" } else { "cases are" })
}

/// Names a character so that it cannot be taken for one that it resembles, nor act on a terminal.
pub(crate) fn name(character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8".to_owned(),
        _ if character.is_ascii_graphic() => format!("`{character}`"),
        _ if character.escape_debug().len() == 1 => format!("`{character}` ({code})"),
        _ => code,
    }
}
