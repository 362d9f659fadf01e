//! A file that an option such as `--save` asks for.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use crate::status::CommandError;
use crate::terminal::message::Message;

/// Refuses to let `path` replace the input, which is standard input if `input` is absent or `-`.
pub(crate) fn check_is_not_input(path: &Path, input: Option<&Path>) -> Result<(), CommandError> {
    let input = match input.filter(|input| input.as_os_str() != "-") {
        Some(input) => handle(input),
        None => Handle::stdin().ok(),
    };
    if input.is_some() && input == handle(path) {
        let message = Message::new(format_args!("{} is the input", path.display()));
        return Err(message.with_help("write to a file of another name").into());
    }
    Ok(())
}

/// The identity of a plain file. Opening anything else, such as a named pipe, could disturb it.
fn handle(path: &Path) -> Option<Handle> {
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
    path.as_os_str() == "-" || handle(path).is_some_and(is_redirected_to)
}

/// Writes all of `contents` to `path`, or else leaves it as it was.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<(), CommandError> {
    if is_stdout(path) {
        return io::stdout().write_all(contents).map_err(CommandError::output);
    }
    replace(path, contents).map_err(|error| {
        // The error's own text would name the temporary file, which means nothing to the user.
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such folder".to_owned(),
            kind => kind.to_string(),
        };
        CommandError::new(format_args!("cannot write {}: {cause}", path.display()))
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming would destroy a device, a pipe, or a link to a file that does not exist yet.
    if path.symlink_metadata().is_ok() && !path.is_file() {
        return fs::write(path, contents);
    }
    // Through a symbolic link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut temporary =
        tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Ok(existing) = path.metadata() {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.write_all(contents)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map(drop).map_err(|error| error.error)
}
