//! `gridsolve gen PUZZLE --suite DIR`.

use std::fs;
use std::path::Path;

use tester::Problem;

use crate::files::output_file;
use crate::status::CommandError;
use crate::terminal::message::Message;

/// Writes `NAME.in` and `NAME.out` for each test, unless that would replace different contents.
pub(super) fn write<P: Problem>(folder: &Path, seed: Option<u64>) -> Result<(), CommandError> {
    let mut files = Vec::new();
    for test in seed.map_or_else(tester::suite::<P>, tester::seeded_suite) {
        let path = folder.join(&test.name);
        files.push((path.with_extension("in"), test.input()));
        files.push((path.with_extension("out"), test.expected()));
    }
    for (path, text) in &files {
        if path.exists()
            && !(path.is_file() && fs::read(path).is_ok_and(|it| it == text.as_bytes()))
        {
            let message = Message::new(format_args!("{} holds something else", path.display()));
            return Err(message.with_help("nothing was written; choose another folder").into());
        }
    }
    fs::create_dir_all(folder).map_err(|error| {
        CommandError::new(format_args!("cannot make the folder {}: {error}", folder.display()))
    })?;
    files.iter().try_for_each(|(path, text)| output_file::write(path, text.as_bytes()))
}
