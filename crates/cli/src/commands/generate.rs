//! Not written yet.

use crate::status::{Failure, Status};

/// Not written yet
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: Args) -> Result<Status, Failure> {
    Err(Failure::new("not written yet"))
}
