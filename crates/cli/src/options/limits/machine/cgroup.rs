//! The memory limit of a container, as Linux's control groups state it. See cgroups(7).

use std::fs;
use std::path::{Path, PathBuf};

use procfs::ProcessCGroup;
use procfs::process::{MountInfo, Process};

/// Where version 2 and version 1 state a group's limit. Without one, the first holds `max`.
const LIMIT_FILES: [&str; 2] = ["memory.max", "memory.limit_in_bytes"];

/// The least limit on this process, in bytes.
pub(super) fn own_limit() -> Option<u64> {
    let process = Process::myself().ok()?;
    least_limit(&process.cgroups().ok()?.0, &process.mountinfo().ok()?.0)
}

/// A group is also bound by the limit of each group above it.
fn least_limit(groups: &[ProcessCGroup], mounts: &[MountInfo]) -> Option<u64> {
    let pairs = groups.iter().flat_map(|group| mounts.iter().map(move |mount| (group, mount)));
    let folders = pairs.filter(|(group, mount)| controls_memory(group, mount));
    let folders = folders.flat_map(|(group, mount)| folders_upwards(group, mount));
    let files = folders.flat_map(|folder| LIMIT_FILES.map(|name| folder.join(name)));
    files.filter_map(|file| fs::read_to_string(file).ok()?.trim().parse().ok()).min()
}

fn controls_memory(group: &ProcessCGroup, mount: &MountInfo) -> bool {
    match mount.fs_type.as_str() {
        "cgroup2" => group.hierarchy == 0,
        "cgroup" => {
            group.controllers.iter().any(|name| name == "memory")
                && mount.super_options.contains_key("memory")
        }
        _ => false,
    }
}

/// A container often mounts only its own part of the tree, which starts at the mount's root.
fn folders_upwards(group: &ProcessCGroup, mount: &MountInfo) -> Vec<PathBuf> {
    let below_root = Path::new(&group.pathname).strip_prefix(&mount.root).unwrap_or(Path::new(""));
    below_root.ancestors().map(|path| mount.mount_point.join(path)).collect()
}

#[cfg(test)]
mod tests {
    use procfs::{FromRead, ProcessCGroups};
    use rstest::rstest;

    use super::*;

    const VERSION_1: &str = "cgroup cgroup rw,memory";
    const VERSION_2: &str = "cgroup2 cgroup2 rw";

    #[rstest]
    #[case::own_group("0::/a/b", "/", VERSION_2, "a/b/memory.max", Some(64))]
    #[case::group_above("0::/a/b", "/", VERSION_2, "a/memory.max", Some(64))]
    #[case::other_group("0::/a/c", "/", VERSION_2, "a/b/memory.max", None)]
    #[case::namespace("0::/", "/", VERSION_2, "memory.max", Some(64))]
    #[case::version_1("4:memory:/a", "/", VERSION_1, "a/memory.limit_in_bytes", Some(64))]
    #[case::part_mounted("4:memory:/x/a", "/x", VERSION_1, "a/memory.limit_in_bytes", Some(64))]
    #[case::other_controller("3:cpu:/a", "/", VERSION_1, "a/memory.limit_in_bytes", None)]
    fn a_limit_is_found_where_it_binds(
        #[case] group: &str,
        #[case] root: &str,
        #[case] file_system: &str,
        #[case] file: &str,
        #[case] expected: Option<u64>,
    ) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("a/b")).unwrap();
        fs::write(folder.path().join("a/b/memory.max"), "max\n").unwrap();
        fs::write(folder.path().join(file), "64\n").unwrap();

        let mount = format!("9 8 0:1 {root} {} rw - {file_system}", folder.path().display());
        let groups = ProcessCGroups::from_read(group.as_bytes()).unwrap().0;
        assert_eq!(least_limit(&groups, &[MountInfo::from_line(&mount).unwrap()]), expected);
    }
}
