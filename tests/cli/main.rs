//! The `gridsolve` binary, run as its users run it.

mod corpus;
mod cube;
#[cfg(unix)]
mod docs;
mod explain;
mod generate;
mod help;
#[cfg(unix)]
mod judge;
#[cfg(target_os = "linux")]
mod memory;
mod overwrite;
mod solve;
#[cfg(unix)]
mod source_files;
mod stress;
mod support;
mod threads;
mod usage;
mod validate;
mod verify;
