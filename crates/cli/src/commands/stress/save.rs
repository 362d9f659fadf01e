//! Saving a failure as `NAME.in` and `NAME.out`, the pair that contest tools read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tester::{Fault, Problem};

use crate::terminal::message::Message;

/// Gives the path of the input, or warns: the report holds the same text, so nothing is lost.
pub(super) fn save<P: Problem>(folder: &Path, fault: &Fault<P>) -> Option<PathBuf> {
    let stem = format!("{}-{}", P::NAME, fault.verdict.abbreviation().to_lowercase());
    let input = first_free(folder, &stem);
    let written = fs::create_dir_all(folder)
        .and_then(|()| write_new(&input, &fault.test.input()))
        .and_then(|()| write_new(&input.with_extension("out"), &fault.test.expected()));
    if let Err(error) = &written {
        Message::new(format_args!("cannot save {}: {error}", input.display())).print_warning();
    }
    written.is_ok().then_some(input)
}

/// The first `STEM-NUMBER.in` for which neither name of the pair is taken, even by a broken link.
fn first_free(folder: &Path, stem: &str) -> PathBuf {
    let is_free = |input: &PathBuf| {
        ["in", "out"].iter().all(|end| input.with_extension(end).symlink_metadata().is_err())
    };
    let mut names = (1_u64..).map(|number| folder.join(format!("{stem}-{number}.in")));
    names.find(is_free).expect("a folder is finite")
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes())
}
