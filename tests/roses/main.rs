//! The `roses` crate, as its callers see it.

mod differential;
mod garden;
mod large;
