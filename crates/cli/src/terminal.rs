//! The terminal that pictures are drawn for.

use terminal_size::{Width, terminal_size_of};

/// `COLUMNS` if it is set, else the width of the terminal on standard output, else the customary 80.
pub(crate) fn width() -> usize {
    let requested = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size_of(std::io::stdout()).map(|(Width(columns), _)| columns.into());
    requested.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80)
}
