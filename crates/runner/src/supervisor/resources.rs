//! The limits that a Unix process passes on to its children, and what those have used.

use std::io;
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::time::TimeValLike;

/// Larger than the memory that any judge allows.
const LARGE_STACK: u64 = 1 << 30;

/// The bytes in the unit of `ru_maxrss`.
const MEMORY_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) fn set_inherited_limits(large_stack: bool) -> io::Result<()> {
    // No core dumps: shrinking repeats a crash hundreds of times.
    setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
    if large_stack {
        let (usual, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, most.min(LARGE_STACK as _).max(usual), most)?;
    }
    Ok(())
}

/// The CPU time of all the descendants that have been waited for, and the most resident bytes of any.
pub(super) fn used_by_children() -> io::Result<Option<(Duration, u64)>> {
    let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let micros = (used.user_time() + used.system_time()).num_microseconds();
    Ok(Some((Duration::from_micros(micros as u64), used.max_rss() as u64 * MEMORY_UNIT)))
}
