//! How much memory there is for this process and its children.

#[cfg(target_os = "linux")]
mod cgroup;

/// The bytes of the machine, or of the smallest container around this process if that has fewer.
///
/// The first call reads several files, which takes longer than a judge's input does.
#[cfg(target_os = "linux")]
pub(super) fn memory() -> Option<u64> {
    use std::sync::LazyLock;

    use procfs::{Current, Meminfo};

    static BYTES: LazyLock<Option<u64>> = LazyLock::new(|| {
        let installed = Meminfo::current().ok().map(|memory| memory.mem_total);
        installed.into_iter().chain(cgroup::own_limit()).min()
    });
    *BYTES
}

#[cfg(not(target_os = "linux"))]
pub(super) fn memory() -> Option<u64> {
    None
}

/// The bytes that `ulimit -v` allows, if it is set.
#[cfg(unix)]
pub(super) fn address_space() -> Option<u64> {
    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
    let (soft, _) = getrlimit(Resource::RLIMIT_AS).ok()?;
    (soft != RLIM_INFINITY).then_some(soft as _)
}

#[cfg(not(unix))]
pub(super) fn address_space() -> Option<u64> {
    None
}
