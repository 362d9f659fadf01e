//! The `gridsolve` binary, run as its users run it.

mod corpus;
mod cube;
#[cfg(unix)]
mod docs;
mod explain;
mod generate;
mod help;
mod solve;
mod stress;
mod support;
mod validate;
mod verify;
