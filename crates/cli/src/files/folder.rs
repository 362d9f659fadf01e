//! A FILE|DIR argument, in which a folder stands for every `NAME.in` below it.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::status::CommandError;
use crate::terminal::message::Message;

/// The inputs that `path` stands for, in the order of their names. There is at least one.
pub(crate) fn inputs_at(path: &Path) -> Result<Vec<PathBuf>, CommandError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut inputs = Vec::new();
    // Hidden files include the `._NAME.in` that macOS puts into archives.
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let is_hidden = |name: &std::ffi::OsStr| name.as_encoded_bytes().starts_with(b".");
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        let file = entry.map_err(CommandError::new)?.into_path();
        if file.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")) && !file.is_dir() {
            inputs.push(file);
        }
    }
    if inputs.is_empty() {
        let message = Message::new(format_args!("{} has no NAME.in file", path.display()));
        return Err(message.with_help("an input of another name has to be named itself").into());
    }
    Ok(inputs)
}
