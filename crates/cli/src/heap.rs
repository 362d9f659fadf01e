//! Keeps the memory that the process holds close to what its searches hold.
//!
//! By default glibc gives each thread a heap of its own, and what one thread frees is of no use to
//! the next. Searches that take turns with the whole memory limit would then leave it behind on
//! every thread. The standard library has no way to say otherwise, so these two calls are `unsafe`.

/// Makes all threads share one heap. Call it before the first thread starts.
#[allow(unsafe_code)]
pub(crate) fn share_between_threads() {
    // SAFETY: `mallopt` takes no pointers, and no other thread is running.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::mallopt(nix::libc::M_ARENA_MAX, 1);
    }
}

/// Gives the heap's free pages back to the system, as a table that is too large for the gaps that
/// they are in would come on top of them.
#[allow(unsafe_code)]
pub(crate) fn release_free_pages() {
    // SAFETY: `malloc_trim` takes no pointers, locks the heap, and touches no block that is in use.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::malloc_trim(0);
    }
}
