//! Windows, where a program sets its own stack size and what it used is not measured.

use std::io;
use std::time::Duration;

pub(super) fn set_inherited_limits(_large_stack: bool) -> io::Result<()> {
    Ok(())
}

pub(super) fn used_by_children() -> io::Result<Option<(Duration, u64)>> {
    Ok(None)
}
