//! The `roses` crate, as its callers see it.

mod course;
mod differential;
mod garden;
mod large;
mod limits;
