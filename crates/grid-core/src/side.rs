//! The two sides of a search from both ends.

/// A side of a search, named for the direction in which it goes.
///
/// # Where the sides may stop
///
/// Let `ahead` and `behind` be lower bounds on the moves from a state to the win, and from the start
/// to the state. No move may lower `ahead`, or raise `behind`, by more than one. A state that is
/// `depth` moves from a side's own end has the *key*
///
/// ```text
/// forwards:   2 depth + ahead - behind
/// backwards:  2 depth + behind - ahead
/// ```
///
/// Neither key ever falls along its side's way, and on a solution of `length` moves the two keys of
/// any state add up to `2 length`. Each side expands its states in the order of their keys. If the
/// sides have not met on a solution, each has a state of it still to expand, the forward one the
/// earlier, and these two keys add up to at most `2 length`. So half the sum of the two least keys
/// is a lower bound on every solution that has not been found.
///
/// A key counts what the bounds have failed to foresee so far, besides what they foresee. The sides
/// thus share the bounds' error between them, and the work grows exponentially with each share. The
/// key is that of the algorithms known as BAE* and DIBBS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Plays moves from the start.
    Forwards,
    /// Takes moves back from the won states.
    Backwards,
}

impl Side {
    /// Both sides. `side as usize` indexes this array.
    pub const BOTH: [Self; 2] = [Self::Forwards, Self::Backwards];

    /// The side that comes to meet this one.
    #[inline]
    pub const fn other(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}
