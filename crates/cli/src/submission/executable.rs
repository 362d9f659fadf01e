//! Telling a program from other files, so that only a program is suggested as one.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use tester::process::CommandLine;

/// The command that runs the file at `path`, if the system can run it.
pub(crate) fn as_program(path: &Path) -> Option<CommandLine> {
    // A bare name would be looked for on `PATH`.
    let is_bare = path.components().count() == 1;
    let runnable = if is_bare { Path::new(".").join(path) } else { path.to_owned() };
    (path.is_file() && may_be_run(path) && is_script_or_binary(path))
        .then(|| CommandLine::new(runnable))
}

#[cfg(unix)]
fn may_be_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn may_be_run(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"))
}

/// On a disk shared with Windows, every file has permission to run.
fn is_script_or_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
        && (start.starts_with(b"#!") || start.contains(&0))
}
