//! The `roses` crate, as its callers see it.

mod corpus;
mod course;
mod differential;
mod garden;
mod large;
mod limits;
