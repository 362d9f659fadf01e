//! Systems other than Linux, where running descendants are neither listed nor measured.

use std::io;

use super::meter::Sample;

pub(super) fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

/// Nothing is known to be runnable, so all the time that passes counts as wall-clock time.
pub(super) fn sample() -> Sample {
    Sample::default()
}

pub(super) fn kill() {}
