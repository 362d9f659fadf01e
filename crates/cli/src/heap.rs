//! Keeps the memory that the process holds close to what its searches hold.
//!
//! By default glibc keeps much of what is freed: in a heap for each thread, and in gaps between the blocks
//! of a heap. A search that frees one table and makes a larger one can then hold its limit several times
//! over. The standard library has no way to say otherwise, so these calls are `unsafe`.

/// Makes all threads share one heap, and keeps large blocks out of it, so that they go back to the
/// system when they are freed. Call it before the first thread starts.
#[allow(unsafe_code)]
pub(crate) fn keep_small() {
    // SAFETY: `mallopt` takes no pointers, and no other thread is running.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        const LARGE_BLOCK_BYTES: i32 = 1 << 20;
        const SPARE_BYTES: i32 = 4 << 20;
        nix::libc::mallopt(nix::libc::M_ARENA_MAX, 1);
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
        nix::libc::mallopt(nix::libc::M_TRIM_THRESHOLD, SPARE_BYTES);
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
