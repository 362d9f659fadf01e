//! A file that an option such as `--save` asks for.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::status::CommandError;
use crate::terminal::message::Message;

/// The identity of a plain file. Opening anything else, such as a named pipe, could disturb it.
pub(super) fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Says that there is nothing to put in `path`, so that an older file is not taken for the result.
pub(crate) fn warn_unwritten(path: &Path) {
    Message::new(format_args!("no solution, so {} was not written", path.display()))
        .print_warning();
}

/// Whether `path` is `-`, or the file that standard output goes to. Nothing else is printed then.
pub(crate) fn is_stdout(path: &Path) -> bool {
    let is_redirected_to = |file| Handle::stdout().is_ok_and(|stdout| stdout == file);
    super::is_dash(path) || handle(path).is_some_and(is_redirected_to)
}

/// Writes all of `contents` to `path`, or else leaves it as it was.
pub(crate) fn write(path: &Path, mut contents: impl Read) -> Result<(), CommandError> {
    if is_stdout(path) {
        return io::copy(&mut contents, &mut io::stdout()).map(drop).map_err(CommandError::output);
    }
    replace(path, contents).map_err(|cause| error(path, &cause))
}

/// A file without a name in which to gather what `path` will hold, in the same folder if it has one.
pub(crate) fn draft(path: &Path) -> Result<fs::File, CommandError> {
    let draft = if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else if is_stdout(path) || is_special(path) {
        tempfile::tempfile()
    } else {
        target(path).and_then(|path| tempfile::tempfile_in(path.parent().unwrap_or(&path)))
    };
    draft.map_err(|cause| error(path, &cause))
}

/// Says that `path` cannot be written.
pub(crate) fn error(path: &Path, error: &io::Error) -> CommandError {
    // The error's own text would name the temporary file, which means nothing to the user.
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such folder".to_owned(),
        kind => kind.to_string(),
    };
    CommandError::new(format_args!("cannot write {}: {cause}", path.display()))
}

/// Renaming would destroy a device, a pipe, or a link to a file that does not exist yet.
fn is_special(path: &Path) -> bool {
    path.symlink_metadata().is_ok() && !path.is_file()
}

/// Through a symbolic link, it is the target that is replaced.
fn target(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    if is_special(path) {
        return io::copy(&mut contents, &mut fs::File::create(path)?).map(drop);
    }
    let path = target(path)?;
    let folder = path.parent().unwrap_or(&path);
    let mut temporary =
        tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(existing) = path.metadata() {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    io::copy(&mut contents, temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map(drop).map_err(|error| error.error)
}
