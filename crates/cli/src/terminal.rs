//! What the user sees beside the answers: messages, progress, and the width to draw for.

pub(crate) mod message;
pub(crate) mod progress;
pub(crate) mod remedy;
pub(crate) mod usage;

use console::Term;

/// `COLUMNS` if it is set, else the width of the terminal on standard output, else the customary 80.
pub(crate) fn width() -> usize {
    let requested = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || Term::stdout().size_checked().map(|(_, columns)| columns.into());
    requested.filter(|&columns| columns > 0).or_else(measured).unwrap_or(80)
}
