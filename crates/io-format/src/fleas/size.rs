//! The size of a floor, as `WxH`.

use rules::fleas::{Floor, FloorError};
use thiserror::Error;

/// Why a text is not the size of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SizeError {
    /// It is not two numbers with an `x` between them.
    #[error("expected the width and the height, such as 7x3")]
    Malformed,
    /// A number is too large even to hold.
    #[error("the floor is past the limit of {} tiles", Floor::MAX_TILES)]
    Overflow,
    /// No floor has this size.
    #[error(transparent)]
    Floor(#[from] FloorError),
}

/// Reads `WxH`: the number of columns, then the number of rows.
///
/// ```
/// use rules::fleas::Floor;
/// use io_format::fleas::{SizeError, parse_size};
///
/// assert_eq!(parse_size("7x3")?, Floor::new(7, 3)?);
/// assert_eq!(parse_size("7"), Err(SizeError::Malformed));
/// # Ok::<(), SizeError>(())
/// ```
pub fn parse_size(text: &str) -> Result<Floor, SizeError> {
    let (width, height) = text.split_once(is_times).ok_or(SizeError::Malformed)?;
    let number = |text: &str| {
        text.trim().parse().map_err(|error: std::num::ParseIntError| match error.kind() {
            std::num::IntErrorKind::PosOverflow => SizeError::Overflow,
            _ => SizeError::Malformed,
        })
    };
    Ok(Floor::new(number(width)?, number(height)?)?)
}

/// Whether `character` may stand between a width and a height.
pub(crate) fn is_times(character: char) -> bool {
    matches!(character, 'x' | 'X' | '×')
}
