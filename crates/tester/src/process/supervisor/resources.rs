//! The limits that a Unix process passes on to its children, and what those have used.

use std::io;
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, rlim_t, setrlimit};
use nix::sys::time::TimeValLike;

/// Larger than the memory that any judge allows.
const LARGE_STACK: u64 = 1 << 30;

/// A limit on the size of a core dump that prevents it. Where cores are piped to a handler, Linux
/// ignores every limit but 1, at which it starts none. No core file fits in one byte either.
const NO_CORE: rlim_t = if cfg!(target_os = "linux") { 1 } else { 0 };

/// The bytes in the unit of `ru_maxrss`.
const MEMORY_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) fn set_inherited_limits(large_stack: bool) -> io::Result<()> {
    // No core dumps: shrinking repeats a crash hundreds of times.
    let no_core = NO_CORE.min(getrlimit(Resource::RLIMIT_CORE)?.1);
    setrlimit(Resource::RLIMIT_CORE, no_core, no_core)?;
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
