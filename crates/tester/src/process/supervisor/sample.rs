//! What the system shows of a run in progress.

use std::time::Duration;

/// The state of the program and its descendants at one moment.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) cpu: Duration,
    /// The resident bytes of the largest process.
    pub(super) memory: u64,
    /// Whether some thread is running or waiting for a core.
    pub(super) is_runnable: bool,
}
