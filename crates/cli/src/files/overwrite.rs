//! Which files `--proof`, `--svg` and `--save` may replace.

use std::fs::{self, File};
use std::path::Path;

use io_format::proof;
use same_file::Handle;

use super::is_dash;
use super::output_file::{handle, is_stdout};
use crate::status::CommandError;
use crate::terminal::message::Message;

/// No picture that gridsolve draws comes near this, so a larger file need not be read.
const LARGEST_PICTURE_BYTES: u64 = 256 << 20;

// `--force`, for a command to flatten into its arguments.
#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Overwrite {
    /// Let the file that is written replace any other but the input
    #[arg(long)]
    pub(super) force: bool,
}

/// What a command writes.
#[derive(Clone, Copy)]
pub(crate) enum Contents {
    Picture,
    Proof,
    Save,
}

impl Overwrite {
    /// Refuses to write `contents` to `path` if that would lose a file that is there.
    pub(crate) fn check(self, path: &Path, contents: Contents) -> Result<(), CommandError> {
        // Writing to a device, a pipe or an empty file loses nothing.
        let len = path.metadata().ok().filter(fs::Metadata::is_file).map_or(0, |file| file.len());
        if self.force || len == 0 || is_stdout(path) {
            return Ok(());
        }
        let why = match contents {
            Contents::Picture if is_own_picture(path, len) => return Ok(()),
            Contents::Proof if proven_cases(path).is_some() => return Ok(()),
            Contents::Picture => "is not a picture as gridsolve drew it",
            Contents::Proof => "is not a proof",
            Contents::Save => "may be a game in progress",
        };
        let message = Message::new(format_args!("{} exists, and {why}", path.display()));
        Err(message
            .with_help("write to a file of another name, or pass --force to replace it")
            .into())
    }
}

/// Refuses to let `path` replace the input, which is standard input if `input` is `-`.
pub(crate) fn check_is_not_input(path: &Path, input: &Path) -> Result<(), CommandError> {
    let input = if is_dash(input) { Handle::stdin().ok() } else { handle(input) };
    if input.is_some() && input == handle(path) {
        let message = Message::new(format_args!("{} is the input", path.display()));
        return Err(message.with_help("write to a file of another name").into());
    }
    Ok(())
}

fn is_own_picture(path: &Path, len: u64) -> bool {
    len <= LARGEST_PICTURE_BYTES && fs::read(path).is_ok_and(|file| draw::is_unedited_svg(&file))
}

/// For each case of the proof at `path`, whether it is proven. It is `None` if that is no proof.
pub(super) fn proven_cases(path: &Path) -> Option<Vec<bool>> {
    proven_in(&File::open(path.is_file().then_some(path)?).ok()?).filter(|cases| !cases.is_empty())
}

pub(super) fn proven_in(file: &File) -> Option<Vec<bool>> {
    proof::Reader::new(file).map(|record| Some(record.ok()?.claim.is_some())).collect()
}
