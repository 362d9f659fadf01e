//! What to tell someone whose input was refused, or whose search ended without a proof.
//!
//! Advice names no command and no flag. A front end says how its user applies the [`Remedy`].

mod input;

use fleas::Floor;
use grid_core::{Size, Stop};
use io_format::{Ambiguous, Cause, Kind};

pub use input::for_diagnostic;

/// A likely cause, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// A clause, which reads well by itself too.
    pub text: String,
    /// What the front end can offer, if the text does not say it all.
    pub remedy: Option<Remedy>,
}

/// Something that the product can do about a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Read the text as boards of fleas.
    ReadAsFleas,
    /// Read it as gardens.
    ReadAsRoses,
    /// Read it as whatever [kind](crate::Kind) it is.
    ReadAsFound,
    /// Read it as a puzzle that the user names, to see where it goes wrong.
    NameThePuzzle,
    /// Read boards of another size: this one, if it is known.
    Floor(Option<Size>),
    /// State that the floor is this one, though the text could be read in another way.
    ChooseFloor(Floor),
    /// Write `.` in each empty cell of a spreadsheet, or state the floor.
    FillCells,
    /// Read it strictly, which finds every fault.
    Validate,
    /// Check it as a proof.
    Verify,
    /// Allow this many mebibytes. Later steps may need more.
    Memory(usize),
    /// Get more memory from the system.
    FreeMemory,
    /// Set a time for which to search.
    Time,
}

impl Advice {
    fn new(text: impl Into<String>, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { text: text.into(), remedy: remedy.into() }
    }
}

/// The kind of puzzles in a text, or why it has none that can be told. See [`Kind::on_floor`].
pub fn kind_of(head: &[u8], floor: Option<Floor>) -> Result<Kind, Advice> {
    const UNKNOWN: &str = "this is not a judge's input, a grid of `.XD` or `.RP`, or an ID, seed, \
        link or save of Cube";
    Err(match Kind::on_floor(head, floor) {
        Ok(Some(Kind::Proof)) => {
            Advice::new("this is a proof, and holds no puzzle", Remedy::Verify)
        }
        Ok(Some(kind)) => return Ok(kind),
        Ok(None) if head.trim_ascii().is_empty() => Advice::new(Cause::Empty.to_string(), None),
        Ok(None) => Advice::new(UNKNOWN, Remedy::NameThePuzzle),
        Err(ambiguous) => {
            let remedy = match ambiguous {
                Ambiguous::Puzzle(_) => Remedy::NameThePuzzle,
                Ambiguous::Height(first, _)
                | Ambiguous::PartOfARow(_, first)
                | Ambiguous::OneRow(first, _) => Remedy::ChooseFloor(first),
                Ambiguous::EmptyCells(_) => Remedy::FillCells,
            };
            Advice::new(ambiguous.to_string(), remedy)
        }
    })
}

/// Why work that may use `memory_limit` bytes ended at `stop`, unless the user's own limit on time
/// or their own wish ended it.
///
/// ```
/// use explain::advice::{Remedy, for_stop};
/// use grid_core::Stop;
///
/// let remedy = |needed| for_stop(Stop::Memory { needed }, 8 << 20).unwrap().remedy;
/// assert_eq!(remedy((8 << 20) + 1), Some(Remedy::Memory(9)));
/// assert_eq!(remedy(8 << 20), Some(Remedy::FreeMemory));
/// ```
pub fn for_stop(stop: Stop, memory_limit: usize) -> Option<Advice> {
    const MIB: usize = 1 << 20;
    Some(match stop {
        Stop::Memory { needed } => match (needed.div_ceil(MIB), memory_limit / MIB) {
            (needed, limit) if needed > limit => Advice::new(
                format!("a proof needs more than {limit} MiB of memory"),
                Remedy::Memory(needed),
            ),
            (needed, _) => Advice::new(
                format!("the system refused the {needed} MiB that a proof needs"),
                Remedy::FreeMemory,
            ),
        },
        Stop::Effort => Advice::new("the search ended by itself with no proof", Remedy::Time),
        Stop::Time | Stop::Cancelled => return None,
    })
}
