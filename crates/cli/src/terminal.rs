//! The terminal that pictures are drawn for.

use terminal_size::{Width, terminal_size_of};

/// The width of standard output if it is a terminal, and otherwise the customary 80 columns.
pub(crate) fn width() -> usize {
    terminal_size_of(std::io::stdout()).map_or(80, |(Width(columns), _)| columns.into())
}
